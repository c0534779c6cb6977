package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.collector.Refunds.TABLE;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.wakeline.collector.Refunds;
import dev.wakeline.collector.TestCollector;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SearchIT {
  private static final String SUGGESTIONS = "/search/suggestions";

  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @AutoClose private final Chromium chromium = Chromium.ofAdmin(COLLECTOR);
  private final Page page = chromium.page();
  private final Locator box = page.locator(".search-box input");
  private final Locator options = page.locator("#suggestions [role=option]");

  @BeforeAll
  static void fill() {
    Refunds.fill(COLLECTOR);
  }

  @Test
  void aNewcomerTypesTwoWordsAndReachesTheTableWithTheKeysAlone() {
    chromium.open("/browse");
    page.keyboard().type("/refund amount");
    assertThat(options.last()).containsText("All results for “refund amount”");
    assertThat(options.first()).containsText(TABLE);

    box.press("Escape");
    assertThat(options).hasCount(0);
    assertThat(box).hasValue("refund amount");

    box.press("ArrowDown");
    assertThat(box).hasAttribute("aria-expanded", "true");
    box.press("ArrowDown");
    assertThat(box).hasAttribute("aria-activedescendant", options.first().getAttribute("id"));
    chromium.audit();
    box.press("Enter");

    assertThat(page.locator("h1")).hasText(TABLE);
  }

  @Test
  void pinyinIsNotSearchedForUntilItHasBecomeAWord() {
    chromium.open("/browse");
    page.clock().install();
    box.focus();
    JsonObject pinyin = new JsonObject();
    pinyin.addProperty("text", "tuikuan");
    pinyin.addProperty("selectionStart", 7);
    pinyin.addProperty("selectionEnd", 7);
    page.context().newCDPSession(page).send("Input.imeSetComposition", pinyin);
    assertThat(box).hasValue("tuikuan");
    page.clock().runFor(1000);
    page.keyboard().insertText("退款");

    assertThat(options).containsText(new String[] {"Refund rate", TABLE, TABLE + "_bak"});
    Assertions.assertThat(chromium.requestsTo(SUGGESTIONS))
        .singleElement()
        .asString()
        .doesNotContain("tuikuan");
  }

  @Test
  void aSlowAnswerIsGivenUpForNewerWordsAndMarkupStaysText() {
    List<Route> held = new ArrayList<>();
    chromium.open("/browse");
    page.route(Pattern.compile("q=video"), held::add);
    box.fill("video");
    page.waitForCondition(() -> !held.isEmpty());

    box.fill("实付");

    assertThat(options.first()).containsText("pay_amount <b>实付</b>");
    page.waitForCondition(() -> held.get(0).request().failure() != null);
  }

  @Test
  void enterShowsAllResultsAndFiltersNarrowThem() {
    chromium.open("/browse");
    box.fill("refund");
    box.press("Enter");
    assertThat(page.locator("h1")).hasText("Results for “refund”");

    chromium.follow("bak");
    assertThat(page.locator("a.found")).hasText(new String[] {"bak.trade_refund_di"});

    page.locator("#filter-owner").fill("nobody");
    chromium.press("Filter");
    chromium.follow("Search without them");
    page.locator(".kinds").getByText("Jobs").click();
    assertThat(page.locator("a.found")).hasText(new String[] {"load_refunds"});
  }

  @Test
  void theTreeIsWalkedWithTheArrowsAndEachNodeHasItsAddress() {
    chromium.open("/browse");
    page.locator(".tree [tabindex='0']").focus();
    open("ArrowRight", "hive 6");
    page.keyboard().press("ArrowRight");
    open("ArrowRight", "default 6");
    page.keyboard().press("ArrowDown");
    page.keyboard().press("ArrowDown");
    open("Enter", "dwd 3");

    assertThat(page).hasURL(Pattern.compile("platform=hive&system=default&database=dwd"));
    assertThat(page.locator("a.found"))
        .hasText(new String[] {"dwd.refund_tmp", TABLE, TABLE + "_bak"});
    chromium.audit();

    page.keyboard().press("ArrowLeft");
    open("ArrowLeft", "hive 6");
    assertThat(page.locator(".tree a")).hasCount(3);
  }

  private void open(String key, String node) {
    page.keyboard().press(key);
    assertThat(page.locator(".tree [aria-current]:focus")).hasText(node);
  }
}
