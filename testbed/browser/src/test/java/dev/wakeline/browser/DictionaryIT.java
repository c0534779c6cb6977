package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.TestCollector;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each test writes of tables of its own. */
class DictionaryIT {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @BeforeAll
  static void fillTheCatalog() {
    Shop shop = new Shop(COLLECTOR);
    String[] columns =
        IntStream.range(0, 30).mapToObj(at -> "c" + at + " int").toArray(String[]::new);
    shop.story.create("ods.wide", columns);
    shop.ctas("dw.wide", "SELECT * FROM ods.wide", columns);
    COLLECTOR.send(shop.story);
  }

  @Test
  void aColumnIsDescribedWithAPreviewAndItsCopyShowsTheOrigin() {
    try (Chromium chromium = Chromium.ofAdmin(COLLECTOR)) {
      Page page = chromium.open("/dataset" + Notes.query("ods.wide"));
      chromium.follow("Describe c17");
      page.fill("#description", "State of the **refund**");
      page.fill("#values", "1 = asked\n2 = paid");
      assertThat(page.locator("#preview strong")).hasText("refund");
      page.press("#values", "Control+Enter");
      assertThat(page.locator("tr:target")).containsText("2 paid");

      chromium.open("/dataset" + Notes.query("dw.wide"));
      page.getByLabel("Filter columns").fill("refund");
      assertThat(page.locator("#schema tbody tr:visible")).hasCount(1);
      page.reload();
      assertThat(page.locator("#schema tbody tr:visible .origin a")).hasText("ods.wide.c17");
    }
  }

  @Test
  void theSecondOfTwoEditorsSeesBothTextsLosesNothingAndCanBeUndone() {
    String form = "/dictionary/edit" + Notes.query("dw.t");
    try (Chromium first = Chromium.ofAdmin(COLLECTOR);
        Chromium second = Chromium.ofAdmin(COLLECTOR)) {
      first.open(form).fill("#description", "Totals by day");
      first.page().fill("#tags", "core");
      Page page = second.open(form);
      page.fill("#description", "Totals by user");
      assertThat(first.press("Save").locator("#about")).containsText("Totals by day");

      second.expectRefusal(409);
      second.press("Save");
      assertThat(page.locator("#conflict")).containsText("admin edited this");
      assertThat(page.locator("#their-description")).containsText("Totals by day");
      assertThat(page.locator("#description")).hasValue("Totals by user");
      second.audit();
      second.press("Save");
      assertThat(page.locator("#about .written")).hasText("Totals by user core");

      second.follow("History of edits");
      second.audit();
      second.follow("Restore");
      second.press("Save");
      assertThat(page.locator("#about .written")).hasText("Totals by day core");
    }
  }

  @Test
  void aSheetFromChineseExcelIsRefusedAsUtf8AndThenPreviewedAndImported() {
    byte[] sheet =
        "数据字典,,\r\n表名,字段名,描述\r\nusers,city,所在城市\r\nusers,town,乡镇\r\n"
            .getBytes(Charset.forName("GBK"));
    try (Chromium chromium = Chromium.ofAdmin(COLLECTOR, "zh-CN")) {
      Page page = chromium.open("/dictionary");
      page.setInputFiles("#file", new FilePayload("字典.csv", "text/csv", sheet));
      chromium.press("预览");
      assertThat(page.locator("#refusal")).containsText("文件不是 UTF-8 编码的文本");

      page.selectOption("#encoding", "GB18030");
      chromium.press("预览");
      assertThat(page.locator("#report td.meaning"))
          .containsText(new String[] {"没有字段“town”", "所在城市"});
      chromium.audit();
      chromium.press("导入 1 行");
      assertThat(page.locator("#verdict")).containsText("已保存 1 行");

      chromium.follow("ods.users");
      assertThat(page.locator("#column-city")).containsText("所在城市");
    }
  }
}
