package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Phones;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.ranger.LoopbackRanger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SecurityReviewIT {
  @AutoClose private final LoopbackRanger ranger = new LoopbackRanger();
  @AutoClose private final TestCollector collector = new TestCollector(ranger.settings());

  @Test
  void aSecurityOfficerSeesWherePhoneNumbersHaveSpreadAndMasksThePathToAnExport() {
    new Phones(collector).spread().deliver();

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/sensitive");
      page.selectOption("[name=class]", "phone");
      page.check("[name=unmasked]");
      chromium.press("Show");
      assertThat(page.locator("#total")).hasText("5 in all, 1 beyond Hive");
      assertThat(page.locator("#bypass")).containsText("crm_export");
      assertThat(page.locator("#labels")).containsText("Hashed from ods.members.mobile.");
      chromium.audit();
      String unmasked = page.url();

      page.locator("#labels a[href*=leads]").click();
      chromium.follow("Confirm the whole path…");
      assertThat(page.locator("#policies code.muted"))
          .hasText(new String[] {"MASK_SHOW_LAST_4", "MASK_SHOW_LAST_4"});
      page.check("#accounts [value=etl]");
      chromium.audit();
      chromium.press("Confirm 3 columns");
      assertThat(page.locator("#decisions")).containsText("admin confirmed the label phone.");

      collector.reconcile();
      page.navigate(unmasked);
      assertThat(page.locator("#total")).hasText("3 in all, 1 beyond Hive");
    }
  }
}
