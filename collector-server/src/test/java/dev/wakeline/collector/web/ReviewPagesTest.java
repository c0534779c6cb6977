package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Nightly;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import java.time.Instant;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages of cost, workflows and health, as other people than an English admin see them. */
class ReviewPagesTest {
  private static final String ORDERS = "?urn=hive://default/dwd.orders";

  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  private final Browser browser = new Browser(COLLECTOR);

  @BeforeAll
  static void aMonthThatIsOver() {
    new Nightly().sentTo(COLLECTOR);
    COLLECTOR.setTime(Instant.parse("2026-04-02T00:00:00Z"));
    COLLECTOR.judgeWhatIsDue();
  }

  @ParameterizedTest
  @CsvSource({
    "/prices, ADMIN",
    "/costs?month=2026-03, ADMIN",
    "/costs?month=2026-03&close=true, ADMIN",
    "/unused/capture, EDITOR",
    "/ready-times?tables=dwd.orders, EDITOR",
    "/quality/table" + ORDERS + ", EDITOR",
    "/job?name=azkaban:shop/daily/extract, EDITOR"
  })
  void aChangeIsOfferedOnlyToThoseWhoMayMakeIt(String path, Role least) {
    for (Role role : Role.values()) {
      Document page =
          browser.expect(
              200, COLLECTOR.request(path, COLLECTOR.tokenOf("as-" + role.ordinal(), role)));

      assertThat(
              page.expectFirst("main")
                  .select(
                      "form[method=post], a[href*=close=], a[href^=/declaration], a[href$=#note]")
                  .isEmpty())
          .as("Nothing is offered to %s", role)
          .isEqualTo(role.compareTo(least) < 0);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/costs?month=2026-03",
        "/costs/storage",
        "/prices",
        "/cost" + ORDERS,
        "/cost/why" + ORDERS + "&day=2026-03-02",
        "/workflows",
        "/flow?name=azkaban:shop/daily",
        "/job?name=azkaban:shop/daily/report",
        "/why-late" + ORDERS,
        "/rerun-plan" + ORDERS,
        "/trend" + ORDERS,
        "/quality",
        "/quality/table" + ORDERS,
        "/unused",
        "/unused/capture",
        "/dataset/use" + ORDERS
      })
  void whatTheCollectorTellsIsInChinese(String path) {
    Document page = browser.openInChinese(path);

    assertThat(page.expectFirst("main").text()).containsPattern("\\p{IsHan}");
    assertThat(Browser.untranslated(page)).isEmpty();
  }
}
