package dev.wakeline.endtoend;

import static dev.wakeline.endtoend.ShopDatabase.PASSWORD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import dev.wakeline.emitter.Flush;
import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated jobs run in real DataX, between a MariaDB and a Hive that the real sources report. */
@EnabledIfEnvironmentVariable(
    named = "DATAX_HOME",
    matches = ".+",
    disabledReason = "It needs real DataX, and DATAX_HOME is not set.")
@Timeout(600)
class SyncJobIT {
  private static final String SHOP =
      """
      SET NAMES utf8mb4;
      CREATE TABLE orders_0 (
        ID BIGINT UNSIGNED, `order` VARCHAR(40) COMMENT 'It''s; 订单', 金额 DECIMAL(30,10), paid TINYINT(1),
        flag BIT(1), mask BIT(12), ratio FLOAT, at DATETIME(6), day DATE, took TIME, built YEAR,
        extra JSON, photo BLOB, stock TINYINT UNSIGNED) DEFAULT CHARSET utf8mb4;
      CREATE TABLE orders_1 LIKE orders_0;
      INSERT INTO orders_0 VALUES
        (18446744073709551615, ' "订单" 😀,\\r\\n a\\\\b ', 12345678901234567890.0123456789, 2, 1, 4095, 1.2345678,
          '2026-03-09 23:59:58.123456', '2026-03-09', '100:00:01', 2026, '{"城市": 1}', x'00ff0a', 255),
        (2, '', -0.0000000001, 0, 0, 0, 0, '1999-01-01 00:00:00', '1970-01-01', '00:00:00', 1999, '[]', '', 0);
      INSERT INTO orders_1 (id) VALUES (3);
      CREATE TABLE notes (body TEXT, only_here INT, Id INT, photo BLOB, ok TINYINT(1)) DEFAULT CHARSET utf8mb4;
      INSERT INTO notes VALUES ('a|b\\nc\\\\', 9, 1, x'00ff0a', 5), (NULL, 9, 2, NULL, NULL);
      CREATE TABLE moments (at VARCHAR(29));
      CREATE TABLE narrow (word VARCHAR(2));
      SET GLOBAL sql_mode = 'NO_BACKSLASH_ESCAPES';
      """;

  private static final String EXACT =
      "id, `order`, `金额`, paid, mask, `day`, took, built, extra, stock";

  @TempDir private static Path folder;
  private static Datax datax;
  private static ShopDatabase shop;
  private static LocalCollector collector;
  private static HiveProcess hive;
  private static HiveSession session;

  @BeforeAll
  static void start() throws Exception {
    datax = new Datax(folder.resolve("datax"));
    shop = new ShopDatabase(datax, SHOP);
    collector = new LocalCollector(folder.resolve("data"));
    hive =
        HiveProcess.start(
            collector.watch(new HiveSetup(HiveEngine.HIVE_4_MR, folder.resolve("hive"))));
    session = hive.openSession();
    session.run("CREATE DATABASE ods");
    takeInventory();
    collector
        .api()
        .send(
            "POST",
            "identity-rules",
            Map.of(
                "kind",
                "shards",
                "from",
                shop.urn() + "orders_{0..1}",
                "to",
                "mysql://orders/shop.orders"));
  }

  @AfterAll
  static void stop() {
    session.close();
    hive.close();
    collector.close();
    shop.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"orc", "text"})
  void hiveReadsTheShardsRowsAndTheyComeBackTheSame(String format) throws Exception {
    String table = "ods.orders_" + format;
    String[] settings =
        format.equals("orc")
            ? new String[] {"partition", "dt"}
            : new String[] {
              "partition", "dt", "format", format, "delimiter", ",", "nullFormat", "nil"
            };
    create(table, plan("shop.orders", table, settings).get("createTable").asText());

    JsonNode into = plan("shop.orders", table);
    session.run(into.get("addPartition").asText().replace("${dt}", "2026-03-09"));
    assertThat(failureOf(into)).isEmpty();

    assertThat(inHive("SELECT " + EXACT + " FROM " + table))
        .hasSize(3)
        .containsExactlyInAnyOrderElementsOf(
            inMySql(union(EXACT)).stream().map(SyncJobIT::plainDecimals).toList());
    assertThat(inHive("SELECT flag, ratio, CAST(`at` AS STRING), photo, dt FROM " + table))
        .containsExactlyInAnyOrder(
            List.of("true", "1.2345678", "2026-03-09 23:59:58.123456", "00FF0A", "2026-03-09"),
            List.of("false", "0.0", "1999-01-01 00:00:00", "", "2026-03-09"),
            List.of("NULL", "NULL", "NULL", "NULL", "2026-03-09"));
    assertThat(plan("shop.orders", table).at("/lastJob/detailed").asBoolean()).isTrue();
    assertThat(plan("shop.orders", table).at("/lastJob/changes")).isEmpty();
    assertThat(failureOf(into)).as("a second run into the partition").contains("nonConflict");

    String copy = "back_" + format;
    JsonNode back = plan(table, shop.urn() + copy);
    inMySql(back.get("createTable").asText());
    assertThat(failureOf(back)).isEmpty();

    assertThat(inMySql("SELECT " + EXACT + ", flag, ratio, at, photo, dt FROM " + copy))
        .containsExactlyInAnyOrderElementsOf(
            inMySql(
                union(
                    EXACT + ", flag + 0, ratio, CAST(at AS DATETIME), HEX(photo), '2026-03-09'")));

    inMySql("DELETE FROM moments");
    assertThat(failureOf(plan(table, "shop.moments"))).isEmpty();
    assertThat(inMySql("SELECT at FROM moments")).contains(List.of("2026-03-09 23:59:58.123456"));
  }

  @Test
  void aTableWithOtherColumnsInAnotherOrderGetsEachValueInItsPlace() throws Exception {
    create(
        "ods.notes",
        """
        CREATE EXTERNAL TABLE ods.notes (id int, gone string, tags array<int>, photo binary, body string, ok boolean)
        ROW FORMAT DELIMITED FIELDS TERMINATED BY '|' ESCAPED BY '\\\\' NULL DEFINED AS 'nil'""");

    assertThat(failureOf(plan("shop.notes", "ods.notes", "compress", "gzip"))).isEmpty();

    assertThat(inHive("SELECT id, gone, tags IS NULL, hex(photo), body, ok FROM ods.notes"))
        .containsExactlyInAnyOrder(
            List.of("1", "NULL", "true", "00FF0A", "a|b\nc\\", "true"),
            List.of("2", "NULL", "true", "NULL", "NULL", "NULL"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"orc", "textfile"})
  void whatHiveItselfWroteReachesMySqlAndWhatDoesNotFitFailsTheJob(String format) throws Exception {
    String table = "ods.report_" + format;
    create(
        table,
        "CREATE EXTERNAL TABLE %s (word string, total decimal(20,4), seen timestamp, d date, ok boolean, n tinyint) STORED AS %s"
            .formatted(table, format));
    session.run(
        "INSERT INTO %s VALUES ('\"汉字\" ', 1234567890123456.7891, '2026-03-09 00:00:01', '2026-03-09', true, -1), (NULL, NULL, NULL, NULL, NULL, NULL)"
            .formatted(table));

    JsonNode plan = plan(table, shop.urn() + "report_" + format);
    inMySql(plan.get("createTable").asText());
    assertThat(failureOf(plan)).isEmpty();

    assertThat(inMySql("SELECT * FROM report_" + format))
        .containsExactlyInAnyOrder(
            List.of(
                "\"汉字\" ", "1234567890123456.7891", "2026-03-09 00:00:01", "2026-03-09", "1", "-1"),
            List.of("NULL", "NULL", "NULL", "NULL", "NULL", "NULL"));
    assertThat(failureOf(plan(table, "shop.narrow")))
        .as("over the error limit")
        .contains("Framework-14");
    assertThat(inMySql("SELECT word FROM narrow WHERE word IS NOT NULL")).isEmpty();
  }

  @Test
  void aPlainTableOfHivesGetsWholeRowsAndTheFileSaysWhatWasBlanked() throws Exception {
    create("ods.plain", "CREATE TABLE ods.plain (body string, id int)");

    JsonNode plan = plan(shop.urn() + "notes", Lineage.HIVE + "ods.plain");
    assertThat(failureOf(plan)).isEmpty();

    assertThat(plan.at("/job/warnings").toString()).contains("becomes a space");
    assertThat(inHive("SELECT id, body, body IS NULL FROM ods.plain"))
        .containsExactlyInAnyOrder(List.of("1", "a|b c\\", "false"), List.of("2", "NULL", "true"));
  }

  private static String union(String columns) {
    return "SELECT %1$s FROM orders_0 UNION ALL SELECT %1$s FROM orders_1"
        .formatted(columns)
        .replace("mask", "mask + 0");
  }

  /** Hive's driver gives a small decimal an exponent. */
  private static List<String> plainDecimals(List<String> row) {
    return row.stream().map(value -> value.replace("-0.0000000001", "-1E-10")).toList();
  }

  private static void takeInventory() throws Exception {
    Process source =
        collector.collectOnce(
            "database",
            folder.resolve("state"),
            Map.of("WAKELINE_FROM_PASSWORD", PASSWORD),
            "--from",
            shop.url("shop") + "?user=etl");
    String output = new String(source.getInputStream().readAllBytes(), UTF_8);
    assertThat(source.waitFor()).as(output).isZero();
  }

  private static void create(String table, String statement) {
    session.run(statement);
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> !collector.api().list("names", "name", table).isEmpty());
  }

  private static JsonNode plan(String from, String to, String... more) {
    return collector
        .api()
        .get(
            "sync-job/plan",
            ObjectArrays.concat(new String[] {"from", from, "to", to}, more, String.class));
  }

  /**
   * Runs it with the agent, in a time zone that is neither UTC nor DataX's own. Empty if it
   * succeeds.
   */
  private static String failureOf(JsonNode plan) throws Exception {
    Path file = Files.createTempFile(folder, "job", ".json");
    Process process =
        datax
            .command(
                Files.writeString(file, plan.get("job").toString()),
                List.of(
                    "-XX:TieredStopAtLevel=1",
                    "-Duser.timezone=America/Lima",
                    "-javaagent:" + Datax.agentJar(),
                    "-Dwakeline.url=" + collector.url(),
                    "-Dwakeline.token.file=" + collector.jobTokenFile(),
                    "-Dwakeline.spool.dir=" + folder.resolve("spool"),
                    "-Dmysql_user=etl",
                    "-Dmysql_password=" + PASSWORD,
                    "-Ddt=2026-03-09"))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      process.waitFor();
    } finally {
      process.destroyForcibly();
    }
    String failure = runOf(file).get("failure").asText("");
    assumeFalse(
        failure.contains("StackOverflowError"),
        "This DataX's hdfsreader does not start on this Java. See docs/sync-jobs.md.");
    assertThat(process.exitValue() == 0).isEqualTo(failure.isEmpty());
    return failure;
  }

  private static JsonNode runOf(Path jobFile) {
    Path spool = folder.resolve("spool");
    return await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () -> {
              // On a busy machine a job may exit before it has sent its last batch.
              Flush.toRecordedUrls(
                  spool, collector.settings(collector.jobTokenFile(), spool), Flush.SetAside.KEEP);
              return collector.api().list("runs").stream()
                  .filter(run -> run.get("applicationName").asText().equals(jobFile.toString()))
                  .filter(run -> !run.get("status").asText().equals("running"))
                  .findFirst();
            },
            Optional::isPresent)
        .orElseThrow();
  }

  private static List<List<String>> inHive(String query) {
    return session.run(query).rows();
  }

  private static List<List<String>> inMySql(String sql) throws SQLException {
    String url =
        shop.url("shop").replace("mysql", "mariadb") + "?tinyInt1isBit=false&yearIsDateType=false";
    List<List<String>> rows = new ArrayList<>();
    try (Connection connection = DriverManager.getConnection(url, "etl", PASSWORD);
        Statement statement = connection.createStatement()) {
      if (statement.execute(sql)) {
        ResultSet found = statement.getResultSet();
        while (found.next()) {
          List<String> row = new ArrayList<>();
          for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
            row.add(Objects.requireNonNullElse(found.getString(column), "NULL"));
          }
          rows.add(row);
        }
      }
    }
    return rows;
  }
}
