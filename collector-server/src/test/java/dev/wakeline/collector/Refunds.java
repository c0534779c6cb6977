package dev.wakeline.collector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.TableDefinition;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;

/** A warehouse in which a newcomer looks for refunds: one table that is read, among its copies. */
public final class Refunds {
  public static final String TABLE = "dwd.trade_refund_di";

  private static final String[] COLUMNS = {
    "id bigint", "refund_amount decimal(10,2) 退款金额", "status int"
  };

  private Refunds() {}

  public static void fill(TestCollector collector) {
    Story story = new Story();
    for (String copy : new String[] {"bak.trade_refund_di", TABLE + "_bak", "dwd.refund_tmp"}) {
      story.create(copy, COLUMNS);
    }
    story.create(
        TABLE,
        TableDefinition.newBuilder(Story.managed(TABLE, COLUMNS))
            .setComment("退款明细")
            .setOwner("etl")
            .build());
    story.create("ods.orders", "id bigint", "refund_id bigint", "pay_amount bigint <b>实付</b>");
    story.create("ods.video");
    story.overwrite("hdfs://ns1/export/finance").from("ods.orders").succeeds();
    story.inJob("load_refunds").overwrite(TABLE).from("ods.orders").succeeds();
    for (int read = 0; read < 3; read++) {
      story.select().from(TABLE).succeeds();
    }
    collector.setTime(story.now());
    collector.send(story);

    note(
        collector,
        TABLE,
        "",
        "{\"description\": \"One row for each **chargeback**.\", \"tags\": [\"core\"]}");
    note(
        collector,
        TABLE,
        "status",
        "{\"values\": [{\"value\": \"2\", \"meaning\": \"已驳回\"}], \"tags\": [\"enum\"]}");
    write(
        collector,
        "POST",
        "metrics",
        "{\"name\": \"Refund rate\", \"otherNames\": [\"退款率\"], \"definition\": \"Refunded over paid.\"}");
    write(
        collector,
        "POST",
        "models",
        "{\"name\": \"After sales\", \"description\": \"Refunds and returns.\"}");
  }

  public static void note(TestCollector collector, String table, String column, String json) {
    String urn = URLEncoder.encode(TestCollector.urn(table), UTF_8);
    write(collector, "PATCH", "dictionary/note?urn=" + urn + "&column=" + column, json);
  }

  public static void write(TestCollector collector, String method, String route, String json) {
    HttpResponse<String> answer =
        collector.call(
            collector
                .request("/api/v1/" + route, TestCollector.ADMIN)
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofString(json)));
    assertThat(answer.statusCode()).as(answer.body()).isBetween(200, 299);
  }
}
