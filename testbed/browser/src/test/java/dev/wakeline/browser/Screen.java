package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;

/** Finds things on a page as a reader does, by the words beside them. */
final class Screen {
  private Screen() {}

  static String pageOf(String table) {
    return "/dataset?urn=" + TestCollector.urn(table);
  }

  /** The value under a label. */
  static Locator fact(Page page, String label) {
    return page.locator("dt:text-is('" + label + "') + dd");
  }

  /** The cells of the panel's first row with these words. */
  static Locator row(Page page, String panel, String words) {
    return page.locator(panel + " tr")
        .filter(new Locator.FilterOptions().setHasText(words))
        .first()
        .locator("td");
  }

  /** Waits until it is visible, and has each of the texts. */
  static void shows(Locator part, String... texts) {
    assertThat(part).isVisible();
    for (String text : texts) {
      assertThat(part).containsText(text);
    }
  }

  /** Clicks a tab of the frame, whose words a page may repeat. */
  static void openTab(Page page, String name) {
    page.locator(".places a:text-is('" + name + "')").click();
    page.waitForLoadState();
  }
}
