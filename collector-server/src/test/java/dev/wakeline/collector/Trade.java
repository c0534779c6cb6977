package dev.wakeline.collector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;

/** Orders that go from MySQL to a table of daily GMV, in one night of a scheduler's flow. */
public final class Trade {
  public static final String MYSQL = "mysql://shop-db:3306/shop.orders";
  public static final List<String> GMV_COLUMNS = List.of("dt string", "gmv decimal(14,2) 成交总额");

  public final Story story = new Story();
  private final Scheduler azkaban = new Scheduler();
  private final Scheduler.Dag flow =
      azkaban.flow("shop/nightly", "import_orders", "clean", "sum_gmv");
  private final TestCollector collector;

  public Trade(TestCollector collector) {
    this.collector = collector;
    create("ods.orders", "dt string", "cents bigint", "status int 订单状态");
    create("dwd.orders", "dt string", "amount decimal(12,2)", "status int");
    create("ads.gmv_daily", GMV_COLUMNS.toArray(String[]::new));
    Scheduler.Going night = flow.starts(story.now());
    night.runs("import_orders", story, importOrders());
    night.runs(
        "clean",
        story,
        story
            .overwrite("dwd.orders")
            .from("ods.orders")
            .saying(
                "INSERT OVERWRITE TABLE dwd.orders SELECT dt, cents / 100, status FROM ods.orders WHERE cents > 0"));
    night.runs("sum_gmv", story, sumGmv());
    collector.send(azkaban.story());
    deliver();
  }

  private void create(String table, String... columns) {
    story.create(
        table, TableDefinition.newBuilder(Story.managed(table, columns)).setOwner("etl").build());
  }

  private Story.Statement importOrders() {
    return story
        .overwrite("ods.orders")
        .reading(
            Input.newBuilder()
                .setObject(
                    new ObjectName(
                        ObjectType.JDBC_TABLE, "shop.orders", "jdbc:mysql://shop-db:3306")))
        .deriving(
            new Derivation(
                List.of(0),
                List.of(
                    copy("dt", "pay_day"), copy("cents", "pay_cents"), copy("status", "status")),
                List.of()))
        .with(run -> run.setEngine("datax"));
  }

  private static DerivedColumn copy(String column, String source) {
    return new DerivedColumn(column, List.of(new ColumnRef(0, source)), source);
  }

  public Story.Statement sumGmv() {
    return story
        .overwrite("ads.gmv_daily")
        .from("dwd.orders")
        .saying(
            "INSERT OVERWRITE TABLE ads.gmv_daily SELECT dt, sum(amount) FROM dwd.orders WHERE status = 1 GROUP BY dt");
  }

  /** Another execution of the flow, in which only the last job runs. */
  public void runSumGmv() {
    flow.starts(story.now()).runs("sum_gmv", story, sumGmv());
    collector.send(azkaban.story());
    deliver();
  }

  /** Sends what the story has told, and moves the collector's clock to its end. */
  public void deliver() {
    collector.setTime(story.now());
    collector.send(story);
  }

  public JsonNode defineGmv() {
    return expect(
        200,
        "POST",
        "metrics",
        Map.of(
            "name", "GMV",
            "otherNames", List.of("成交总额"),
            "subject", "Trade",
            "owner", "finance",
            "definition", "The sum of **paid** orders, before refunds.",
            "sql", "SELECT sum(gmv) FROM ads.gmv_daily",
            "columns", List.of("ads.gmv_daily.gmv")));
  }

  /** Sends the fields as JSON, as the admin. */
  public JsonNode expect(int status, String method, String route, Map<String, ?> fields) {
    return new Bill(collector).expect(status, method, route, fields);
  }

  /** The home page's answer for whoever holds the token. */
  public JsonNode home(String token) {
    HttpResponse<String> response = collector.call(collector.request("/api/v1/home", token));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Json.read(response.body(), JsonNode.class);
  }
}
