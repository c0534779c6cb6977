package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.Envelope;
import dev.wakeline.events.EventKind;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.SourceState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Real JVMs on one spool. */
class SharedSpoolIT extends Rig {
  private final List<Process> processes = new ArrayList<>();

  /** Emits for ever, or once in main and once from a shutdown hook. */
  public static final class Host {
    public static void main(String[] arguments) {
      Emitter emitter =
          Emitter.start("test", null, Settings.load(Map.of(Settings.CLUSTER, "site")::get));
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () -> {
                    LockSupport.parkNanos(100_000_000);
                    emit(emitter, "during shutdown");
                  }));
      emit(emitter, "in main");
      while (arguments[0].equals("for ever")) {
        emit(emitter, "more");
        LockSupport.parkNanos(2_000_000);
      }
    }
  }

  @AfterEach
  void endProcesses() {
    processes.forEach(Process::destroyForcibly);
  }

  @Test
  void everyEventThatReachedTheSpoolArrivesThoughItsProcessWasKilled() throws Exception {
    // Most requests fail, so the processes work on a common backlog when they die.
    AtomicInteger requests = new AtomicInteger();
    collector.behaviour =
        batch ->
            requests.incrementAndGet() % 3 == 0
                ? LoopbackCollector.Reply.ACCEPTED
                : LoopbackCollector.Reply.problem(503);
    for (int index = 0; index < 3; index++) {
      launch("for ever");
    }
    await()
        .until(
            () ->
                collector.events().stream()
                            .map(event -> event.getSource().getId())
                            .distinct()
                            .count()
                        == 3
                    && requests.get() > 30);
    for (Process process : processes) {
      int seen = requests.get();
      await().until(() -> requests.get() > seen);
      assertThat(process.destroyForcibly().waitFor()).isEqualTo(128 + 9);
    }
    Set<String> spooled = new HashSet<>();
    for (SpoolFile file : SpoolFolder.under(spool).get(0).files()) {
      if (file.isBatch()) {
        LongStream.rangeClosed(file.first, file.last)
            .forEach(number -> spooled.add(file.sourceId + ":" + number));
      }
    }
    collector.answer(LoopbackCollector.Reply.ACCEPTED);
    tuning.claimMillis = 500;
    start();
    await().until(() -> spooledEvents() == 0);

    assertThat(spooled).isNotEmpty();
    assertThat(
            collector.events().stream()
                .map(Envelope::getId)
                .collect(Collectors.toSet())
                .containsAll(spooled))
        .isTrue();
    assertThat(collector.losses()).isEmpty();
    collector.assertExactAccounts();
  }

  @Test
  void aShortLivedProcessKeepsEvenWhatItEmitsDuringShutdown() throws Exception {
    assertThat(launch("once").waitFor()).isZero();
    Flush.toGivenUrl(spool, settings(), Flush.SetAside.KEEP);

    assertThat(collector.runIds()).containsExactly("in main", "during shutdown");
    List<Envelope> events = collector.events();
    assertThat(
            LoopbackCollector.bodies(
                events.subList(events.size() - 1, events.size()),
                EventKind.HEARTBEAT,
                Heartbeat.class))
        .extracting(Heartbeat::getState)
        .containsExactly(SourceState.STOPPED);
    assertThat(events.get(0).getSource().getCluster()).isEqualTo("environment");
    assertThat(temp.resolve("host0.log")).isEmptyFile();
    collector.assertExactAccounts();
  }

  private Process launch(String mode) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            System.getProperty("java.home") + "/bin/java",
            "-Xmx32m",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            "-Dwakeline.url=" + collector.url(),
            Host.class.getName(),
            mode);
    builder
        .environment()
        .putAll(
            Map.of(
                "WAKELINE_SPOOL_DIR",
                spool.toString(),
                "WAKELINE_CLUSTER",
                "environment",
                "WAKELINE_URL",
                "outranked"));
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    Process process =
        builder
            .redirectErrorStream(true)
            .redirectOutput(temp.resolve("host" + processes.size() + ".log").toFile())
            .start();
    processes.add(process);
    return process;
  }
}
