package dev.wakeline.endtoend;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.testbed.Clients;
import dev.wakeline.testbed.HadoopCluster;
import dev.wakeline.testbed.SchedulerFiles;
import dev.wakeline.testbed.UnhookedJobs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Real jobs with no hook, read from the real cluster's HDFS by the packaged agent. */
@Tag("full")
class HistoryOnYarnIT {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int JOBS = 7;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  @AutoClose private static HadoopCluster cluster;
  @AutoClose private static LocalCollector collector;
  private static List<JsonNode> asTheAgentSawThem;
  private static List<JsonNode> runs;

  @BeforeAll
  static void runJobsAndCollect() throws IOException, InterruptedException {
    cluster = HadoopCluster.start(folder.resolve("cluster"));
    collector = new LocalCollector(folder.resolve("collector"));
    List<String> agent =
        new ArrayList<>(Clients.agent(collector.url().toString(), folder.resolve("spool")));
    agent.add("-Dwakeline.token.file=" + collector.jobTokenFile());
    agent.add(SchedulerFiles.oozie(folder, "nightly", "all_jobs", "0000009-1-oozie-W"));
    UnhookedJobs.run(cluster, folder.resolve("client"), agent);
    cluster.awaitSettledApplications();
    asTheAgentSawThem = collector.api().list("runs");

    collect().collected(2 * JOBS);
    runs = collector.api().list("runs");
  }

  private static HistoryCommand collect() throws IOException, InterruptedException {
    return HistoryCommand.run(
        collector,
        folder.resolve("state"),
        Map.of("HADOOP_CONF_DIR", folder.resolve("client").toString()),
        "--from",
        cluster.fileSystem());
  }

  @Test
  void eachJobHasItsLineageAndPigsPassesThroughItsTemporaryFolders() {
    assertThat(runs)
        .filteredOn(run -> !run.get("outputs").isEmpty())
        .map(
            run ->
                run.get("status").asText()
                    + " "
                    + paths(run, "inputs")
                    + " > "
                    + paths(run, "outputs"))
        .containsExactlyInAnyOrder(
            "succeeded [/drop/a,b, /warehouse/ods.db/orders] > [/warehouse/dw.db/totals]",
            "succeeded [/user/etl/rates, /warehouse/ods.db/customers] > [/user/etl/merged]",
            "failed [/warehouse/ods.db/orders] > [/warehouse/dw.db/never]",
            "succeeded [] > [/backup/orders]",
            "succeeded [/user/etl/rates, /warehouse/ods.db/customers, /warehouse/ods.db/orders]"
                + " > [/warehouse/dw.db/cities, /warehouse/dw.db/priced]");
    assertThat(runs)
        .filteredOn(run -> !run.get("partialReasons").isEmpty())
        .map(run -> run.get("operation").asText())
        .containsExactly("DISTCP");
    assertThat(runs.toString()).doesNotContain("canary");
  }

  @Test
  void theAgentInTheClientHadReportedTheSameRuns() {
    assertThat(asTheAgentSawThem)
        .hasSize(JOBS)
        .allMatch(run -> run.get("selfReported").asBoolean());
    assertThat(runs).hasSize(JOBS).noneMatch(run -> run.get("selfReported").asBoolean());
    for (JsonNode early : asTheAgentSawThem) {
      JsonNode run = collector.api().get("run", "id", early.get("id").asText());
      assertThat(run.get("job").asText()).isEqualTo("oozie:nightly/all_jobs");
      List<String> same =
          new ArrayList<>(
              List.of(
                  "status",
                  "engine",
                  "operation",
                  "user",
                  "schedulerJob",
                  "applicationIds",
                  "inputs",
                  "outputs"));
      if (early.get("status").asText().equals("succeeded")) {
        same.addAll(List.of("consumption", "taskMillis"));
      }
      same.forEach(field -> assertThat(early.required(field)).as(field).isEqualTo(run.get(field)));
    }
  }

  @Test
  void theFiguresAreTheHistoryServersOwn() throws IOException {
    assertThat(runs).hasSize(JOBS);
    for (JsonNode run : runs) {
      if (run.get("status").asText().equals("succeeded")) {
        Map<String, Long> counters = counters(run.get("id").asText());
        assertThat(run.get("taskMillis").asLong())
            .isEqualTo(counters.get("MILLIS_MAPS") + counters.getOrDefault("MILLIS_REDUCES", 0L));
        Map.of(
                "cpuMillis", "CPU_MILLISECONDS",
                "memoryBytes", "PHYSICAL_MEMORY_BYTES",
                "storageReadBytes", "HDFS_BYTES_READ",
                "storageWrittenBytes", "HDFS_BYTES_WRITTEN",
                "diskReadBytes", "FILE_BYTES_READ",
                "diskWrittenBytes", "FILE_BYTES_WRITTEN",
                "spilledRecords", "SPILLED_RECORDS",
                "inputRecords", "MAP_INPUT_RECORDS")
            .forEach(
                (figure, counter) ->
                    assertThat(run.get("consumption").get(figure).asLong(-1))
                        .as(figure)
                        .isEqualTo(counters.get(counter)));
      }
    }
  }

  @Test
  void jobsThatTheHistoryServerHasMovedAreNotReportedAgain() throws Exception {
    // Asking for a job makes the server move its files.
    for (JsonNode run : runs) {
      cluster.askHistoryServer("mapreduce/jobs/" + run.get("id").asText());
    }
    int[] states = {0};
    await()
        .atMost(Duration.ofMinutes(1))
        .until(
            () ->
                HistoryCommand.run(
                        collector,
                        folder.resolve("done-" + states[0]++),
                        Map.of(),
                        "--from",
                        cluster.fileSystem() + "/history")
                    .output()
                    .contains("Collected " + 2 * JOBS + " events"));

    collect().collected(0);
    assertThat(collector.api().list("runs")).hasSize(JOBS);
  }

  private static List<String> paths(JsonNode run, String side) {
    return run.get(side)
        .valueStream()
        .map(dataset -> dataset.get("urn").asText().replace(cluster.fileSystem(), ""))
        .sorted()
        .toList();
  }

  private static Map<String, Long> counters(String job) throws IOException {
    return JSON.readTree(cluster.askHistoryServer("mapreduce/jobs/" + job + "/counters"))
        .at("/jobCounters/counterGroup")
        .valueStream()
        .flatMap(group -> group.get("counter").valueStream())
        .collect(
            toMap(
                counter -> counter.get("name").asText(),
                counter -> counter.get("totalCounterValue").asLong(),
                (first, other) -> first));
  }
}
