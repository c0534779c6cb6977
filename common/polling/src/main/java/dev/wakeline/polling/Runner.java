package dev.wakeline.polling;

import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Poll;
import dev.wakeline.events.SourceState;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;

/** Polls one source once or on its schedule, and reports each poll to the collector. */
final class Runner {
  private static final Duration LEAST_HEARTBEAT = Duration.ofMinutes(1);

  private final String name;
  private final PolledSource source;
  private final SourceSettings settings;
  private final Journal journal;
  private final Delivery delivery;
  private final Poller poller;
  private final Clock clock;
  private final Consumer<String> log;

  /** No heartbeat is sent during a poll, so the promised silence must cover one. */
  private final Duration longestSilence;

  Runner(
      String name,
      PolledSource source,
      SourceSettings settings,
      Journal journal,
      Delivery delivery,
      Clock clock,
      Consumer<String> log) {
    this.name = name;
    this.source = source;
    this.settings = settings;
    this.journal = journal;
    this.delivery = delivery;
    this.poller = new Poller(source, settings.timeout(), journal, delivery);
    this.clock = clock;
    this.log = log;
    this.longestSilence = Collections.max(List.of(LEAST_HEARTBEAT, settings.timeout()));
  }

  /** Returns how many events the poll gave, and throws unless all went well and is acknowledged. */
  long once() throws IOException, InterruptedException {
    if (!journal.hasRoom()) {
      delivery.send().ifPresent(log);
    }
    Poll poll;
    try {
      poll = poll();
      journal.report(List.of(poll));
    } finally {
      journal.sayGoodbye();
    }
    List<String> troubles = new ArrayList<>();
    poll.getFailure().ifPresent(troubles::add);
    delivery.send().ifPresent(troubles::add);
    if (!troubles.isEmpty()) {
      throw new IOException(String.join(" ", troubles));
    }
    return poll.getEvents();
  }

  /** Goes on until the thread is interrupted. */
  void onSchedule() throws IOException {
    delivery.start();
    try {
      keepPolling();
    } catch (InterruptedException stopped) {
      delivery.stop();
      journal.sayGoodbye();
      delivery.send().ifPresent(log);
    }
  }

  private void keepPolling() throws InterruptedException {
    Schedule schedule = settings.schedule();
    Instant next = schedule.first(clock.instant());
    report(
        heartbeat(),
        Poll.newBuilder()
            .setName(name)
            .setSchedule(schedule.toString())
            .setNextAt(next.toEpochMilli())
            .build());
    Optional<String> known = Optional.empty();
    int failuresInARow = 0;
    while (true) {
      waitUntil(next);
      Instant start = clock.instant();
      Poll poll = poll();
      failuresInARow = poll.getFailure().isPresent() ? failuresInARow + 1 : 0;
      next = schedule.next(start, clock.instant().plus(source.rest()), failuresInARow);
      poll.setSchedule(schedule.toString());
      poll.setNextAt(next.toEpochMilli());
      report(poll);
      if (!poll.getFailure().equals(known)) {
        known = poll.getFailure();
        log.accept(known.orElse("Polls succeed again."));
      }
    }
  }

  private Poll poll() throws InterruptedException {
    long startedAt = clock.millis();
    long startNanos = System.nanoTime();
    long before = journal.committed();
    Optional<String> failure = poller.poll(name, startedAt);
    return new Poll(
        name,
        null,
        startedAt,
        (System.nanoTime() - startNanos) / 1_000_000,
        journal.committed() - before,
        failure.orElse(null),
        null);
  }

  private void waitUntil(Instant time) throws InterruptedException {
    for (long left = time.toEpochMilli() - clock.millis();
        left > 0;
        left = time.toEpochMilli() - clock.millis()) {
      Thread.sleep(Math.min(left, longestSilence.toMillis()));
      if (left > longestSilence.toMillis()) {
        report(heartbeat());
      }
    }
  }

  private Heartbeat heartbeat() {
    return new Heartbeat(SourceState.LISTENING, longestSilence.toMillis(), null);
  }

  /** Reports alone must not fill the disk while the collector is away. */
  private void report(SpecificRecord... bodies) {
    try {
      if (journal.hasRoomForReports()) {
        journal.report(List.of(bodies));
      }
      delivery.wake();
    } catch (IOException e) {
      log.accept("Cannot write to the state folder: " + Poller.describe(e));
    }
  }
}
