package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.databases.PostgreSql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a real database, through the packaged sources, to a real collector. */
class SqlOnPostgreSqlIT {
  @AutoClose private static PostgreSql server;

  @BeforeAll
  static void start(@TempDir Path data) throws Exception {
    server = PostgreSql.start(data);
  }

  @Test
  void aTableThatNoHookSeesIsCountedCheckedAndProfiled(@TempDir Path folder) throws Exception {
    try (LocalCollector collector = new LocalCollector(folder.resolve("data"))) {
      server.execute(
          "postgres",
          """
          CREATE TABLE "Orders" AS SELECT n AS "Id", nullif(n % 4, 0) || 'x' AS status FROM generate_series(1, 100) n;
          CREATE TABLE salaries AS SELECT 123456789 AS pay;
          CREATE VIEW "Orders_view" AS SELECT * FROM salaries;
          CREATE TABLE closed (id int);
          CREATE USER reader PASSWORD 'open sesame';
          GRANT SELECT ON "Orders", salaries, "Orders_view" TO reader""");
      Map<String, String> password = Map.of("WAKELINE_FROM_PASSWORD", "open sesame");
      String from = "--from=" + server.url("postgres") + "?user=reader";
      assertThat(
              collector
                  .collectOnce("database", folder.resolve("database"), password, from)
                  .waitFor())
          .isZero();
      String schema = "postgresql://127.0.0.1:" + server.port() + "/postgres.public.";
      SqlCollection source =
          new SqlCollection(collector, folder.resolve("sql"), password, List.of(from));
      source.turnOn(schema + "Orders*");
      source.rule(schema + "Orders", "not_null", "status");
      source.rule(schema + "Orders", "unique", "id");

      assertThat(source.once()).contains("Collected 6 events");

      CatalogApi api = collector.api();
      assertThat(api.get("dataset", "urn", schema + "Orders").get("rows").asInt()).isEqualTo(100);
      assertThat(api.get("dataset", "urn", schema + "closed").toString())
          .contains("the account may not read the table");
      assertThat(source.evidence(schema + "Orders"))
          .containsExactly("Null in 25 of 100 rows", "It holds for 100 rows");
      assertThat(
              api.get("dataset/profiles", "urn", schema + "Orders")
                  .at("/items/0/columns/0/quantiles/2")
                  .asText())
          .isEqualTo("50");
      assertThat(api.get("dataset/sample", "urn", schema + "Orders").get("rows")).hasSize(10);
      assertThat(api.get("dataset/sample", "urn", schema + "Orders_view").get("rows")).isEmpty();
    }
  }

  @Test
  void noSampledValueIsInTheSpoolTheCheckpointTheOutputOrTheCatalog(@TempDir Path folder)
      throws Exception {
    server.execute("postgres", "CREATE DATABASE crm", "CREATE USER sampler PASSWORD 'open sesame'");
    server.execute(
        "crm",
        """
        CREATE TABLE people AS SELECT 13877700000 + n % 2 * 4800000000 + n AS a, 'write to planted' || n || '@example.com' AS b, 'harmless' AS c FROM generate_series(1, 50) n;
        CREATE TABLE quoting AS SELECT * FROM people;
        ALTER TABLE quoting ENABLE ROW LEVEL SECURITY;
        CREATE POLICY fails_and_quotes_the_row ON quoting USING (b::int > 0);
        GRANT SELECT ON people, quoting TO sampler""");
    String[] planted = {"138777000", "186777000", "planted"};
    Map<String, String> password = Map.of("WAKELINE_FROM_PASSWORD", "open sesame");
    String from = "--from=" + server.url("crm") + "?user=sampler";
    String schema = "postgresql://127.0.0.1:" + server.port() + "/crm.public.";
    Path state = folder.resolve("sql");
    try (LocalCollector collector = new LocalCollector(folder.resolve("data"))) {
      assertThat(
              collector
                  .collectOnce("database", folder.resolve("database"), password, from)
                  .waitFor())
          .isZero();
      SqlCollection source = new SqlCollection(collector, state, password, List.of(from));
      source.sample(schema + "*");

      String output =
          sampleIntoTheSpool(
              collector, () -> collector.collectOnce("sql", state, password, from, "--rate=100"));
      assertThat(StoredText.under(state)).contains("phone", "email").doesNotContain(planted);
      collector.start();
      output += source.once();

      assertThat(source.findings(schema + "people")).containsExactly("a phone 50", "b email 50");
      assertThat(
              collector
                  .api()
                  .get("dataset/sampling", "urn", schema + "quoting")
                  .get("failure")
                  .asText())
          .contains("SQLState 22P02");
      collector.stop();
      assertThat(output + StoredText.under(folder))
          .contains("SQLState 22P02")
          .doesNotContain(planted)
          .doesNotContain("harmless");

      // The same search does find a sample's values, of which only the harmless are kept.
      collector.start();
      source.turnOn(schema + "people");
      source.once();
      collector.stop();
      assertThat(StoredText.under(folder)).contains("harmless").doesNotContain(planted);
    }
  }

  /** Stops the collector once the source has its errands, and returns what the source printed. */
  private static String sampleIntoTheSpool(LocalCollector collector, Callable<Process> source)
      throws Exception {
    Process process;
    try (Connection holder = server.connect("crm");
        Statement statement = holder.createStatement()) {
      holder.setAutoCommit(false);
      statement.execute("LOCK TABLE people");
      process = source.call();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(() -> statement.executeQuery("SELECT 1 FROM pg_locks WHERE NOT granted").next());
      collector.stop();
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isNotZero();
    return output;
  }
}
