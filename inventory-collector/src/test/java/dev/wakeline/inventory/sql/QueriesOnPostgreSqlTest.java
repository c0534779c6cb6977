package dev.wakeline.inventory.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.inventory.Profile;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.testbed.databases.PostgreSql;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueriesOnPostgreSqlTest extends QueriesContract {
  private PostgreSql server;

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    server = PostgreSql.start(folder);
    run("CREATE SCHEMA shop");
    fill();
  }

  @AfterAll
  void stop() throws IOException {
    server.close();
  }

  @Test
  void typesWithNoOrderOrEqualityAreProfiledAsText() throws Exception {
    run(
        "CREATE TYPE mood AS ENUM ('ok')",
        "CREATE TABLE shop.odd AS SELECT '{}'::json j, 'ok'::mood m, ARRAY[1] a, 'x'::bytea b, 1::money c, 'NaN'::float8 f, now() t");

    Profile profile =
        (Profile)
            Asking.answers(
                    Map.of(SourceOption.FROM, url()), Asking.errand("shop", "odd").setProfile(true))
                .get(0);

    assertThat(profile.getColumns())
        .extracting(column -> column.getDistinct().orElse(null))
        .containsExactly(1L, 1L, 1L, null, 1L, 1L, 1L);
  }

  @Override
  String url() {
    return server.url("postgres") + "?user=postgres";
  }

  @Override
  String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  @Override
  String numbers(int count) {
    return "generate_series(1, " + count + ") n";
  }

  @Override
  String sleep(int seconds) {
    return "pg_sleep(" + seconds + ") IS NULL";
  }

  @Override
  String failingWithAValue() {
    return "status::int";
  }

  @Override
  String countOfSleepers() {
    return "SELECT count(*) FROM pg_stat_activity WHERE state = 'active' AND query LIKE '/* wakeline */%'";
  }
}
