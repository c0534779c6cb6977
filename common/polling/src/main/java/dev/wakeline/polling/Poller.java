package dev.wakeline.polling;

import static java.util.Objects.requireNonNull;

import dev.wakeline.emitter.Redaction;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Makes single polls of a source, each within the time-out, and never two at once. */
final class Poller {
  private static final int MAX_FAILURE_CHARS = 2_000;
  private static final long GRACE_MILLIS = 1_000;

  private final PolledSource source;
  private final Duration timeout;
  private final Journal journal;
  private final Delivery delivery;
  private @Nullable Thread last;

  Poller(PolledSource source, Duration timeout, Journal journal, Delivery delivery) {
    this.source = source;
    this.timeout = timeout;
    this.journal = journal;
    this.delivery = delivery;
  }

  /** Returns why the poll failed, if it did. */
  Optional<String> poll(String name, long startedAt) throws InterruptedException {
    if (last != null && last.isAlive()) {
      return Optional.of("The poll that timed out has still not ended, so no other was started.");
    }
    OpenRound round = new OpenRound(journal, delivery);
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              source.poll(round);
              return true;
            });
    Thread thread = new Thread(task, "wakeline-poll");
    thread.setDaemon(true);
    last = thread;
    try {
      journal.begin(name, startedAt);
      journal.requireRoom();
      thread.start();
      task.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
      return Optional.empty();
    } catch (TimeoutException e) {
      return Optional.of("The poll was stopped at its time-out of " + Times.text(timeout) + ".");
    } catch (ExecutionException e) {
      return Optional.of(describe(requireNonNull(e.getCause())));
    } catch (IOException e) {
      return Optional.of(describe(e));
    } finally {
      Thread closing = round.end();
      task.cancel(true);
      closing.join(GRACE_MILLIS);
      thread.join(GRACE_MILLIS);
    }
  }

  /** One redacted line. */
  static String describe(Throwable failure) {
    boolean worded = failure.getClass() == IOException.class && failure.getMessage() != null;
    String line =
        Redaction.message(worded ? String.valueOf(failure.getMessage()) : failure.toString())
            .replaceAll("[\\p{Cc}\\s]+", " ")
            .strip();
    return line.length() > MAX_FAILURE_CHARS ? line.substring(0, MAX_FAILURE_CHARS) + "…" : line;
  }
}
