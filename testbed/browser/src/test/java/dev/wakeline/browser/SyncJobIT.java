package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Syncs;
import dev.wakeline.collector.TestCollector;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SyncJobIT {
  @AutoClose private final TestCollector collector = new TestCollector();

  @Test
  void afterAMoveAnEngineerGetsTheNewJobAndSeesHowItDiffers() {
    new Syncs(collector).movedShop();

    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/dataset?urn=mysql://orders/shop.orders");
      chromium.follow("How do I copy it with DataX?");
      chromium.follow("mysql://orders:3306/shop.orders → ods.sales");

      assertThat(page.locator("#ends"))
          .containsText("Old address mysql://old-db:3306/shop.orders_0");
      assertThat(page.locator("#ends")).containsText("Cut-over 2026-03-01");
      assertThat(page.locator("#diff tbody tr").first())
          .containsText("mysql://new-db:3306/shop.orders_1");

      page.click("#question summary");
      page.fill("[name=mode]", "overwrite");
      chromium.expectRefusal(422);
      chromium.press("Write the job");
      assertThat(page.locator("#refusal")).containsText("mode: give one of");
      page.fill("[name=mode]", "truncate");
      chromium.press("Write the job");

      Assertions.assertThat(
              (String)
                  page.evaluate(
                      "fetch(document.querySelector('#download').href).then(file => file.text())"))
          .isEqualTo(page.locator("#job pre").textContent())
          .contains(
              "jdbc:mysql://new-db:3306/shop", "${mysql_password}", "/dt=${dt}", "\"truncate\"");
    }
  }
}
