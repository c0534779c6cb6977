package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.browser.Screen.shows;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.people.Leaver;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** An owner has left. */
class HandoverIT {
  @AutoClose private final TestCollector collector = new TestCollector();

  @Test
  void theirTablesFlowsAndSubscriptionsAreShownAndHandedOverAtOnce() {
    new Leaver(collector);
    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/browse");
      chromium.follow("By person");
      chromium.follow("pay-dev");
      shows(page.locator("#tables"), "dw.pay_orders", "dw.stock");
      shows(page.locator("#flows"), "shop/pay");
      shows(page.locator("#subscriptions"), "pay-dev@example.com");

      chromium.follow("Hand over");
      page.getByLabel("New owner").fill("pay-team");
      page.getByLabel("Metrics").uncheck();
      chromium.press("Preview");
      shows(page.locator("main"), "Is it spelled right?", "dw.pay_refunds", "These stay");
      chromium.audit();
      chromium.press("Hand these over to pay-team");
      chromium.follow("pay-team");

      shows(page.locator("#tables"), "dw.pay_orders", "dw.stock");
      assertThat(page.locator("#metrics, #domains")).hasCount(0);
    }
  }
}
