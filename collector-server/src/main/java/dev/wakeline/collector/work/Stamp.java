package dev.wakeline.collector.work;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The month, day or hour that a partition stands for, by its name. Its times are taken as UTC: only
 * their distances matter, so the site's zone cancels out.
 */
public final class Stamp {
  private static final String YEAR = "(?:^|/)[^=/]+=((?:19|20)\\d\\d)";
  private static final Pattern YEAR_KEY = Pattern.compile("(?:\\w+_)?(?:y|yr|yyyy|year)");
  private static final String HOUR_KEY = "/(?:\\w+_)?(?:h|hh|hr|hour)=";

  /** Such as dt=2026-03-09/hr=10, ds=2026030910, month=202603 and year=2026/month=3/day=9. */
  private static final List<Pattern> FORMS =
      Stream.of(
              YEAR + "(\\d\\d)(?:(\\d\\d)(?:(?:[-_T]?|" + HOUR_KEY + ")(\\d\\d?))?)?(?=/|$)",
              YEAR
                  + "(?:[-_.]|/\\w+=)(\\d\\d?)(?:(?:[-_.]|/(?:\\w+_)?(?:d|dd|day)=)(\\d\\d?)(?:(?:[-_T ]|"
                  + HOUR_KEY
                  + ")(\\d\\d?))?)?(?=/|$)")
          .map(Pattern::compile)
          .toList();

  public static final Duration FARTHEST_AHEAD = Duration.ofDays(35);

  private final PartitionName name;
  private final MatchResult match;
  private final LocalDateTime start;

  private Stamp(PartitionName name, MatchResult match, LocalDateTime start) {
    this.name = name;
    this.match = match;
    this.start = start;
  }

  /** Keys that only repeat a part of the date, as in month=202603/dt=20260309, are left out. */
  public static Optional<Stamp> of(PartitionName name) {
    String text = name.toString();
    List<Stamp> all =
        FORMS.stream()
            .flatMap(form -> form.matcher(text).results())
            .flatMap(match -> startOf(match).map(start -> new Stamp(name, match, start)).stream())
            .toList();
    if (all.isEmpty()) {
      return Optional.empty();
    }
    Stamp finest =
        all.stream().reduce((one, other) -> one.holds(other) ? other : one).orElseThrow();
    Set<String> repeats =
        new HashSet<>(Maps.filterValues(name.values(), finest.match.group(1)::equals).keySet());
    repeats.removeIf(key -> !YEAR_KEY.matcher(key).matches());
    all.stream().filter(one -> one.holds(finest)).forEach(one -> repeats.addAll(one.keys()));
    repeats.removeAll(finest.keys());
    return repeats.isEmpty() ? Optional.of(finest) : of(name.without(repeats));
  }

  private boolean holds(Stamp finer) {
    return finer.unit().compareTo(unit()) < 0 && stepsTo(finer.startMillis()) == 0;
  }

  private static Optional<LocalDateTime> startOf(MatchResult match) {
    try {
      return Optional.of(
          LocalDateTime.of(
              number(match, 1, 0),
              number(match, 2, 1),
              number(match, 3, 1),
              number(match, 4, 0),
              0));
    } catch (DateTimeException anotherNumber) {
      return Optional.empty();
    }
  }

  private static int number(MatchResult match, int group, int absent) {
    return match.group(group) == null ? absent : Integer.parseInt(match.group(group));
  }

  /** A partition from much further ahead than its run, such as 2099-12-31, is only a marker. */
  public boolean isDateFor(Work work) {
    return startMillis() < work.startedAt() + FARTHEST_AHEAD.toMillis();
  }

  public PartitionName name() {
    return name;
  }

  /** The keys that tell the time. */
  public Set<String> keys() {
    return PartitionName.of(match.group()).keys();
  }

  public ChronoUnit unit() {
    if (match.group(4) != null) {
      return ChronoUnit.HOURS;
    }
    return match.group(3) == null ? ChronoUnit.MONTHS : ChronoUnit.DAYS;
  }

  public long startMillis() {
    return start.toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  public long endMillis() {
    return start.plus(1, unit()).toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  /** How many of its units on lies the one that holds the time. */
  public long stepsTo(long millis) {
    LocalDateTime time = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
    long steps = unit().between(start, time);
    return start.plus(steps, unit()).isAfter(time) ? steps - 1 : steps;
  }

  /** The partition so many units later, spelt alike. */
  public Stamp plus(long steps) {
    LocalDateTime time = start.plus(steps, unit());
    int[] fields = {time.getYear(), time.getMonthValue(), time.getDayOfMonth(), time.getHour()};
    boolean unpadded =
        IntStream.rangeClosed(2, 4).anyMatch(group -> match.end(group) - match.start(group) == 1);
    StringBuilder text = new StringBuilder(name.toString());
    for (int group = 4; group > 0; group--) {
      String old = match.group(group);
      if (old != null) {
        // In year=2026/month=3/day=10 the month shows how the ninth would be spelt.
        boolean bare = old.length() == 1 || (unpadded && !old.startsWith("0"));
        text.replace(
            match.start(group),
            match.end(group),
            Strings.padStart(Integer.toString(fields[group - 1]), bare ? 1 : 2, '0'));
      }
    }
    return of(PartitionName.of(text.toString())).orElse(this);
  }
}
