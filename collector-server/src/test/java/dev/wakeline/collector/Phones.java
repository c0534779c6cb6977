package dev.wakeline.collector;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A shop in whose ods.members.mobile the sampler has found phone numbers. */
public final class Phones {
  public static final String EXPORT = "mysql://crm:3306/crm.leads";

  public final Shop shop;
  public final Story story;
  private final TestCollector collector;

  public Phones(TestCollector collector) {
    this.collector = collector;
    shop = new Shop(collector);
    story = shop.story;
    story.create("ods.members", "id bigint", "mobile string");
    new Sampling(story).finds("ods.members", "mobile", "phone");
  }

  /** A copy, a hash, a count, a filter, an export by Spark, and a job whose columns are unknown. */
  public Phones spread() {
    story.inJob("build_contacts");
    copy("dw.contacts", "tel", "ods.members", "mobile");
    story.inJob("hash_ids");
    shop.ctas("dw.hashes", "SELECT md5(tel) AS h FROM dw.contacts", "h string");
    story.inJob("daily_counts");
    shop.ctas("ads.counts", "SELECT count(tel) AS n FROM dw.contacts", "n bigint");
    shop.ctas("ads.reachable", "SELECT id FROM ods.members WHERE mobile <> ''", "id bigint");
    story.inJob("legacy_load");
    story.overwrite("dw.legacy").from("dw.contacts").saying("no SQL").succeeds();
    story.inJob("crm_export");
    story
        .statement("")
        .from("dw.contacts")
        .writing(
            Output.newBuilder()
                .setObject(
                    new ObjectName(ObjectType.JDBC_TABLE, "crm.leads", "jdbc:mysql://crm:3306/crm"))
                .setMode(WriteMode.APPEND))
        .deriving(
            new Derivation(
                List.of(0),
                List.of(new DerivedColumn("phone", List.of(new ColumnRef(0, "tel")), "tel")),
                List.of()))
        .succeeds();
    story.inJob(null);
    return this;
  }

  public void copy(String table, String column, String source, String sourceColumn) {
    shop.ctas(
        table,
        "SELECT %s AS %s FROM %s".formatted(sourceColumn, column, source),
        column + " string");
  }

  public Phones deliver() {
    collector.setTime(story.now());
    collector.send(story);
    story.after(Duration.ofHours(1));
    return this;
  }

  /** Each as "dw.t.c suspected copied", without the column where only the table is known. */
  public List<String> listed(String... filters) {
    return collector
        .get("sensitive", filters)
        .get("items")
        .valueStream()
        .map(Phones::line)
        .toList();
  }

  private static String line(JsonNode label) {
    return "%s%s %s %s"
        .formatted(
            TestCollector.shortName(label.get("urn")),
            label.get("column").isNull() ? "" : "." + label.get("column").asText(),
            label.get("state").asText(),
            label.get("form").asText());
  }

  public JsonNode column(String table, String column) {
    return collector.get("sensitive/column", "urn", TestCollector.urn(table), "column", column);
  }

  /** Confirms, rejects or withdraws the label phone as an admin. Takes more fields in pairs. */
  public JsonNode decide(String verb, String table, String column, String... more) {
    return new Bill(collector).expect(200, "POST", "sensitive/" + verb, body(table, column, more));
  }

  public static Map<String, String> body(String table, String column, String... more) {
    Map<String, String> body =
        new HashMap<>(Map.of("urn", TestCollector.urn(table), "column", column, "class", "phone"));
    for (int at = 0; at < more.length; at += 2) {
      body.put(more[at], more[at + 1]);
    }
    return body;
  }
}
