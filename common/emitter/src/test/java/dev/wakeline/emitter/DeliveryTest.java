package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.EventKind;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Run;
import dev.wakeline.events.SourceState;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryTest extends Rig {
  @Test
  void eventsArriveBetweenAHeartbeatAndAGoodbye() throws IOException {
    site.put(Settings.CLUSTER, " PROD-I ");
    runSource("a", "şğ漢字");

    assertThat(collector.events())
        .extracting(Envelope::getKind)
        .containsExactly("heartbeat", "run", "run", "heartbeat");
    assertThat(collector.runIds()).containsExactly("a", "şğ漢字");
    assertThat(collector.heartbeats())
        .extracting(Heartbeat::getState)
        .containsExactly(SourceState.LISTENING, SourceState.STOPPED);
    assertThat(collector.events().get(0).getSource().getCluster()).isEqualTo("prod-i");
    collector.assertExactAccounts();
    assertThat(spooledEvents()).isZero();
    assertThat(Files.getPosixFilePermissions(spool))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(log()).isEmpty();
  }

  @Test
  void anInterruptDoesNotEndTheWriter() {
    Emitter emitter = start();
    emitter.emit(
        1,
        () -> {
          Thread.currentThread().interrupt();
          return run("a", "");
        });
    await().until(() -> collector.runIds().size() == 1);
    emit(emitter, "b");
    await().untilAsserted(() -> assertThat(collector.runIds()).containsExactly("a", "b"));
    assertThat(log()).isEmpty();
  }

  @Test
  void heartbeatsKeepComing() {
    tuning.heartbeatMillis = 100;
    start();
    await().until(() -> collector.heartbeats().size() >= 3);
    assertThat(collector.heartbeats()).extracting(Heartbeat::getIntervalMillis).containsOnly(100L);
  }

  @Test
  void aCollectorThatIsDownCostsOneWarningAndNoEvent() throws IOException {
    int port = URI.create(collector.url()).getPort();
    collector.close();
    Emitter emitter = start();
    for (int index = 1; index <= 10; index++) {
      emit(emitter, "run" + index);
      long expected = index + 1;
      await().until(() -> spooledEvents() >= expected);
    }
    await().until(() -> !warnings().isEmpty());
    collector = new LoopbackCollector(port);

    await().until(() -> collector.runIds().size() == 10);
    collector.assertExactAccounts();
    assertThat(warnings()).singleElement().asString().contains(collector.url(), "retries");
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 302, 307, 400, 401, 403, 404, 413, 429, 500, 503})
  void anAnswerThatIsNotTheCollectorsVerdictIsRetried(int status) throws IOException {
    try (LoopbackCollector elsewhere = new LoopbackCollector(0)) {
      collector.answer(
          new LoopbackCollector.Reply(
              status,
              "<html>A proxy</html>",
              Map.of("Location", elsewhere.url() + BatchFormat.ROUTE)));
      emit(start(), "a");
      await().until(() -> collector.requestNanos.size() >= 3);
      collector.answer(LoopbackCollector.Reply.ACCEPTED);

      await().until(() -> collector.runIds().equals(List.of("a")));
      assertThat(warnings()).singleElement().asString().contains("HTTP " + status);
      assertThat(elsewhere.requestNanos).isEmpty();
    }
  }

  @Test
  void retryAfterIsObeyed() {
    collector.answer(new LoopbackCollector.Reply(429, "{}", Map.of("Retry-After", "1")));
    start();
    await().until(() -> collector.requestNanos.size() >= 2);
    assertThat(collector.requestNanos.get(1) - collector.requestNanos.get(0))
        .isGreaterThan(900_000_000L);
  }

  @Test
  void aBatchThatAlwaysFailsDoesNotHoldUpTheOthers() {
    runSourceDuringOutage("poison");
    collector.behaviour =
        batch ->
            LoopbackCollector.bodies(batch, EventKind.RUN, Run.class).contains(run("poison", ""))
                ? LoopbackCollector.Reply.problem(500)
                : LoopbackCollector.Reply.ACCEPTED;
    emit(start(), "good");
    await().untilAsserted(() -> assertThat(collector.runIds()).containsExactly("good"));
  }

  @Test
  void theTokenMayAppearAndRotateLater() throws IOException {
    Path token = temp.resolve("token");
    site.put(Settings.TOKEN_FILE, token.toString());
    Emitter emitter = start();
    await().until(() -> !warnings().isEmpty());
    Files.writeString(token, "\uFEFF first\r\n");
    await().until(() -> !collector.events().isEmpty());
    Files.writeString(token, "second\n");
    emit(emitter, "a");
    await().until(() -> !collector.runIds().isEmpty());

    assertThat(collector.authorizations).containsExactly("Bearer first", "Bearer second");
    assertThat(warnings()).singleElement().asString().contains(Settings.TOKEN_FILE);
  }

  @Test
  void aHangingCollectorDelaysNeitherTheDiskNorTheExitForLong() throws IOException {
    tuning.exitSendMillis = 400;
    try (ServerSocket hanging = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
      site.put(Settings.URL, "http://127.0.0.1:" + hanging.getLocalPort());
      Emitter emitter = start();
      emit(emitter, "a");
      await().until(() -> spooledEvents() == 2);
      emitter.close();

      assertThat(spooledEvents()).isEqualTo(3);
      assertThat(SpoolState.read(spool).get(0).folder())
          .isDirectoryNotContaining("regex:.*(_[0-9]+){3}\\.avro");
      assertThat(warnings()).singleElement().asString().contains("no answer before the exit");
    }
  }

  @Test
  void aPauseIsReportedAndNumbersNothing() throws IOException {
    Emitter emitter = start();
    await().until(() -> !collector.events().isEmpty());
    Files.createFile(spool.resolve("off"));
    await().until(() -> !emitter.isCapturing());
    emit(emitter, "unseen");
    Files.delete(spool.resolve("off"));
    await().until(emitter::isCapturing);
    emit(emitter, "seen");
    emitter.close();

    List<Heartbeat> beats = collector.heartbeats();
    assertThat(collector.runIds()).containsExactly("seen");
    assertThat(beats)
        .extracting(Heartbeat::getState)
        .containsExactly(
            SourceState.LISTENING, SourceState.PAUSED, SourceState.LISTENING, SourceState.STOPPED);
    assertThat(beats.get(2).getPausedSince()).isPresent().isEqualTo(beats.get(1).getPausedSince());
    assertThat(beats.get(3).getPausedSince()).isEmpty();
    collector.assertExactAccounts();
  }

  @Test
  void theOffFileIsKeptTooYoungForACleanerOfTemporaryFiles() throws IOException {
    Path off = Files.createFile(temp.resolve("off"));
    Files.setLastModifiedTime(off, FileTime.from(Instant.now().minus(Duration.ofDays(20))));
    site.put(Settings.OFF_FILE, off.toString());
    Emitter emitter = start();

    await()
        .until(
            () ->
                Files.getLastModifiedTime(off)
                    .toInstant()
                    .isAfter(Instant.now().minus(Duration.ofDays(1))));
    emitter.close();
  }

  @Test
  void aSourceThatStartsSwitchedOffCapturesNotEvenItsFirstEvent() throws IOException {
    site.put(Settings.OFF_FILE, Files.createFile(temp.resolve("off")).toString());
    runSource("unseen");
    assertThat(collector.runIds()).isEmpty();
    assertThat(collector.heartbeats())
        .extracting(Heartbeat::getState)
        .containsExactly(SourceState.PAUSED, SourceState.STOPPED);
    collector.assertExactAccounts();
  }

  @Test
  void anEventAfterTheGoodbyeIsSpooledAtOnceWithAnotherGoodbye() throws IOException {
    Emitter emitter = start();
    emitter.close();
    Thread.currentThread().interrupt();
    emit(emitter, "late");
    assertThat(Thread.interrupted()).isTrue();
    Flush.toRecordedUrls(spool, settings(), Flush.SetAside.KEEP);

    assertThat(collector.events())
        .extracting(Envelope::getKind)
        .containsExactly("heartbeat", "heartbeat", "run", "heartbeat");
    assertThat(collector.heartbeats().get(2).getState()).isEqualTo(SourceState.STOPPED);
  }

  @Test
  void bodiesAreBuiltOnADaemonThreadThatKeepsNothingOfTheSession() throws IOException {
    InheritableThreadLocal<String> session = new InheritableThreadLocal<>();
    session.set("session");
    ClassLoader original = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader sessionLoader = new URLClassLoader(new URL[0])) {
      Thread.currentThread().setContextClassLoader(sessionLoader);
      start().emit(1, () -> run(Thread.currentThread().getName() + " " + session.get(), ""));
      Thread.currentThread().setContextClassLoader(original);

      await()
          .untilAsserted(
              () -> assertThat(collector.runIds()).containsExactly("wakeline-writer null"));
      assertThat(ourThreads())
          .allMatch(Thread::isDaemon)
          .noneMatch(thread -> thread.getContextClassLoader() == sessionLoader);
    }
  }
}
