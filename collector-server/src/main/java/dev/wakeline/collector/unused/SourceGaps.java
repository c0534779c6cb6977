package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.math.LongMath;
import dev.wakeline.collector.sources.Gap;
import dev.wakeline.collector.sources.PollGaps;
import dev.wakeline.collector.sources.Presence;
import dev.wakeline.collector.sources.SourceView;
import dev.wakeline.collector.sources.Sources;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.math.RoundingMode;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the times in which a source that sees a cluster's reads was not heard, or not in full. */
final class SourceGaps {
  private static final String HIVE_HOOK = "hive-hook";

  /** The hooks that see reads, and whose. A metastore listener and the inventory see none. */
  static final ImmutableSortedMap<String, String> HOOKS =
      ImmutableSortedMap.of(
          HIVE_HOOK, "Hive", "spark-listener", "Spark", "java-agent", "the Java agent's jobs");

  /** These go on from a checkpoint, so only a lapse that still lasts is a gap. */
  private static final List<String> POLLERS = List.of("command", "mr-history-agent");

  private static final Duration RESTART = Duration.ofMinutes(30);

  /** Nobody listens between jobs that are processes of their own. A weekend fits in this. */
  private static final Duration BETWEEN_JOBS = Duration.ofDays(3);

  private static final int MAX_SOURCES_WITH_HOLES = 1000;

  private final Window window;
  private final long now;
  private final Presence presence;
  private final Sources sources;
  private final PollGaps polls;

  SourceGaps(Sql sql, Clock clock, Window window) {
    this.window = window;
    this.now = clock.millis();
    this.presence = new Presence(sql);
    this.sources = new Sources(sql, clock);
    this.polls = new PollGaps(sql);
  }

  /** When the first hook was first heard. */
  static Optional<Instant> captureBegan(Sql sql) {
    Presence presence = new Presence(sql);
    return HOOKS.keySet().stream()
        .flatMap(type -> presence.placesOf(type).stream())
        .flatMap(place -> presence.firstHeardAfter(place, Times.BEGINNING).stream())
        .min(Comparator.naturalOrder())
        .map(Instant::ofEpochMilli);
  }

  Stream<String> clustersWithHooks() {
    return HOOKS.keySet().stream()
        .flatMap(type -> presence.placesOf(type).stream())
        .map(Presence.Place::cluster);
  }

  Stream<String> hooksHeardIn(String cluster) {
    long since = window.start() - RESTART.toMillis();
    return kindsOf(HOOKS.keySet(), cluster)
        .filter(kind -> presence.firstHeardAfter(kind, since).isPresent())
        .map(Presence.Place::type);
  }

  /** {@code listed} are the notes that say what is expected there. */
  List<CaptureGap> in(String cluster, List<CaptureNote> listed) {
    List<CaptureGap> absences = expectedIn(cluster, listed).flatMap(this::absencesAt).toList();
    return Streams.concat(
            absences.stream(),
            kindsOf(HOOKS.keySet(), cluster).flatMap(kind -> suddenEndsOf(kind, absences)),
            kindsOf(Sets.union(HOOKS.keySet(), Set.copyOf(POLLERS)), cluster)
                .flatMap(this::holesOf),
            kindsOf(POLLERS, cluster).flatMap(this::lapseOf))
        .distinct()
        .toList();
  }

  /** One for each type, and each spelling of the cluster. */
  private Stream<Presence.Place> kindsOf(Collection<String> types, String cluster) {
    return types.stream()
        .flatMap(type -> presence.placesOf(type).stream())
        .filter(place -> place.cluster().equalsIgnoreCase(cluster));
  }

  /** Whatever has been heard once is expected from then on, like what the admin has listed. */
  private Stream<Presence.Place> expectedIn(String cluster, List<CaptureNote> listed) {
    Set<Presence.Place> expected = kindsOf(HOOKS.keySet(), cluster).collect(toSet());
    // A Spark driver may live long too, but the next one starts on any host.
    kindsOf(List.of(HIVE_HOOK), cluster).forEach(kind -> expected.addAll(presence.serversOf(kind)));
    for (CaptureNote note : listed) {
      String spelling =
          kindsOf(List.of(note.source()), cluster)
              .findFirst()
              .map(Presence.Place::cluster)
              .orElse(cluster);
      expected.add(new Presence.Place(note.source(), spelling, note.host()));
    }
    // Hive's servers are judged one by one, and a silence of all of them is not told twice.
    if (expected.stream()
        .anyMatch(place -> place.type().equals(HIVE_HOOK) && place.host() != null)) {
      expected.removeIf(place -> place.type().equals(HIVE_HOOK) && place.host() == null);
    }
    return expected.stream();
  }

  private Stream<CaptureGap> absencesAt(Presence.Place place) {
    Long first = presence.firstHeardAfter(place, Times.BEGINNING).orElse(null);
    if (first == null) {
      return Stream.of(absent(place, Range.atLeast(window.start()), "Nothing captures its reads."));
    }
    Duration tolerance = place.host() == null ? BETWEEN_JOBS : RESTART;
    // A silence that begins late in a past window shows its length only after it.
    long until = Math.min(now, window.end() + tolerance.toMillis());
    Stream<CaptureGap> later =
        presence.absences(place, Math.max(first, window.start()), until, tolerance).stream()
            .map(time -> absent(place, time, "It was not heard."));
    if (first <= window.start() || window.sinceCaptureBegan()) {
      return later;
    }
    String observed =
        "It had not begun to report, so only %s of %s were observed."
            .formatted(
                Math.max(0, window.end() - first) / Window.DAY,
                Window.count(
                    LongMath.divide(
                        window.end() - window.start(), Window.DAY, RoundingMode.CEILING),
                    "day"));
    return Stream.concat(
        Stream.of(absent(place, Range.closed(window.start(), first), observed)), later);
  }

  private static CaptureGap absent(Presence.Place place, Range<Long> time, String reason) {
    return CaptureGap.of(CaptureGap.Kind.ABSENT, place.type(), place.host(), time, reason);
  }

  /** One with which an absence begins is told by that. */
  private Stream<CaptureGap> suddenEndsOf(Presence.Place kind, List<CaptureGap> absences) {
    Set<Long> told =
        absences.stream()
            .filter(gap -> kind.type().equals(gap.source()))
            .map(gap -> gap.from().toEpochMilli())
            .collect(toSet());
    return presence.withoutGoodbye(kind, window.start()).stream()
        .filter(last -> !told.contains(last.time()))
        .filter(
            last ->
                last.time() < window.end() - RESTART.toMillis() || sources.isGone(last.sourceId()))
        .map(
            last ->
                CaptureGap.of(
                    CaptureGap.Kind.NO_GOODBYE,
                    kind.type(),
                    last.host(),
                    Range.singleton(last.time()),
                    "A process was last heard then, and said no goodbye."));
  }

  private Stream<CaptureGap> holesOf(Presence.Place kind) {
    List<SourceView> found =
        presence.withHoles(kind, window.start(), MAX_SOURCES_WITH_HOLES).stream()
            .map(sources::get)
            .toList();
    List<CaptureGap> holes = new ArrayList<>();
    for (SourceView source : found) {
      source.gaps().stream()
          .filter(gap -> gap.kind() != Gap.Kind.SILENT)
          .forEach(gap -> holes.add(holeOf(source, gap)));
      if (source.gapCount() > source.gaps().size()) {
        Instant listedFrom =
            requireNonNullElse(
                source.gaps().get(source.gaps().size() - 1).from(), source.lastEventAt());
        holes.add(
            incomplete(
                source.type(),
                source.host(),
                source.firstEventAt(),
                listedFrom,
                "It has more gaps than are listed."));
      }
    }
    if (found.size() == MAX_SOURCES_WITH_HOLES) {
      holes.add(
          incomplete(
              kind.type(),
              null,
              window.since(),
              found.get(found.size() - 1).lastEventAt(),
              "Too many of its processes have gaps for all to be checked."));
    }
    return holes.stream();
  }

  private static CaptureGap holeOf(SourceView source, Gap gap) {
    Long events = gap.events();
    return incomplete(
        source.type(),
        source.host(),
        requireNonNullElse(gap.from(), source.firstEventAt()),
        requireNonNullElse(gap.until(), source.lastEventAt()),
        (events == null ? "" : Window.count(events, "event") + " did not arrive. ") + gap.reason());
  }

  /** A source's clock may have been set back in between. */
  private static CaptureGap incomplete(
      String source, @Nullable String host, Instant from, Instant until, String reason) {
    return new CaptureGap(
        CaptureGap.Kind.INCOMPLETE,
        source,
        host,
        Comparators.min(from, until),
        Comparators.max(from, until),
        reason);
  }

  private Stream<CaptureGap> lapseOf(Presence.Place kind) {
    return polls.lastGood(kind.type(), kind.cluster()).stream()
        .filter(
            any ->
                !polls
                    .between(kind.type(), kind.cluster(), window.end() - 1, window.end())
                    .isEmpty())
        .map(last -> absent(kind, Range.atLeast(last.toEpochMilli()), "No poll has succeeded."));
  }
}
