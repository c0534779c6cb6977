package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.Flush;
import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.databases.MariaDb;
import dev.wakeline.testbed.databases.PostgreSql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The packaged source reads real databases as an account that can only read, for a real collector.
 */
@Timeout(180)
class DatabaseInventoryIT {
  private static final String PASSWORD = "canary p&ss;=1";

  @TempDir Path folder;
  private LocalCollector collector;

  @BeforeEach
  void start() {
    collector = new LocalCollector(folder.resolve("collector"));
  }

  @AfterEach
  void stop() {
    collector.close();
  }

  @Test
  void aChangeInMariaDbAlertsThroughDataxIntoTheWarehouse() throws Exception {
    assumeTrue(MariaDb.isInstalledFor("the packaged inventory"));
    String orders = "CREATE TABLE Orders (id INT, amount INT);";
    try (MariaDb server =
        MariaDb.start(
            folder,
            """
            CREATE DATABASE shop;
            CREATE USER owner@'127.0.0.1';
            GRANT ALL ON shop.* TO owner@'127.0.0.1';
            GRANT SELECT ON shop.* TO reader@'127.0.0.1' IDENTIFIED BY '%s';
            USE shop;
            %s
            """
                .formatted(PASSWORD, orders))) {
      String url = "jdbc:mysql://127.0.0.1:" + server.port() + "/";
      String owner = url.replace("mysql", "mariadb") + "shop?user=owner";
      String system = "mysql://127.0.0.1:" + server.port();
      execute(owner, "CREATE TABLE `旧.表``\"` (id INT COMMENT '编号')");
      copyToTheWarehouse(url + "shop?useSSL=false", orders);

      collect(url + "?user=reader");
      assertThat(dataset(system + "/shop.旧.表`\"").at("/columns/0/comment").asText())
          .isEqualTo("编号");
      assertThat(
              collector
                  .api()
                  .get("lineage", "urn", "hive://default/ods.orders", "direction", "up")
                  .findValuesAsText("from"))
          .containsExactly(system + "/shop.Orders");
      expectASecondReadingToChangeNothing(url + "?user=reader");

      collector
          .api()
          .send("PUT", "system/contacts", Map.of("id", system, "contacts", "The shop's DBAs"));
      execute(owner, "ALTER TABLE Orders DROP amount");
      execute(owner, "DROP TABLE `旧.表``\"`");
      collect(url + "?user=reader");
      assertThat(dataset(system + "/shop.旧.表`\"").get("dropped").asBoolean()).isTrue();
      JsonNode alert =
          await()
              .atMost(Duration.ofMinutes(1))
              .until(
                  () -> collector.api().list("alerts", "urn", system + "/shop.Orders"),
                  alerts -> alerts.size() == 1)
              .get(0);
      assertThat(alert.get("breaking").asBoolean()).isTrue();
      assertThat(alert.get("affected"))
          .map(job -> job.get("urn").asText() + " " + job.get("outcome").asText())
          .containsExactly("hive://default/ods.orders will_break");
      assertThat(alert.at("/contacts/0").asText()).isEqualTo("The shop's DBAs");
    }
  }

  @Test
  void postgreSqlIsImportedAndAWrongPasswordShowsOnItsPage(@TempDir Path data) throws Exception {
    try (PostgreSql server = PostgreSql.start(data)) {
      server.execute(
          "postgres",
          "CREATE TABLE item (price numeric(12, 2)); CREATE SCHEMA \"Eu\"; CREATE TABLE \"Eu\".\"Old.\"\"表\" (id int)");
      String url = server.url("postgres") + "?user=reader";
      String system = "postgresql://127.0.0.1:" + server.port();
      assertThat(run(url)).startsWith("1 ").contains("refuses the log-in");
      assertThat(collector.api().get("system", "id", system).at("/warnings/0").asText())
          .contains("refuses the log-in");

      server.execute("postgres", "CREATE USER reader PASSWORD '" + PASSWORD + "'");
      collect(url);
      assertThat(dataset(system + "/postgres.public.item").at("/columns/0/type").asText())
          .isEqualTo("numeric(12,2)");
      expectASecondReadingToChangeNothing(url);

      server.execute("postgres", "DROP SCHEMA \"Eu\" CASCADE");
      collect(url);
      assertThat(dataset(system + "/postgres.Eu.Old.\"表").get("dropped").asBoolean()).isTrue();
      JsonNode page = collector.api().get("system", "id", system);
      assertThat(page.get("tables").asInt()).isEqualTo(1);
      assertThat(page.get("product").asText()).startsWith("PostgreSQL ");
      assertThat(page.get("warnings")).isEmpty();
    }
  }

  @Test
  @Tag("full")
  void aDatabaseIsReadThroughADriverThatIsNotBundled() throws Exception {
    String url = "jdbc:h2:" + folder.resolve("shop");
    String owner = url + ";USER=sa;PASSWORD=" + PASSWORD.replace(";", "\\;");
    String[] driver = {
      "--driver",
      Path.of(
              Class.forName("org.h2.Driver")
                  .getProtectionDomain()
                  .getCodeSource()
                  .getLocation()
                  .toURI())
          .toString()
    };
    execute(owner, "CREATE TABLE a_b (id INT); CREATE TABLE axb (name VARCHAR(9))");

    collect(url + "?user=sa", driver);
    expectASecondReadingToChangeNothing(url + "?user=sa", driver);
    execute(owner, "DROP TABLE a_b");
    collect(url + "?user=sa", driver);

    String schema = "h2:///" + folder.resolve("shop") + ".PUBLIC.";
    assertThat(dataset(schema + "A_B").get("dropped").asBoolean()).isTrue();
    assertThat(dataset(schema + "AXB").get("columns").findValuesAsText("type"))
        .containsExactly("varchar(9)");
  }

  /** The stand-in for DataX reads a file of the same tables, under the server's URL. */
  private void copyToTheWarehouse(String url, String script) throws Exception {
    Path location = Files.createDirectories(folder.resolve("ods.db/orders"));
    collector.createInMetastore("ods.orders", location, folder.resolve("spool"));
    Datax datax = Datax.standIn(folder.resolve("datax"));
    execute("jdbc:sqlite:" + datax.folder().resolve("shop.sqlite"), script);
    String job =
        Datax.job(
            """
            "name": "mysqlreader", "parameter": {"username": "etl", "password": "x", "column": ["id", "amount"],
              "connection": [{"jdbcUrl": ["%s"], "table": ["`Orders`"]}]}"""
                .formatted(url),
            """
            "name": "hdfswriter", "parameter": {"defaultFS": "file:///", "path": "%s", "fileName": "orders",
              "fileType": "orc", "writeMode": "truncate", "fieldDelimiter": ",",
              "column": [{"name": "nr", "type": "int"}, {"name": "total", "type": "int"}]}"""
                .formatted(location));
    Path spool = folder.resolve("datax-spool");
    List<String> agent =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-javaagent:" + Datax.agentJar(),
            "-Dwakeline.url=" + collector.url(),
            "-Dwakeline.token.file=" + collector.jobTokenFile(),
            "-Dwakeline.spool.dir=" + spool);
    assertThat(
            outcome(
                datax.command(Files.writeString(folder.resolve("job.json"), job), agent).start()))
        .startsWith("0 ");
    // On a busy machine a job may exit before it has sent its last batch.
    Flush.toRecordedUrls(
        spool, collector.settings(collector.jobTokenFile(), spool), Flush.SetAside.KEEP);
  }

  private void expectASecondReadingToChangeNothing(String from, String... options)
      throws Exception {
    List<JsonNode> changes = collector.api().list("changes");
    List<JsonNode> tables = collector.api().list("search", "dropped", "true");
    collect(from, options);
    assertThat(collector.api().list("changes")).isEqualTo(changes);
    assertThat(collector.api().list("search", "dropped", "true")).isEqualTo(tables);
    assertThat(collector.api().list("alerts")).isEmpty();
    assertThat(collector.api().list("dead-letters")).isEmpty();
  }

  private JsonNode dataset(String urn) {
    return collector.api().get("dataset", "urn", urn);
  }

  private void collect(String from, String... options) throws Exception {
    assertThat(run(from, options)).startsWith("0 ");
  }

  private String run(String from, String... options) throws Exception {
    String[] all =
        Stream.concat(Stream.of("--from", from), Stream.of(options)).toArray(String[]::new);
    return outcome(
        collector.collectOnce(
            "database", folder.resolve("state"), Map.of("WAKELINE_FROM_PASSWORD", PASSWORD), all));
  }

  /** The exit code, and then the output. */
  private static String outcome(Process process) throws Exception {
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(output).doesNotContain("canary");
    return process.waitFor() + " " + output;
  }

  private static void execute(String url, String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }
}
