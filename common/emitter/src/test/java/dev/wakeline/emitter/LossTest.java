package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Loss;
import dev.wakeline.events.SourceState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LossTest extends Rig {
  @Test
  void overflowIsCountedExactly() {
    tuning.queueBytes = 10 * 1128;
    Emitter emitter = start();
    Semaphore gate = blockWriter(emitter);
    for (int index = 0; index < 100; index++) {
      emitter.emit(1000, () -> run("flood", ""));
    }
    gate.release();
    await().until(() -> collector.lostEvents() > 0);
    emitter.close();

    assertThat(collector.runIds()).hasSize(11);
    assertThat(collector.lostEvents()).isEqualTo(90);
    assertThat(warnings()).singleElement().asString().contains("queue");
    collector.assertExactAccounts();
  }

  @Test
  void aFailingSupplierLosesOnlyItsOwnEvent() {
    Emitter emitter = start();
    for (int index = 0; index < 3; index++) {
      emitter.emit(
          1,
          () -> {
            throw new IllegalStateException("canary");
          });
      emit(emitter, "good");
    }
    emitter.close();

    assertThat(collector.runIds()).hasSize(3);
    assertThat(collector.lostEvents()).isEqualTo(3);
    assertThat(warnings())
        .singleElement()
        .asString()
        .contains("IllegalStateException")
        .doesNotContain("canary");
    assertThat(collector.events().get(collector.events().size() - 1).getKind())
        .isEqualTo("heartbeat");
    collector.assertExactAccounts();
  }

  @Test
  void batchesStayWithinTheLimitsAndAnOversizedBodyIsCounted() {
    Emitter emitter = start();
    Semaphore gate = blockWriter(emitter);
    emitter.emit(1, () -> run("over", "x".repeat(BatchFormat.MAX_BODY_BYTES)));
    for (int index = 0; index < 3; index++) {
      emitter.emit(1, () -> run("large", "x".repeat(BatchFormat.MAX_BODY_BYTES - 100)));
    }
    for (int index = 0; index <= BatchFormat.MAX_EVENTS; index++) {
      emit(emitter, "small");
    }
    gate.release();

    await().until(() -> collector.events().size() == BatchFormat.MAX_EVENTS + 7);
    assertThat(collector.losses())
        .singleElement()
        .extracting(Loss::getReason)
        .asString()
        .contains("size limit");
    collector.assertExactAccounts();
  }

  @Test
  void anEventThatWasNeverMadeIsCountedAndOneThatOnlySeemsHugeArrives() {
    Emitter emitter = start();
    emitter.countAsLost();
    emitter.emit(Long.MAX_VALUE, () -> run("start", ""));
    emitter.emit(Long.MAX_VALUE, () -> run("end", ""));
    emitter.close();

    assertThat(collector.runIds()).containsExactly("start", "end");
    assertThat(collector.lostEvents()).isEqualTo(1);
    collector.assertExactAccounts();
  }

  @Test
  void aBlockedSupplierCannotHoldUpTheExit() throws IOException {
    tuning.exitWriteMillis = 200;
    Emitter emitter = start();
    await().until(() -> !collector.events().isEmpty());
    Semaphore gate = blockWriter(emitter);
    emit(emitter, "behind");
    emitter.close();
    gate.release();

    assertThat(collector.lostEvents()).isEqualTo(2);
    assertThat(collector.heartbeats())
        .extracting(Heartbeat::getState)
        .doesNotContain(SourceState.STOPPED);
    collector.assertExactAccounts();
  }

  @Test
  void whatTheCapDropsIsReportedThoughItsSourceIsGone() throws IOException {
    site.put(Settings.SPOOL_MAX_SIZE, "40k");
    collector.answer(LoopbackCollector.Reply.problem(503));
    for (int source = 0; source < 15; source++) {
      runSource("run" + source);
    }
    assertThat(SpoolState.read(spool).get(0).files()).isLessThanOrEqualTo(10);
    assertThat(SpoolState.read(spool).get(0).unreportedLosses()).isPositive();
    collector.answer(LoopbackCollector.Reply.ACCEPTED);
    runSource();

    assertThat(collector.runIds()).contains("run14").doesNotContain("run0");
    assertThat(collector.losses())
        .extracting(Loss::getReason)
        .containsOnly(LostRange.Reason.SPOOL_FULL.sentence);
    collector.assertExactAccounts();
  }

  @Test
  void aLongOutageLeavesABoundedSpoolThatDrainsByItself() throws IOException {
    site.put(Settings.SPOOL_MAX_SIZE, "100k");
    collector.answer(LoopbackCollector.Reply.problem(503));
    Emitter emitter = start();
    await().until(() -> !warnings().isEmpty());
    for (int index = 0; index < 80; index++) {
      CountDownLatch built = new CountDownLatch(1);
      emitter.emit(
          1,
          () -> {
            built.countDown();
            return run("a", noise(9000));
          });
      await().until(() -> built.getCount() == 0);
    }
    SpoolState state = SpoolState.read(spool).get(0);
    assertThat(state.bytes()).isLessThanOrEqualTo(100 << 10);
    assertThat(state.folder().toFile().list()).hasSizeLessThan(25);
    collector.answer(LoopbackCollector.Reply.ACCEPTED);
    await().until(() -> collector.lostEvents() > 60 && spooledEvents() == 0);
    emitter.close();

    assertThat(warnings()).hasSize(2);
    collector.assertExactAccounts();
  }

  @Test
  void oldBatchesAndOrphansAreCountedAsLost() throws IOException {
    runSourceDuringOutage("a");
    List<Path> files = spoolFiles(".avro");
    for (Path file : files) {
      String name = file.getFileName().toString().replaceFirst("[0-9]+", "1000");
      Files.move(
          file,
          file.resolveSibling(file.equals(files.get(0)) ? name.replace(".avro", ".tmp") : name));
    }
    // With no sender at work, the caps get to the files first.
    site.put(Settings.TOKEN_FILE, "");
    runSource();
    site.remove(Settings.TOKEN_FILE);
    runSource();

    assertThat(collector.lostEvents()).isEqualTo(3);
    assertThat(collector.losses())
        .extracting(Loss::getReason)
        .containsOnly(LostRange.Reason.UNWRITTEN.sentence, LostRange.Reason.EXPIRED.sentence);
    assertThat(spoolFiles(".tmp")).isEmpty();
    collector.assertExactAccounts();
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 413, 415, 422})
  void aRefusedBatchIsSetAsideCountedAndReplayable(int status) throws IOException {
    collector.behaviour =
        batch ->
            batch.stream().anyMatch(event -> event.getKind().equals("run"))
                ? LoopbackCollector.Reply.problem(status)
                : LoopbackCollector.Reply.ACCEPTED;
    runSource("a");
    collector.assertExactAccounts();
    assertThat(collector.lostEvents()).isPositive();
    assertThat(SpoolState.read(spool).get(0).setAsideReasons())
        .containsExactly("HTTP " + status + " No bad block");
    assertThat(warnings()).hasSize(1);

    collector.answer(LoopbackCollector.Reply.ACCEPTED);
    assertThat(Flush.toRecordedUrls(spool, settings(), Flush.SetAside.KEEP).sent()).isZero();
    Flush.toRecordedUrls(spool, settings(), Flush.SetAside.RETRY);
    assertThat(collector.runIds()).containsExactly("a");
    assertThat(spoolFiles(".txt")).isEmpty();
  }

  @Test
  void aRefusedReportIsRepeatedLaterAndNotInALoop() {
    collector.answer(LoopbackCollector.Reply.problem(422));
    runSource("a");
    assertThat(collector.requestNanos).hasSizeLessThan(8);
    collector.answer(LoopbackCollector.Reply.ACCEPTED);
    runSource();

    assertThat(collector.lostEvents()).isGreaterThan(3);
    collector.assertExactAccounts();
  }

  @Test
  void aSpoolTooSmallForAnyBatchLosesNothingWhileTheCollectorIsUp() {
    site.put(Settings.SPOOL_MAX_SIZE, "1k");
    runSource("a", "b");
    assertThat(collector.runIds()).containsExactly("a", "b");
    assertThat(warnings()).singleElement().asString().contains("full");
  }

  @Test
  void anUnwritableSpoolLosesNothingWhileTheCollectorIsUp() throws IOException {
    Files.createFile(spool);
    runSource("a", "b");
    assertThat(collector.runIds()).containsExactly("a", "b");
    assertThat(warnings()).singleElement().asString().contains(spool.toString(), "not a directory");
  }

  @Test
  void aSpoolThatWorksAgainIsNotedWithoutWaitingForAnotherEvent() throws IOException {
    Files.createFile(spool);
    collector.answer(LoopbackCollector.Reply.problem(503));
    try (Emitter emitter = start()) {
      await().until(() -> log().contains("cannot deliver events"));
      Files.delete(spool);
      await().until(() -> log().contains("can write its spool again"));
    }
  }

  @Test
  void withSpoolAndCollectorDownEventsWaitInBoundedMemoryAndTheRestIsCounted() throws IOException {
    tuning.queueBytes = 100_000;
    Files.createFile(spool);
    collector.answer(LoopbackCollector.Reply.problem(503));
    Emitter emitter = start();
    await()
        .until(
            () -> {
              emitter.emit(10_000, () -> run("a", noise(10_000)));
              return log().contains("queue in memory is full");
            });
    collector.answer(LoopbackCollector.Reply.ACCEPTED);
    await().until(() -> collector.lostEvents() > 0);
    emitter.close();

    assertThat(collector.runIds()).hasSizeBetween(5, 25);
    collector.assertExactAccounts();
  }

  @Test
  void whatWaitsInMemoryMovesToTheSpoolOnceThatWorks() throws IOException {
    Files.createFile(spool);
    collector.answer(LoopbackCollector.Reply.problem(503));
    emit(start(), "a");
    await().until(() -> warnings().size() == 2);
    Files.delete(spool);
    await().untilAsserted(() -> assertThat(spooledEvents()).isEqualTo(2));
  }

  private static Semaphore blockWriter(Emitter emitter) {
    Semaphore gate = new Semaphore(0);
    emitter.emit(
        1,
        () -> {
          gate.acquireUninterruptibly();
          return run("blocker", "");
        });
    await().until(gate::hasQueuedThreads);
    return gate;
  }
}
