package dev.wakeline.inventory.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.TableType;
import dev.wakeline.inventory.rate.Rate;
import dev.wakeline.inventory.sync.Progress;
import dev.wakeline.inventory.sync.Scope;
import dev.wakeline.testbed.databases.PostgreSql;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnPostgreSqlTest extends ServerContract {
  private PostgreSql server;

  @BeforeAll
  void start(@TempDir Path keys, @TempDir Path data) throws Exception {
    certificate = ServerCertificate.in(keys);
    server = PostgreSql.start(data, certificate.certificate(), certificate.key());
    execute("CREATE USER reader PASSWORD '" + Readings.PASSWORD + "'", "CREATE ROLE ana");
  }

  @AfterAll
  void stop() throws IOException {
    server.close();
  }

  @Override
  String url(String user) {
    return server.url("postgres") + "?user=" + user;
  }

  @Override
  void execute(String... statements) throws SQLException {
    server.execute("postgres", statements);
  }

  @Override
  String sleepForAMinute() {
    return "SELECT pg_sleep(60)";
  }

  @Override
  String administrator() {
    return "postgres";
  }

  @Test
  void anAccountWithNoGrantSeesWholeDefinitionsAndNoPartitions() throws Exception {
    execute(
        """
        CREATE SCHEMA "Sales.EU";
        SET search_path = "Sales.EU";
        CREATE TYPE mood AS ENUM ('good');
        CREATE TABLE "订单" (id bigint, gone int, "Total" numeric(12, 2), tags varchar(9)[], how mood, day date) PARTITION BY RANGE (day);
        ALTER TABLE "订单" DROP gone, OWNER TO ana;
        CREATE TABLE march PARTITION OF "订单" FOR VALUES FROM ('2026-03-01') TO ('2026-04-01');
        COMMENT ON TABLE "订单" IS '全部订单';
        COMMENT ON COLUMN "订单"."Total" IS 'In €';
        CREATE TABLE "a""b" ();
        CREATE SEQUENCE numbers;
        CREATE MATERIALIZED VIEW big AS SELECT id FROM "订单" WHERE tags[1] = 'x';
        CREATE TABLE users (password varchar(9));
        CREATE VIEW admins AS SELECT 'a\\' AS slash FROM users WHERE password = 'canary'""");
    Readings readings = reading("Sales.*").full();
    String schema = "\"Sales.EU\".";
    assertThat(readings.found.keySet())
        .map(name -> name.substring(schema.length()))
        .containsExactlyInAnyOrder("订单", "\"a\"\"b\"", "big", "users", "admins");
    assertThat(readings.columns(schema + "订单"))
        .containsExactly(
            "id bigint",
            "Total numeric(12,2) In €",
            "tags character varying(9)[]",
            "how \"Sales.EU\".mood",
            "day date");
    assertThat(readings.found.get(schema + "订单").getComment()).contains("全部订单");
    assertThat(readings.found.get(schema + "订单").getOwner()).contains("ana");
    assertThat(readings.found.get(schema + "big").getType()).isEqualTo(TableType.MATERIALIZED_VIEW);
    assertThat(readings.found.get(schema + "big").getViewText().orElseThrow())
        .contains("FROM \"Sales.EU\".\"订单\"", "'x'");
    assertThat(readings.found.get(schema + "admins").getViewText().orElseThrow())
        .contains("= '***'");
    assertThat(readings.listing.getSite().getProduct()).contains("PostgreSQL 17.5");
    assertThat(readings.listing.getSite().getAddress()).contains(server.url("postgres"));
  }

  @Test
  void aQuickPollFindsEveryKindOfChange() throws Exception {
    execute(
        "CREATE TABLE t (a int, b varchar(5)); CREATE TABLE u (c int); CREATE VIEW v AS SELECT c FROM u WHERE c > 1");
    Readings readings = reading("public").full();
    assertThat(readings.found.get("public.v").getViewText().orElseThrow())
        .contains("FROM public.u");
    for (String change :
        List.of(
            "COMMENT ON TABLE t IS 'x'",
            "COMMENT ON COLUMN t.a IS 'y'",
            "ALTER TABLE t ALTER b TYPE varchar(6)",
            "ALTER TABLE t RENAME a TO \"A\"",
            "ALTER TABLE t ADD c int",
            "ALTER TABLE t DROP b",
            "ALTER TABLE t OWNER TO ana")) {
      expectFound(readings, "public.t", change);
    }
    expectFound(readings, "public.v", "CREATE OR REPLACE VIEW v AS SELECT c FROM u WHERE c > 2");
    for (String renaming : List.of("ALTER TABLE u RENAME c TO d", "ALTER TABLE u RENAME TO w")) {
      execute(renaming);
      assertThat(readings.quick().found).as(renaming).containsKey("public.v");
    }
  }

  @Test
  void anAccountWithNoGrantIsToldHowFarTheServerHasCome() throws Exception {
    try (Connection connection = reading("*").connect()) {
      Dictionary dictionary =
          new PostgreSqlDictionary(
              new Session(connection, new Rate(1_000)), new Scope(List.of("*"), List.of()));
      Progress before = dictionary.progress().orElseThrow();
      execute("CREATE SCHEMA further");
      assertThat(before.replica()).isFalse();
      assertThat(dictionary.progress().orElseThrow().position()).isGreaterThan(before.position());
    }
  }

  @Test
  void aViewSpellsTimesInUtcWhereverTheSourceRuns() throws Exception {
    execute(
        "CREATE SCHEMA zoned; CREATE VIEW zoned.v AS SELECT timestamptz '2026-03-09 08:00+08' AS at");
    assertThat(reading("zoned").full().found.get("zoned.v").getViewText().orElseThrow())
        .contains("2026-03-09 00:00:00+00");
  }

  @Test
  void aViewOfALockedTableIsReportedAndTheRestGoOn() throws Exception {
    execute(
        "CREATE SCHEMA busy; CREATE TABLE busy.t (a int); CREATE VIEW busy.v AS SELECT a FROM busy.t");
    try (Connection other = server.connect("postgres")) {
      other.createStatement().execute("BEGIN; LOCK busy.t");
      Readings readings = reading("busy").full();
      assertThat(readings.found).containsOnlyKeys("busy.t");
      assertThat(readings.unread().get("busy.v")).contains("lock timeout");
    }
  }
}
