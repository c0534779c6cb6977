package dev.wakeline.scheduler.sending;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.polling.Round;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Commits a long poll as it goes, and tells once of each thing that cannot be read. */
public final class Progress {
  private static final int ITEMS_PER_COMMIT = 500;
  private static final long NANOS_PER_COMMIT = Duration.ofSeconds(5).toNanos();
  private static final int MAX_REMEMBERED = 2_000;
  private static final int MAX_QUOTED = 3;

  private final Round round;
  private final Object checkpoint;
  private final Set<String> reported;
  private final List<String> quoted = new ArrayList<>();
  private int troubles;
  private int uncommitted;
  private long committedAt = System.nanoTime();

  /**
   * @param checkpoint is changed in place by the poll
   * @param reported the part of it that holds the troubles that were told, the oldest first
   */
  public Progress(Round round, Object checkpoint, Set<String> reported) {
    this.round = round;
    this.checkpoint = checkpoint;
    this.reported = reported;
  }

  /** To be called whenever the checkpoint agrees with the events so far. */
  public void step() throws IOException {
    if (++uncommitted >= ITEMS_PER_COMMIT || System.nanoTime() - committedAt > NANOS_PER_COMMIT) {
      round.commit(checkpoint);
      uncommitted = 0;
      committedAt = System.nanoTime();
    }
  }

  /** A trouble that failed every poll would slow the polls down for all else. */
  public void report(String what, Unreadable why) {
    String line = what + " cannot be read: " + why.getMessage() + ".";
    if (!reported.add(Digest.of(line))) {
      return;
    }
    if (reported.size() > MAX_REMEMBERED) {
      reported.remove(reported.iterator().next());
    }
    if (++troubles <= MAX_QUOTED) {
      quoted.add(line);
    }
    // At once, since the poll may not live to its end.
    System.err.println("wakeline: " + Redaction.message(line).replaceAll("\\p{Cc}", " "));
  }

  /** Commits, and then fails the poll if it met a new trouble. */
  public void finish() throws IOException {
    round.commit(checkpoint);
    if (troubles > 0) {
      throw new IOException(
          String.join(" ", quoted)
              + (troubles > MAX_QUOTED
                  ? " The log names " + (troubles - MAX_QUOTED) + " more."
                  : "")
              + " All else was read.");
    }
  }
}
