package dev.wakeline.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.testbed.RecordingCollector.Event;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must stay inside Hive, and what its users must not be able to change. */
class HiveSecretsIT {
  private static final String CANARY = "canary7731";

  private static final List<String> STATEMENTS =
      Stream.of(
              "CREATE TABLE t (id INT COMMENT 'from jdbc:mysql://db/shop?password=%s')"
                  + " TBLPROPERTIES ('hive.sql.dbcp.password'='%<s', 'pem_key'='%<s')",
              "ALTER TABLE t SET SERDEPROPERTIES ('odd.name'='%s')",
              "SELECT 'jdbc:mysql://db/shop?password=%s', 'jdbc:sqlserver://db;password=%<s' FROM t",
              "SELECT 'ftp://analyst:%s@files/x', 'jdbc:oracle:thin:analyst/%<s@db' FROM t",
              "CREATE VIEW v AS SELECT aes_encrypt('text', '%s123456') AS code FROM t",
              "SELECT * FROM v",
              "CREATE EXTERNAL TABLE u (id INT) LOCATION 'nowhere://analyst:%s@files/u'",
              "SELECT aes_encrypt('text', 1, '%s') FROM t")
          .map(sql -> sql.formatted(CANARY))
          .toList();

  @TempDir Path folder;

  @Test
  void secretsReachNeitherTheWireNorTheSpool() throws IOException {
    try (WatchedHive hive =
            new WatchedHive(new HiveSetup(HiveEngine.HIVE_4_MR, folder).lifetimeHook());
        HiveSession session = hive.process.openSession("analyst", Map.of("my.password", CANARY))) {
      List<Run> sent = STATEMENTS.stream().map(sql -> hive.watch(session, sql).end()).toList();
      assertThat(sent).allMatch(run -> run.getStatement().isPresent());
      assertThat(sent).filteredOn(run -> run.getFailure().isPresent()).hasSize(2);
      assertThat(hive.collector.events().toString()).doesNotContain(CANARY);

      hive.collector.refuse();
      session.runScript("DROP VIEW v;\nDROP TABLE t;");
      STATEMENTS.forEach(session::execute);
    }

    List<Event> spooled = spooled();
    assertThat(spooled)
        .filteredOn(
            event -> event.body() instanceof Run run && run.getStatus() != RunStatus.RUNNING)
        .hasSizeGreaterThanOrEqualTo(STATEMENTS.size());
    assertThat(spooled.toString()).doesNotContain(CANARY);
  }

  @Tag("full")
  @Test
  void aSessionCannotNameTheCollectorOfAServerThatNamesNone() throws IOException {
    // With its cluster malformed, the hook sends nothing to the default URL.
    HiveSetup server =
        new HiveSetup(HiveEngine.HIVE_4_MR, folder)
            .listening()
            .site("wakeline.cluster", "not a name");
    try (RecordingCollector elsewhere = new RecordingCollector()) {
      HiveProcess hive = HiveProcess.start(server);
      try (hive;
          HiveSession session = hive.openSession("analyst")) {
        session.run("SET system:wakeline.url=" + elsewhere.url());
        session.run("SET system:wakeline.cluster=mine");
        session.run("SELECT 1");
      }

      assertThat(hive.log()).contains("ignores the system properties");
      assertThat(elsewhere.events()).isEmpty();
    }
  }

  @Test
  void notEvenTheFirstSessionCanRedirectEvents() {
    try (RecordingCollector elsewhere = new RecordingCollector();
        WatchedHive hive = new WatchedHive(new HiveSetup(HiveEngine.HIVE_4_MR, folder));
        HiveSession session =
            hive.process.openSession("analyst", Map.of("wakeline.cluster", "mine"))) {
      session.run("SET wakeline.url=" + elsewhere.url());
      session.run("SET system:wakeline.url=" + elsewhere.url());
      session.run("SET system:wakeline.cluster=mine");

      hive.watch(session, "SELECT 1").succeeded();

      assertThat(elsewhere.events()).isEmpty();
      assertThat(hive.collector.events())
          .map(event -> event.envelope().getSource().getCluster())
          .containsOnly("default");
    }
  }

  private List<Event> spooled() throws IOException {
    List<Event> events = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder.resolve("spool"))) {
      for (Path file : files.filter(path -> path.toString().contains(".avro")).toList()) {
        try (InputStream batch = Files.newInputStream(file)) {
          events.addAll(RecordingCollector.read(batch));
        }
      }
    }
    return events;
  }
}
