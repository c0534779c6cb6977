package dev.wakeline.inventory.sync;

import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;

/**
 * Keeps the collector in step with a site. Each poll surveys the names. It then goes on with the
 * full reading if one is due, and else reads in turn some tables of which nothing tells a change.
 */
public final class Sync {
  private static final int TABLES_IN_TURN = 500;
  private static final long MILLIS_IN_TURN = 15_000;
  private static final long MILLIS_BETWEEN_SURVEYS = 30_000;
  private static final long MILLIS_BETWEEN_RETRIES = Duration.ofMinutes(5).toMillis();
  private static final long MILLIS_TO_CATCH_UP = Duration.ofHours(1).toMillis();
  private static final long MILLIS_BETWEEN_LISTINGS = Duration.ofMinutes(5).toMillis();

  /** A poll is reported when it ends, so a long reading is spread over several. */
  private static final long LONGEST_POLL_MILLIS = Duration.ofMinutes(10).toMillis();

  private final SourceSettings settings;
  private final Scope scope;
  private final Duration fullEvery;
  private final Clock clock;

  /** The source must have a default for full-every. */
  public Sync(SourceSettings settings, Scope scope, Clock clock) {
    this.settings = settings;
    this.scope = scope;
    this.fullEvery = settings.time(SourceOption.FULL_EVERY);
    this.clock = clock;
  }

  public void poll(Round round, SiteReader site) throws IOException, InterruptedException {
    try {
      new OnePoll(round, site, checkpoint(round, site)).run();
    } catch (Refusal ofAll) {
      throw new IOException(ofAll.getMessage(), ofAll);
    }
  }

  private Checkpoint checkpoint(Round round, SiteReader site) throws IOException {
    String subject =
        Known.digest(
            site.site()
                .getAddress()
                .or(() -> settings.option(SourceOption.CLUSTER))
                .orElse("default"));
    Checkpoint checkpoint = round.checkpoint(Checkpoint.class).orElseGet(Checkpoint::new);
    if (!checkpoint.site.equals(subject)) {
      long lastPage = checkpoint.lastPage;
      checkpoint = new Checkpoint();
      checkpoint.site = subject;
      checkpoint.lastPage = lastPage;
    }
    String patterns = Known.digest(scope.included() + " " + scope.excluded());
    if (!checkpoint.scope.equals(patterns)) {
      checkpoint.scope = patterns;
      checkpoint.first = true;
      checkpoint.reading = false;
    }
    return checkpoint;
  }

  private final class OnePoll {
    private final SiteReader site;
    private final Checkpoint checkpoint;
    private final Ledger ledger;
    private final Shipment shipment;
    private final Comparison comparison;
    private final Pass pass;
    private final long startedAt = clock.millis();

    OnePoll(Round round, SiteReader site, Checkpoint checkpoint) throws IOException {
      this.site = site;
      this.checkpoint = checkpoint;
      this.ledger = new Ledger(settings.state().orElseThrow().resolve("tables"), checkpoint);
      this.shipment = new Shipment(round, site.site(), checkpoint, ledger, clock);
      this.comparison = new Comparison(site, checkpoint, ledger, shipment, clock);
      this.pass = new Pass(checkpoint, ledger, comparison, shipment, clock);
    }

    void run() throws IOException, InterruptedException {
      Optional<Progress> progress = site.progress();
      if (progress.isPresent()) {
        requireCaughtUp(progress.get());
      }
      boolean opening = !checkpoint.reading && isFullReadingDue();
      boolean allTold = survey(opening);
      if (opening) {
        checkpoint.reading = true;
        checkpoint.readingAt = startedAt;
        checkpoint.position = new Checkpoint.Position();
      }
      shipment.commit();
      if (checkpoint.reading) {
        readOn();
        return;
      }
      if (!allTold) {
        pass.advance(
            table -> table.stamp.isEmpty(), TABLES_IN_TURN, clock.millis() + MILLIS_IN_TURN);
      } else if (checkpoint.passedAt == null
          || startedAt - checkpoint.passedAt >= MILLIS_BETWEEN_RETRIES) {
        // A hint tells of a change only once, and the table may have been refused just then.
        pass.advance(
            table -> !table.unread.isEmpty(), TABLES_IN_TURN, clock.millis() + MILLIS_IN_TURN);
      }
      if (checkpoint.listingOwed && startedAt - checkpoint.listedAt >= MILLIS_BETWEEN_LISTINGS) {
        shipment.list(site, scope, startedAt);
      } else {
        shipment.commit();
      }
    }

    /** After an hour it is believed, since the log of a site that was restored starts anew. */
    private void requireCaughtUp(Progress progress) throws IOException {
      if (progress.replica()
          && progress.position() < checkpoint.progress
          && startedAt - checkpoint.progressAt < MILLIS_TO_CATCH_UP) {
        throw new IOException(
            "The server is a replica that is behind what was last read, so it would undo changes. It is read when it has caught up, or in an hour.");
      }
      checkpoint.progress = progress.position();
      checkpoint.progressAt = startedAt;
    }

    private boolean isFullReadingDue() {
      return settings.once()
          || checkpoint.first
          || Math.abs(startedAt - checkpoint.readingAt) >= fullEvery.toMillis();
    }

    /** Changes are still found while a long reading goes on. */
    private void readOn() throws IOException, InterruptedException {
      long until =
          settings.once()
              ? Long.MAX_VALUE
              : startedAt + Math.min(LONGEST_POLL_MILLIS, settings.timeout().toMillis() / 2);
      long surveyedAt = startedAt;
      while (!pass.advance(
          table -> true, Integer.MAX_VALUE, Math.min(until, nextSurvey(surveyedAt)))) {
        if (clock.millis() >= until) {
          shipment.commit();
          return;
        }
        surveyedAt = clock.millis();
        survey(/* opening= */ false);
      }
      checkpoint.reading = false;
      checkpoint.first = false;
      shipment.list(site, scope, checkpoint.readingAt);
      if (checkpoint.shelves.values().stream().allMatch(shelf -> shelf.tables == 0)) {
        System.err.println(
            "wakeline: No table was found. Check the account's rights, and that --from and --include spell names as the server does.");
      }
    }

    /** Slow surveys take at most a fifth of the time. */
    private long nextSurvey(long lastStartedAt) {
      long now = clock.millis();
      return now + Math.max(MILLIS_BETWEEN_SURVEYS, 4 * (now - lastStartedAt));
    }

    private boolean survey(boolean opening) throws IOException, InterruptedException {
      return new Survey(site, checkpoint, ledger, comparison, shipment)
          .run(scope, clock.millis(), opening);
    }
  }
}
