package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The packaged agent in Hadoop's real client, in local mode. HistoryOnYarnIT has it on YARN. */
@Timeout(180)
class MapReduceClientIT {
  private static final String[] JOBS = {"new", "old", "failing", "refused", "hive", "outer"};

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @AutoClose private final RecordingCollector collector = new RecordingCollector();

  @Test
  void eachJobOfEitherApiIsOneRunUnderItsSchedulersJobAndTheClientNoticesNothing()
      throws Exception {
    ProcessBuilder client = clients("watched").mapReduce(agent(), JOBS);
    client
        .environment()
        .put(SchedulerFiles.AZKABAN, SchedulerFiles.azkaban(folder, "daily", "clean:copy", 41));

    ClientExit exit = ClientExit.of(client);

    assertThat(exit).isEqualTo(ClientExit.of(clients("plain").mapReduce(List.of(), JOBS)));
    assertThat(exit.code()).isEqualTo(3);
    assertThat(ends())
        .map(this::inWords)
        .containsExactlyInAnyOrder(
            "new SUCCEEDED MAP_ONLY in > new, rows 3",
            "old SUCCEEDED MAP_REDUCE in > old, rows 4",
            "failing FAILED MAP_ONLY in > failing, rows null",
            "refused FAILED MAP_ONLY in > in, rows null",
            "outer SUCCEEDED MAP_ONLY in > outer, rows 3",
            "inner SUCCEEDED MAP_ONLY in > inner, rows 3");
    assertThat(runs())
        .hasSize(11)
        .allSatisfy(
            run -> {
              assertThat(run.getSchedulerJob())
                  .hasValue(new SchedulerJob("azkaban", "shop", "daily", "clean:copy", "41", 0));
              assertThat(run.getUser()).hasValue(System.getProperty("user.name"));
              assertThat(run.getPartialReasons()).allMatch(why -> why.contains("$Sampled"));
              assertThat(run.getApplicationIds()).isEmpty();
              assertThat(run.toString()).doesNotContain("canary");
            });
    assertThat(runs().stream().map(Run::getId).distinct()).hasSize(6);
    Run first = end("new");
    assertThat(first.getJobIds()).singleElement().asString().matches("job_local\\d+_0001");
    assertThat(first.getConsumption().orElseThrow().getInputRecords()).hasValue(4L);
    assertThat(end("old").getConsumption().orElseThrow().getSpilledRecords()).hasValue(8L);
    assertThat(end("refused").getFailure().orElseThrow()).contains("already exists");
  }

  @Test
  void aJobThatNobodyWaitsForStillHasItsEnd() throws Exception {
    List<String> options = new ArrayList<>(agent());
    options.add(SchedulerFiles.oozie(folder, "hourly", "copy", "0000007-1-oozie-W"));

    assertThat(ClientExit.of(clients("watched").mapReduce(options, "unawaited")).code()).isZero();

    assertThat(ends())
        .map(this::inWords)
        .containsExactly("unawaited SUCCEEDED MAP_ONLY in > unawaited, rows 3");
    assertThat(end("unawaited").getSchedulerJob())
        .hasValue(new SchedulerJob("oozie", null, "hourly", "copy", "0000007-1-oozie-W", null));
  }

  @Test
  void sigtermLeavesAKilledRunAndAClientThatStaysLearnsOfAJobThatItNeverAskedAfter()
      throws Exception {
    Process client = clients("watched").mapReduce(agent(), "unawaited", "hanging").start();
    try {
      await().atMost(Duration.ofMinutes(2)).until(() -> collector.bodies(Run.class).size() == 3);
      client.destroy();
      assertThat(client.waitFor()).isEqualTo(143);
    } finally {
      client.destroyForcibly();
    }

    assertThat(ends())
        .map(this::inWords)
        .containsExactlyInAnyOrder(
            "unawaited SUCCEEDED MAP_ONLY in > unawaited, rows 3",
            "hanging FAILED MAP_ONLY in > hanging, rows null");
    assertThat(end("hanging").getFailure().orElseThrow()).startsWith("Killed");
    assertThat(end("hanging").getSchedulerJob()).isEmpty();
  }

  @Tag("full")
  @Test
  void aClientThatSubmitsOnlyHivesJobsStartsNothing() throws Exception {
    assertThat(ClientExit.of(clients("watched").mapReduce(agent(), "hive")).output())
        .containsExactly("hive is fine");

    assertThat(collector.events()).isEmpty();
    assertThat(folder.resolve("spool")).doesNotExist();
  }

  private Clients clients(String name) throws IOException {
    Path input = Files.createDirectories(folder.resolve(name).resolve("in"));
    Files.writeString(input.resolve("lines"), "# names\nann\nbo\ncy\n");
    return new Clients(folder.resolve(name));
  }

  private List<String> agent() {
    return Clients.agent(collector.url(), folder.resolve("spool"));
  }

  /** On a busy machine a client may exit with its last batch still in the spool. */
  private Collection<Run> runs() throws IOException {
    Set<Run> runs = new LinkedHashSet<>(collector.bodies(Run.class));
    try (Stream<Path> files = Files.walk(folder.resolve("spool"))) {
      for (Path batch :
          files.filter(file -> file.getFileName().toString().contains(".avro")).toList()) {
        try (InputStream bytes = Files.newInputStream(batch)) {
          RecordingCollector.read(bytes).stream()
              .map(RecordingCollector.Event::body)
              .filter(Run.class::isInstance)
              .map(Run.class::cast)
              .forEach(runs::add);
        }
      }
    }
    return runs;
  }

  private List<Run> ends() throws IOException {
    return runs().stream().filter(run -> run.getStatus() != RunStatus.RUNNING).toList();
  }

  private Run end(String name) throws IOException {
    return ends().stream()
        .filter(run -> run.getApplicationName().orElseThrow().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private String inWords(Run run) {
    Output output = run.getOutputs().get(0);
    return "%s %s %s %s > %s, rows %s"
        .formatted(
            run.getApplicationName().orElseThrow(),
            run.getStatus(),
            run.getOperation().orElseThrow(),
            run.getInputs().stream()
                .map(input -> input.getObject().getName())
                .collect(joining(" ")),
            output.getObject().getName(),
            output.getRows().orElse(null))
        .replace("file:" + folder.resolve("watched") + "/", "");
  }
}
