package dev.wakeline.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The packaged agent in Beeline and in Hive's JDBC driver. Their HiveServer2 allows only listed
 * settings, and was itself started by a scheduler.
 */
@Timeout(240)
class HiveClientsIT {
  private static final String WORKFLOW_RUN = "0000007-260309000000001-oozie-oozi-W";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static WatchedHive hive;
  private static Clients clients;

  @BeforeAll
  static void start() throws IOException {
    hive =
        new WatchedHive(
            new HiveSetup(HiveEngine.HIVE_4_MR, folder.resolve("server"))
                .listening()
                .environment(
                    SchedulerFiles.AZKABAN,
                    SchedulerFiles.azkaban(folder, "servers", "start_hive", 1))
                .site("oozie.action.id", WORKFLOW_RUN + "@start_hive")
                .site("hive.security.authorization.enabled", "true")
                .site(
                    "hive.security.authorization.manager",
                    "org.apache.hadoop.hive.ql.security.authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory")
                .site(
                    "hive.security.authenticator.manager",
                    "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator"));
    hive.process.openSession().close();
    clients = new Clients(folder.resolve("client"));
  }

  @AfterAll
  static void stop() {
    List<String> warnings = hive.warnings();
    List<Run> runs = hive.collector.bodies(Run.class);
    hive.close();
    assertThat(warnings).isEmpty();
    assertThat(runs.toString()).doesNotContain("canary", "start_hive");
  }

  @Tag("full")
  @ParameterizedTest
  @EnumSource(names = {"HIVE_2_MR", "HIVE_3_MR"})
  void beelinePassesItsJobAgainWhenItReconnects(HiveEngine version) throws Exception {
    ProcessBuilder beeline = beeline(version, agent());
    beeline
        .environment()
        .put(SchedulerFiles.AZKABAN, SchedulerFiles.azkaban(folder, "daily", "clean:orders", 41));

    List<String> output = ask(beeline);

    Run first = runOf(version + " 1");
    Run second = runOf(version + " 2");
    assertThat(first.getSessionId()).isNotEqualTo(second.getSessionId());
    assertThat(first.getSchedulerJob())
        .isEqualTo(second.getSchedulerJob())
        .hasValue(new SchedulerJob("azkaban", "shop", "daily", "clean:orders", "41", 0));
    assertThat(output)
        .contains(version + " 1", version + " 2")
        .isEqualTo(ask(beeline(version, List.of())));
  }

  @Test
  void theDriverPassesAnyNameAsItIs() throws Exception {
    String workflow = "${env:HOME} 每日/50%;a=b";
    List<String> options = new ArrayList<>(agent());
    options.add(SchedulerFiles.oozie(folder, workflow, "merge", WORKFLOW_RUN));

    assertThat(ask(clients.jdbc(HiveEngine.HIVE_4_MR, options, url(), "SELECT 'driver'")))
        .containsExactly("driver");
    assertThat(runOf("driver").getSchedulerJob())
        .hasValue(new SchedulerJob("oozie", null, workflow, "merge", WORKFLOW_RUN, null));
    assertThat(folder.resolve("spool")).doesNotExist();
  }

  @Test
  void aClientUnderNoSchedulerSendsNothingAndIsNotTheServersJob() throws Exception {
    List<String> options = new ArrayList<>(agent());
    Path loaded = folder.resolve("classes.log");
    options.add("-Xlog:class+load:file=" + loaded);

    assertThat(ask(clients.jdbc(HiveEngine.HIVE_4_MR, options, url(), "SELECT 'by hand'")))
        .containsExactly("by hand");
    assertThat(runOf("by hand").getSchedulerJob()).isEmpty();
    assertThat(Files.readAllLines(loaded))
        .filteredOn(line -> line.matches(".*] dev\\.wakeline\\.(?!testbed).*"))
        .singleElement()
        .asString()
        .contains("WakelineAgent");
  }

  @Test
  void ooziesHive2ActionIsKnownByItsOwnKeysWithNoAgent() {
    Map<String, String> keys =
        Map.of("oozie.job.id", WORKFLOW_RUN, "oozie.action.id", WORKFLOW_RUN + "@load");
    try (HiveSession session = hive.process.openSession("etl", keys)) {
      session.run("SELECT 'hive2 action'");

      assertThat(session.execute("SET wakeline.scheduler.job=x").error())
          .contains("not in list of params");
    }
    assertThat(runOf("hive2 action").getSchedulerJob())
        .hasValue(new SchedulerJob("oozie", null, null, "load", WORKFLOW_RUN, null));
  }

  private static ProcessBuilder beeline(HiveEngine version, List<String> options)
      throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("script.sql"),
            "SELECT '%s 1';\n!reconnect\nSELECT '%<s 2';\n".formatted(version));
    return clients.beeline(
        version,
        options,
        "-u",
        url(),
        "-n",
        "etl",
        "-p",
        "none",
        "--silent=true",
        "--showHeader=false",
        "--outputformat=tsv2",
        "-f",
        script.toString());
  }

  private static List<String> ask(ProcessBuilder client) throws Exception {
    ClientExit exit = ClientExit.of(client);
    assertThat(exit.code()).as(Files.readString(clients.log())).isZero();
    // Beeline prints the hash of a connection that it closes.
    return exit.output().stream().map(line -> line.replaceAll("@\\p{XDigit}+", "")).toList();
  }

  private static String url() {
    return hive.process.jdbcUrl();
  }

  private static List<String> agent() {
    return Clients.agent(hive.collector.url(), folder.resolve("spool"));
  }

  private static Run runOf(String literal) {
    return await()
        .atMost(Duration.ofSeconds(30))
        .until(
            () ->
                hive.collector.bodies(Run.class).stream()
                    .filter(run -> run.getStatus() == RunStatus.SUCCEEDED)
                    .filter(run -> run.getStatement().orElse("").contains("'" + literal + "'"))
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }
}
