package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.collector.DomainFixture.domain;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DomainsIT {
  @AutoClose private final TestCollector collector = new TestCollector();

  @Test
  void anAdminEditsARuleSeesWhatMovesAndThenWhichRuleWon() {
    Story story = new Story();
    List.of("dw.pay_orders", "dw.pay_log", "dw.payroll")
        .forEach(table -> story.create(table, "id bigint"));
    collector.send(story);
    domain(collector, "pay").rules("dw.pay_*").contacts("pay-team");
    domain(collector, "logs").rules("*.*_log");

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/dataset?urn=hive://default/dw.pay_orders");
      assertThat(page.locator("#domain")).containsText("by the rule dw.pay_*");
      page.locator("#domain a").click();
      chromium.follow("Edit the rules");
      page.fill("[name=rules]", "DW.pay_o*，dw.payroll");
      chromium.press("Preview");

      assertThat(page.locator("#moves p"))
          .hasText(new String[] {"1 table from pay to logs", "1 table from no domain to pay"});
      assertThat(page.locator("#moves code")).hasText(new String[] {"dw.pay_log", "dw.payroll"});
      chromium.audit();

      chromium.press("Save");
      assertThat(page.locator("#tables td"))
          .hasText(new String[] {"dw.pay_orders", "dw.pay_o*", "dw.payroll", "dw.payroll"});
    }
  }
}
