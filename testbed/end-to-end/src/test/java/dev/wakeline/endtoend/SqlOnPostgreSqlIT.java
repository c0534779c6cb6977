package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.databases.PostgreSql;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a real database, through the packaged sources, to a real collector. */
class SqlOnPostgreSqlIT {
  @Test
  void aTableThatNoHookSeesIsCountedCheckedAndProfiled(@TempDir Path data, @TempDir Path folder)
      throws Exception {
    try (PostgreSql server = PostgreSql.start(data);
        LocalCollector collector = new LocalCollector(folder.resolve("data"))) {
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
}
