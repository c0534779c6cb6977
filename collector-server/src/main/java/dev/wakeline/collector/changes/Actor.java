package dev.wakeline.collector.changes;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Finding;
import dev.wakeline.collector.identity.Report;
import dev.wakeline.collector.identity.Trust;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who made a change, and through what.
 *
 * @param user null when no source named one
 * @param runId null when no hook saw the statement
 * @param confirmed whether the metastore reported it
 * @param selfReported whether the run is known only from a user's own job
 * @param clockLeadMillis how far the hook's clock was ahead of the metastore's; null if they agree
 * @param found whether only a reading of its site showed it, so that its time is the reading's
 * @param notBefore the earliest at which such a change can have been made, if that is known
 */
public record Actor(
    @Nullable String user,
    String through,
    @Nullable String clientAddress,
    @Nullable String runId,
    boolean confirmed,
    boolean selfReported,
    @Nullable Long clockLeadMillis,
    boolean found,
    @Nullable Instant notBefore) {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Of what was reported. */
  public Actor(
      @Nullable String user,
      String through,
      @Nullable String clientAddress,
      @Nullable String runId,
      boolean confirmed,
      boolean selfReported,
      @Nullable Long clockLeadMillis) {
    this(
        user, through, clientAddress, runId, confirmed, selfReported, clockLeadMillis, false, null);
  }

  public static Actor of(Change change) {
    Optional<Report> nearest = change.nearestReport();
    return new Actor(
        change.user(),
        nearest.map(Actor::through).orElse("a client that no source watches"),
        nearest
            .map(Report::clientAddress)
            .or(() -> Optional.ofNullable(change.report()).map(Report::clientAddress))
            .orElse(null),
        nearest.map(Report::runId).orElse(null),
        change.confirmed(),
        nearest.filter(report -> report.trust() == Trust.SELF_REPORTED).isPresent(),
        clockLeadOf(change),
        change.finding().isPresent(),
        change.finding().map(Finding::notBefore).map(Instant::ofEpochMilli).orElse(null));
  }

  private static @Nullable Long clockLeadOf(Change change) {
    Report hook = change.witness();
    if (hook == null) {
      return null;
    }
    long time = requireNonNull(change.report()).time();
    long lead = Longs.constrainToRange(time, hook.startedAt(), hook.time()) - time;
    return Math.abs(lead) > Report.SLACK.toMillis() ? lead : null;
  }

  private static String periodOf(Report report) {
    Long notBefore = requireNonNull(report.finding()).notBefore();
    String end = TIME.format(Instant.ofEpochMilli(report.time()));
    return notBefore == null
        ? "before " + end
        : "between " + TIME.format(Instant.ofEpochMilli(notBefore)) + " and " + end;
  }

  private static String through(Report report) {
    return switch (report.trust()) {
      case METASTORE -> "a client of the metastore on " + report.host();
      case INVENTORY ->
          "an unknown client (found by the inventory; made " + periodOf(report) + " UTC)";
      case SERVICE -> report.engine() + " on " + report.host();
      case SELF_REPORTED -> report.engine() + " on " + report.host() + " (self-reported)";
    };
  }

  /** What it went through may be an application, with a name made of a statement. */
  public Actor shown() {
    return new Actor(
        user,
        StoredText.title(through).shown(),
        clientAddress,
        runId,
        confirmed,
        selfReported,
        clockLeadMillis,
        found,
        notBefore);
  }
}
