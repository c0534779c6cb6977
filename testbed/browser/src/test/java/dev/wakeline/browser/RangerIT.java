package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.collector.DomainFixture.domain;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.ranger.LoopbackRanger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RangerIT {
  @AutoClose private final LoopbackRanger ranger = new LoopbackRanger();
  @AutoClose private final TestCollector collector = new TestCollector(ranger.settings());

  @Test
  void anAdminSeesThatAPolicyWasDeletedInRangerAndAppliesItAgain() {
    domain(collector, "pay").rules("default/dw.pay_*").developers("etl");
    collector.reconcile();
    ranger.delete(101);

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/ranger");
      chromium.press("Compare now");
      assertThat(page.locator("#policies tbody")).containsText("It was deleted in Ranger.");
      chromium.audit();

      chromium.press("Apply again");
      assertThat(page.locator("#policies .state")).hasText("Applied");
      assertThat(page.locator("#policies td.figure")).hasText("102");
    }
  }
}
