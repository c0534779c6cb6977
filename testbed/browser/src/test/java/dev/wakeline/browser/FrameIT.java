package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FrameIT {
  private static final String LIGHT = "rgb(246, 247, 249)";
  private static final String DARK = "rgb(15, 19, 25)";

  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @Test
  void theThemeFollowsTheSystemUntilOneIsChosen() {
    try (Chromium chromium = Chromium.ofAdmin(COLLECTOR).inTheDark()) {
      Page page = chromium.open("/runs?limit=5");
      assertThat(page.locator("body")).hasCSS("background-color", DARK);

      chromium.press("admin");
      chromium.audit();
      chromium.press("Light");

      assertThat(page.locator("body")).hasCSS("background-color", LIGHT);
      assertThat(page).hasURL(Pattern.compile("/runs\\?limit=5$"));
    }
  }

  @Test
  void theKeyboardAloneSkipsTheFrameAndChangesTheLanguage() {
    try (Chromium chromium = Chromium.ofAdmin(COLLECTOR)) {
      Page page = chromium.open("/runs");
      page.keyboard().press("Tab");
      assertThat(page.locator(":focus")).hasText("Skip to the content");
      assertThat(page.locator(":focus")).isInViewport();

      page.keyboard().press("/");
      for (String key : new String[] {"Tab", "Enter", "Tab", "Tab", "Tab"}) {
        page.keyboard().press(key);
      }
      assertThat(page.locator(":focus")).hasText("简体中文");
      page.keyboard().press("Enter");

      assertThat(page.locator("h1")).hasText("运行记录");
      assertThat(chromium.open("/costs").locator(".sections [aria-current]")).hasText("成本");
    }
  }
}
