package dev.wakeline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The other tests lean on these checks, so each is seen to fail once. */
class ChromiumIT {
  @AutoClose private final TestCollector collector = new TestCollector();
  @AutoClose private final TestCollector otherHost = new TestCollector();

  @Test
  void anErrorAnotherHostAndASeriousFindingAreNoticed() {
    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/runs");
      page.evaluate("console.error('broken')");
      page.evaluate("document.querySelector('main').append(document.createElement('button'))");
      chromium.audit();
      chromium.open(otherHost.collector().url() + "/healthz");

      assertThat(String.join("\n", chromium.takeFaults()))
          .contains("broken", "Buttons must have discernible text", "asked another host");
      chromium.open("about:blank");
      chromium.takeFaults();
    }
  }

  @Test
  void theContentPolicyStopsAScriptThatGotIntoAPage() {
    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/runs");
      page.evaluate(
          "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))");

      assertThat(page.evaluate("window.ran")).isNull();
      assertThat(chromium.takeFaults())
          .singleElement()
          .asString()
          .contains("Content Security Policy");
    }
  }
}
