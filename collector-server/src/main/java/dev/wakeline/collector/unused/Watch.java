package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Range;
import com.google.common.math.LongMath;
import dev.wakeline.collector.ingest.Unapplied;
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
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out whether everything that can read a cluster's tables was heard all through a window. */
public final class Watch {
  private static final String HIVE_HOOK = "hive-hook";

  /** The hooks that see reads. A metastore listener and the inventory see none. */
  private static final ImmutableSortedMap<String, String> HOOKS =
      ImmutableSortedMap.of(
          HIVE_HOOK, "Hive", "spark-listener", "Spark", "java-agent", "the Java agent's jobs");

  /** These go on from a checkpoint, so only a lapse that still lasts is a gap. */
  private static final List<String> POLLERS = List.of("command", "mr-history-agent");

  private static final String PARTIAL_RUNS = "partial-runs";
  private static final String DEAD_LETTERS = "dead-letters";

  private static final Duration RESTART = Duration.ofMinutes(30);

  /** Nobody listens between jobs that are processes of their own. A weekend fits in this. */
  private static final Duration BETWEEN_JOBS = Duration.ofDays(3);

  /** An event that has waited less than this is no later than one on its way. */
  private static final Duration IN_FLIGHT = Duration.ofMinutes(1);

  private static final int MAX_UNTIDY_SOURCES = 1000;
  private static final int MAX_GAPS_LISTED = 50;

  private final Sql sql;
  private final Window window;
  private final Presence presence;
  private final Sources sources;
  private final List<CaptureNote> allNotes;
  private final Map<String, ReadCoverage> known = new TreeMap<>();

  public Watch(Sql sql, Clock clock, Window window) {
    this.sql = sql;
    this.window = window;
    this.presence = new Presence(sql);
    this.sources = new Sources(sql, clock);
    this.allNotes = new CaptureNotes(sql).all();
  }

  /** When the first hook was first heard. */
  static Optional<Instant> began(Sql sql) {
    Presence presence = new Presence(sql);
    return HOOKS.keySet().stream()
        .flatMap(type -> presence.placesOf(type).stream())
        .flatMap(place -> presence.firstHeardAfter(place, Times.BEGINNING).stream())
        .min(Comparator.naturalOrder())
        .map(Instant::ofEpochMilli);
  }

  /** Those that were asked about, and those that have a hook or a note. */
  public List<ReadCoverage> all() {
    HOOKS.keySet().forEach(type -> presence.placesOf(type).forEach(place -> of(place.cluster())));
    allNotes.forEach(note -> of(note.cluster()));
    return List.copyOf(known.values());
  }

  ReadCoverage of(String cluster) {
    return known.computeIfAbsent(cluster.toLowerCase(Locale.ROOT), this::examine);
  }

  private ReadCoverage examine(String cluster) {
    List<CaptureNote> notes =
        allNotes.stream().filter(note -> note.cluster().equals(cluster)).toList();
    List<String> readers = readersOf(cluster, notes);
    List<CaptureGap> found = new ArrayList<>(absences(cluster, notes));
    for (String type : Iterables.concat(HOOKS.keySet(), POLLERS)) {
      kindsOf(type, cluster).forEach(kind -> found.addAll(holesOf(kind, List.copyOf(found))));
    }
    found.addAll(lapses(cluster));
    found.addAll(unapplied(cluster));
    List<CaptureGap> gaps = new ArrayList<>();
    found.stream().distinct().forEach(gap -> gaps.addAll(gap.despite(notes, window)));
    if (readers.isEmpty() && gaps.isEmpty()) {
      gaps.add(lasting("No source that sees reads has been heard in the cluster " + cluster + "."));
    }
    return new ReadCoverage(
        cluster,
        readers,
        gaps.stream()
            .sorted(
                Comparator.comparing(this::lengthOf).reversed().thenComparing(CaptureGap::inWords))
            .limit(MAX_GAPS_LISTED)
            .toList(),
        gaps.size(),
        inWindow(notes, CaptureNote.Kind.ACCEPTED)
            .map(CaptureNote::subject)
            .distinct()
            .sorted()
            .toList());
  }

  private Duration lengthOf(CaptureGap gap) {
    return Duration.between(gap.from(), requireNonNullElse(gap.until(), window.until()));
  }

  private Stream<CaptureNote> inWindow(List<CaptureNote> notes, CaptureNote.Kind kind) {
    return notes.stream()
        .filter(note -> note.kind() == kind)
        .filter(note -> note.period().isConnected(Range.closed(window.start(), window.end())));
  }

  private List<String> readersOf(String cluster, List<CaptureNote> notes) {
    long since = window.start() - RESTART.toMillis();
    Stream<String> heard =
        HOOKS.keySet().stream()
            .filter(
                type ->
                    kindsOf(type, cluster).stream()
                        .anyMatch(kind -> presence.firstHeardAfter(kind, since).isPresent()));
    Stream<String> imported =
        inWindow(notes, CaptureNote.Kind.FILLED)
            .map(CaptureNote::source)
            .filter(
                source ->
                    notes.stream()
                        .anyMatch(
                            note ->
                                note.kind() == CaptureNote.Kind.EXPECTED
                                    && note.source().equals(source)));
    return Stream.concat(heard, imported)
        .map(type -> requireNonNull(HOOKS.getOrDefault(type, type)))
        .distinct()
        .sorted()
        .toList();
  }

  /** One for each spelling of the cluster. */
  private List<Presence.Place> kindsOf(String type, String cluster) {
    return presence.placesOf(type).stream()
        .filter(place -> place.cluster().equalsIgnoreCase(cluster))
        .toList();
  }

  /** Whatever has been heard once is expected from then on, like what the admin has listed. */
  private List<CaptureGap> absences(String cluster, List<CaptureNote> notes) {
    Set<Presence.Place> expected = new LinkedHashSet<>();
    for (String type : HOOKS.keySet()) {
      for (Presence.Place kind : kindsOf(type, cluster)) {
        expected.add(kind);
        // A Spark driver may live long too, but the next one starts on any host.
        expected.addAll(type.equals(HIVE_HOOK) ? presence.serversOf(kind) : List.of());
      }
    }
    for (CaptureNote note : notes) {
      if (note.kind() == CaptureNote.Kind.EXPECTED) {
        String spelling =
            kindsOf(note.source(), cluster).stream()
                .findFirst()
                .map(Presence.Place::cluster)
                .orElse(cluster);
        expected.add(new Presence.Place(note.source(), spelling, note.host()));
      }
    }
    // Hive's servers are judged one by one, and a silence of all of them is not told twice.
    boolean hasServers =
        expected.stream().anyMatch(place -> place.type().equals(HIVE_HOOK) && place.host() != null);
    return expected.stream()
        .filter(place -> !hasServers || !place.type().equals(HIVE_HOOK) || place.host() != null)
        .flatMap(this::absencesAt)
        .toList();
  }

  private Stream<CaptureGap> absencesAt(Presence.Place place) {
    Long first = presence.firstHeardAfter(place, Times.BEGINNING).orElse(null);
    if (first == null) {
      return Stream.of(absent(place, Range.atLeast(window.start()), "Nothing captures its reads."));
    }
    Duration tolerance = place.host() == null ? BETWEEN_JOBS : RESTART;
    Stream<CaptureGap> later =
        presence.absences(place, Math.max(first, window.start()), window.end(), tolerance).stream()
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

  /** A process that fell silent is not told apart from the absence that began with it. */
  private List<CaptureGap> holesOf(Presence.Place kind, List<CaptureGap> absences) {
    List<SourceView> untidy =
        presence.untidySources(kind, window.start(), MAX_UNTIDY_SOURCES).stream()
            .map(sources::get)
            .toList();
    List<CaptureGap> holes = new ArrayList<>();
    for (SourceView source : untidy) {
      boolean told =
          POLLERS.contains(kind.type())
              || absences.stream()
                  .anyMatch(
                      gap ->
                          kind.type().equals(gap.source())
                              && gap.from().equals(source.lastEventAt()));
      source.gaps().stream()
          .filter(gap -> gap.kind() != Gap.Kind.SILENT || !told)
          .forEach(gap -> holes.add(holeOf(source, gap)));
      if (!told && isBehind(source)) {
        holes.add(
            incomplete(
                source.type(),
                source.host(),
                source.lastEventAt(),
                window.until(),
                "It is still sending what it had spooled."));
      }
      if (source.gapCount() > source.gaps().size()) {
        Instant listedFrom =
            requireNonNullElse(Iterables.getLast(source.gaps()).from(), source.lastEventAt());
        holes.add(
            incomplete(
                source.type(),
                source.host(),
                source.firstEventAt(),
                listedFrom,
                "It has more gaps than are listed."));
      }
    }
    if (untidy.size() == MAX_UNTIDY_SOURCES) {
      holes.add(
          incomplete(
              kind.type(),
              null,
              window.since(),
              Iterables.getLast(untidy).lastEventAt(),
              "Too many of its processes have gaps for all to be checked."));
    }
    return holes;
  }

  private boolean isBehind(SourceView source) {
    return source.state() == SourceView.State.LISTENING
        && source.lastEventAt().isBefore(window.until().minus(RESTART));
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

  private List<CaptureGap> lapses(String cluster) {
    PollGaps polls = new PollGaps(sql);
    List<CaptureGap> lapses = new ArrayList<>();
    for (String type : POLLERS) {
      for (Presence.Place kind : kindsOf(type, cluster)) {
        if (!polls.between(type, kind.cluster(), window.end() - 1, window.end()).isEmpty()) {
          polls
              .lastGood(type, kind.cluster())
              .map(
                  last ->
                      absent(kind, Range.atLeast(last.toEpochMilli()), "No poll has succeeded."))
              .ifPresent(lapses::add);
        }
      }
    }
    return lapses;
  }

  /** What reached the collector, and is not known to the full. */
  private List<CaptureGap> unapplied(String cluster) {
    List<CaptureGap> gaps = new ArrayList<>();
    for (Readings.Partial day : new Readings(sql).partialRuns(cluster, window.start())) {
      gaps.add(
          CaptureGap.of(
              CaptureGap.Kind.INCOMPLETE,
              PARTIAL_RUNS,
              null,
              Range.closed(day.first(), day.last()),
              Window.count(day.runs(), "run") + " may have read more than was captured."));
    }
    Unapplied.deadRunsSince(window.start(), cluster, sql)
        .map(
            time ->
                CaptureGap.of(
                    CaptureGap.Kind.INCOMPLETE,
                    DEAD_LETTERS,
                    null,
                    time,
                    "Some runs could not be applied."))
        .ifPresent(gaps::add);
    if (Unapplied.anyRunWaitsFrom(window.end() - IN_FLIGHT.toMillis(), sql)
        || ReadingProjection.hasBacklogSince(window.horizon() - Window.DAY, sql)) {
      gaps.add(lasting("The catalog is still catching up with the runs in its log."));
    }
    return gaps;
  }

  private CaptureGap lasting(String reason) {
    return CaptureGap.of(
        CaptureGap.Kind.INCOMPLETE, null, null, Range.atLeast(window.start()), reason);
  }
}
