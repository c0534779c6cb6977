package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SamplingIT {
  @AutoClose private final TestCollector collector = new TestCollector();

  @Test
  void anAdminTriesAPatternBeforeItHasANameAndThenSavesIt() {
    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/sensitive/sampling/classes");
      page.fill("[name=regex]", "EMP-\\d{4}");
      page.fill("[name=text]", "EMP-12\n工号EMP-1234");
      chromium.press("Try");

      assertThat(page.locator("#trial td")).hasText(new String[] {"2", "EMP-1234"});
      chromium.audit();

      page.fill("input[name=name]", "staff-number");
      chromium.press("Save");
      assertThat(page.locator("#classes tr").last()).containsText("EMP-\\d{4}");
    }
  }
}
