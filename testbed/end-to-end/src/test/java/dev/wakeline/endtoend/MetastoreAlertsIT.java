package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.Metastore;
import dev.wakeline.testbed.MetastoreSession;
import dev.wakeline.testbed.MetastoreSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * Alerts from a real standalone metastore, which a Thrift client and a Hive with the hook share.
 */
class MetastoreAlertsIT {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static LocalCollector collector;
  private static DrilledMetastore metastore;
  private static DrilledHive hive;

  @BeforeAll
  static void start() throws IOException {
    collector = new LocalCollector(folder.resolve("data"));
    MetastoreSetup setup = new MetastoreSetup(HiveEngine.HIVE_4_MR, folder.resolve("metastore"));
    metastore = new DrilledMetastore(collector.watch(setup).withRestOfHive().vetoing());
    hive =
        new DrilledHive(
            DrilledHive.setup(folder.resolve("hive"), collector)
                .site(Metastore.URIS, metastore.process.uri())
                .site("hive.stats.autogather", "true"));
  }

  @AfterAll
  static void stop() {
    hive.close();
    metastore.close();
    collector.close();
    assertThat(metastore.warnings()).isEmpty();
  }

  @Nested
  class WithAnInventory extends InventoryContract {
    WithAnInventory() {
      super(MetastoreAlertsIT.collector, MetastoreAlertsIT.metastore, MetastoreAlertsIT.hive);
    }
  }

  @Test
  void aChangeThroughThriftAloneAlertsAndOneThatFailsOrIsRolledBackDoesNot() {
    MetastoreSession client = metastore.session;
    client.call("createTable", "default.orders", "id int, note string");
    hive.run("CREATE VIEW notes AS SELECT note FROM orders");
    awaitJudged("notes", 1);

    assertThat(client.attempt("addColumn", "default.orders", "a nonsense").error())
        .contains("Invalid column");
    assertThat(client.attempt("addColumn", "default.orders", "vetoed int").error())
        .contains("the veto");
    client.call("setColumns", "default.orders", "id int");

    assertThat(awaitJudged("orders", 2)).hasSize(2);
    JsonNode alert = onlyAlert("orders");
    assertThat(alert.get("changes").findValuesAsText("kind")).containsExactly("column_removed");
    assertThat(alert.at("/changes/0/column").asText()).isEqualTo("note");
    assertThat(alert.get("breaking").asBoolean()).isTrue();
    assertThat(alert.get("confirmed").asBoolean()).isTrue();
    assertThat(alert.get("user").asText()).isEqualTo("dba");
    assertThat(alert.get("statement").isNull()).isTrue();
    assertThat(alert.at("/affected/0/urn").asText()).isEqualTo(Lineage.HIVE + "default.notes");
  }

  @Test
  void insertsAndNewPartitionsStayInTheHistoryAndDoNotAlert() {
    hive.run("CREATE TABLE days (id INT) PARTITIONED BY (dt STRING)");
    metastore.session.call("addPartitions", "default.days", "1, 2");
    hive.run("INSERT INTO days PARTITION (dt='1') VALUES (1)");
    // Once this has been judged, all before it have been heard of.
    metastore.session.call("setProperty", "default.days", "comment", "by day");

    await()
        .atMost(DrilledEngine.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(awaitJudged("days", 4))
                    .map(change -> change.get("suppressedBy").asText())
                    .contains("routine_partitions", "statistics", "description")
                    .doesNotContain("null"));
    assertThat(alerts("days")).isEmpty();
  }

  @Test
  void hookAndListenerGiveOneAlertWithTheHooksUserAndStatement() {
    hive.run("CREATE TABLE prices (id INT, amount INT)");
    String statement = hive.run("ALTER TABLE prices CHANGE amount cents INT");

    await()
        .atMost(DrilledEngine.PATIENCE)
        .untilAsserted(
            () -> {
              JsonNode alert = onlyAlert("prices");
              assertThat(alert.get("confirmed").asBoolean()).isTrue();
              assertThat(alert.get("user").asText()).isEqualTo("analyst");
              assertThat(alert.get("statement").asText()).isEqualTo(statement);
              assertThat(alert.get("changes").findValuesAsText("kind"))
                  .containsExactly("column_renamed");
            });
    assertThat(awaitJudged("prices", 2)).hasSize(2);
  }

  /** Returns the table's changes, once there are that many and each has an alert or a rule. */
  private static List<JsonNode> awaitJudged(String table, int count) {
    return await("the changes of " + table)
        .atMost(DrilledEngine.PATIENCE)
        .ignoreException(IllegalStateException.class)
        .until(
            () -> collector.api().list("changes", "urn", Lineage.HIVE + "default." + table),
            changes ->
                changes.size() >= count
                    && changes.stream()
                        .allMatch(
                            change ->
                                change.hasNonNull("alertId") || change.hasNonNull("suppressedBy")));
  }

  private static JsonNode onlyAlert(String table) {
    List<JsonNode> alerts = alerts(table);
    assertThat(alerts).hasSize(1);
    return alerts.get(0);
  }

  private static List<JsonNode> alerts(String table) {
    return collector.api().list("alerts").stream()
        .filter(alert -> alert.get("urn").asText().equals(Lineage.HIVE + "default." + table))
        .toList();
  }
}
