package dev.wakeline.collector.timeline;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.ingest.Unapplied;
import dev.wakeline.collector.sources.Coverage;
import dev.wakeline.collector.sources.Gap;
import dev.wakeline.collector.sources.SourceView;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What the sources and the collector may have missed in a period. */
public final class CaptureGaps {
  private CaptureGaps() {}

  /** With no clusters, as for a path that is made of paths, those of all count. */
  public static List<BlindSpot> since(Instant since, Set<String> clusters, Sql sql, Clock clock) {
    List<BlindSpot> spots = new ArrayList<>();
    Coverage coverage = new Coverage(sql, clock, clusters, since);
    for (String cluster : clusters) {
      coverage
          .without(Trust.METASTORE_LISTENER, cluster)
          .forEach(time -> spots.add(unheard(cluster, time)));
      coverage
          .abandonedSince("hive-hook", cluster)
          .ifPresent(
              time ->
                  spots.add(
                      new BlindSpot(
                          BlindSpot.Kind.NO_HIVE_HOOK,
                          "The last Hive hook of the cluster %s has stopped. If Hive is running, it is unseen."
                              .formatted(cluster),
                          time,
                          null,
                          null,
                          null)));
    }
    if (coverage.isCut()) {
      spots.add(BlindSpot.of(BlindSpot.Kind.CUT, "Only the latest sources were checked for gaps."));
    }
    coverage.forEachGap((source, gap) -> spots.add(of(source, gap)));
    Unapplied unapplied = Unapplied.since(since.toEpochMilli(), clusters, sql);
    if (unapplied.pending() > 0) {
      spots.add(
          BlindSpot.of(
              BlindSpot.Kind.PENDING, events(unapplied.pending()) + " still to be applied."));
    }
    if (unapplied.deadLetters() > 0) {
      spots.add(
          BlindSpot.of(
              BlindSpot.Kind.DEAD_LETTERS,
              events(unapplied.deadLetters()) + " could not be applied."));
    }
    return spots;
  }

  private static BlindSpot unheard(String cluster, Range<Instant> time) {
    return new BlindSpot(
        BlindSpot.Kind.NO_METASTORE_LISTENER,
        "No metastore listener of the cluster %s was listening, so only DDL through a hook was seen."
            .formatted(cluster),
        time.lowerEndpoint(),
        time.hasUpperBound() ? time.upperEndpoint() : null,
        null,
        null);
  }

  private static BlindSpot of(SourceView source, Gap gap) {
    Long events = gap.events();
    return new BlindSpot(
        switch (gap.kind()) {
          case LOST -> BlindSpot.Kind.LOST;
          case MISSING -> BlindSpot.Kind.MISSING;
          case PAUSED -> BlindSpot.Kind.PAUSED;
          case SILENT -> BlindSpot.Kind.SILENT;
        },
        "%s on %s%s: %s"
            .formatted(
                source.type(),
                source.host(),
                events == null ? "" : ", " + events(events),
                gap.reason()),
        gap.from(),
        gap.until(),
        source.id(),
        null);
  }

  private static String events(long count) {
    return count + (count == 1 ? " event" : " events");
  }
}
