package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Star;
import dev.wakeline.collector.TestCollector;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModelsIT {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @AutoClose private final TestCollector collector = new TestCollector();

  @BeforeEach
  void runSomeJoins() {
    collector.send(new Star().joinsAll().story);
  }

  @Test
  void aModelGrowsFromOneTableIntoAPictureWhoseLinesLeadToSql() {
    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open("/dataset?urn=hive://default/dw.orders");
      assertThat(page.locator("#joined")).containsText("user_id = id");
      chromium.follow("All, with their SQL");
      chromium.follow("Start a model from this table");
      page.fill("main [name=name]", MARKUP);
      page.fill("[name=description]", "**Paid** " + MARKUP);
      chromium.press("Save");
      chromium.press("Add dim.users to the model");
      assertThat(page.locator(".model-sheet path")).hasCount(1);
      chromium.press("Add dim.shops to the model");

      assertThat(page.locator(".model-sheet path")).hasCount(2);
      assertThat(page.locator("h1")).hasText(MARKUP);
      assertThat(page.locator("#description")).hasText("Paid " + MARKUP);
      assertThat(page.locator(".model-count")).hasText(new String[] {"2", "1"});
      page.locator(".model-count").last().focus();
      assertThat(page.locator("li.lit code")).hasText(new String[] {"id", "shop_id"});
      BoundingBox row = page.locator("li.lit").last().boundingBox();
      BoundingBox end = page.locator("g.lit circle").last().boundingBox();
      BoundingBox start = page.locator("g.lit circle").first().boundingBox();
      Assertions.assertThat(List.of(start, end))
          .anyMatch(dot -> dot.y > row.y && dot.y + dot.height < row.y + row.height);
      page.keyboard().press("Enter");
      assertThat(page.locator(":target pre")).containsText("ON o.shop_id = s.id");
      page.locator(":target button").click();
      assertThat(page.locator(":target button")).hasText("Copied");
    }
  }

  @Test
  void theSecondOfTwoEditorsSeesBothTextsAndLosesNothing() {
    Bill api = new Bill(collector);
    api.expect(
        200,
        "POST",
        "models",
        Map.of("name", "Orders", "tables", List.of("dw.orders", "dim.users")));
    try (Chromium chromium = Chromium.ofAdmin(collector, "zh-CN").inTheDark()) {
      Page page = chromium.open("/model/edit?name=Orders");
      page.fill("[name=description]", "mine");
      api.expect(
          200, "PATCH", "model?name=Orders", Map.of("name", "Sales", "description", "theirs"));
      chromium.expectRefusal(409);
      chromium.press("保存");

      assertThat(page.locator("main [role=alert]")).containsText("其他人修改了");
      assertThat(page.locator("#theirs pre")).hasText("theirs");
      assertThat(page.locator("[name=description]")).hasValue("mine");
      page.fill("[name=description]", "theirs and mine");
      chromium.press("保存");
      assertThat(page.locator("#description")).hasText("theirs and mine");
      assertThat(page.locator(".model-sheet path")).hasCount(1);
    }
  }
}
