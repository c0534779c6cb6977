package dev.wakeline.collector.accounting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class QueryCostTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Bill bill = new Bill(collector).withPrices();
  private final Story hive = new Story().as("analyst");
  private final Yarn yarn = new Yarn();

  private JsonNode costOf(String table, String month) {
    collector.send(hive);
    collector.send(yarn.story());
    return collector.get("dataset/cost", "urn", TestCollector.urn(table), "month", month);
  }

  /** As their number, their cost and the number that were not metered. */
  private String queries(String table, String month) {
    JsonNode queries = costOf(table, month).get("queries");
    return "%s %s %s"
        .formatted(
            queries.get("count"),
            queries.hasNonNull("cost") ? Bill.amount(queries.get("cost")) : "unknown",
            queries.get("unmetered"));
  }

  @Test
  void aJoinShowsInFullOnBothTablesAndIsBilledOnceToItsUser() {
    yarn.runs(hive, hive.select().from("dw.p", "dw.q"), 40);
    yarn.runs(hive, hive.as("etl").overwrite("dw.r").from("dw.p"), 5);

    for (String table : List.of("dw.p", "dw.q")) {
      assertThat(queries(table, "2026-03")).isEqualTo("1 8.00 0");
      assertThat(Bill.amount(costOf(table, "2026-03").get("own"))).isEqualTo("0.00");
    }
    assertThat(Bill.amount(costOf("dw.r", "2026-03").get("withUpstream"))).isEqualTo("1.00");
    assertThat(bill.lines("user", "2026-03")).containsExactly("analyst 8.00", "etl 1.00");
    assertThat(queries("dw.p", "2026-04")).isEqualTo("0 0.00 0");
  }

  @Test
  void wakelinesOwnQueriesAreLeftOut() {
    hive.select().from("dw.p").succeeds();
    hive.select().from("dw.p").saying("/* wakeline */ SELECT count(*) FROM dw.p").succeeds();

    assertThat(queries("dw.p", "2026-03")).isEqualTo("1 0.00 0");
  }

  @Test
  void aFetchIsATrueZeroAndAQueryThatWasNotCollectedIsUnknown() {
    hive.select().from("dw.p").succeeds();
    hive.select().from("dw.q").with(yarn.start(hive.now()).tasks(1)).succeeds();

    assertThat(queries("dw.p", "2026-03")).isEqualTo("1 0.00 0");
    assertThat(queries("dw.q", "2026-03")).isEqualTo("1 unknown 1");
  }

  @Test
  void aQueryCountsThroughAViewOrATemporaryTableAndInAnOldServer() {
    hive.existingView("dw.v", "dw.p");
    Yarn.App server = yarn.start(hive.now()).with(app -> app.setName("Thrift JDBC/ODBC Server"));
    hive.pause(Duration.ofDays(10).minusHours(1));
    hive.select().from("dw.v").with(server.tasks(10)).taking(Duration.ofHours(2)).succeeds();
    server.ends(hive.now().plus(Duration.ofDays(10)), 4800);
    yarn.runs(hive, hive.ctas("temp.looked_at").from("dw.p"), 20);
    hive.select().from("temp.looked_at").succeeds();
    yarn.runs(hive, hive.ctas("temp.staged").from("dw.p"), 40);
    hive.overwrite("dw.r").from("temp.staged").succeeds();

    assertThat(queries("dw.p", "2026-03")).endsWith(" 6.00 0");
  }
}
