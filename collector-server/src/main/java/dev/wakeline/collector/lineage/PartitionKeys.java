package dev.wakeline.collector.lineage;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The partitions src=web and src=app are two jobs' work; dt=0309 and dt=0310 are one's. */
public final class PartitionKeys {
  private static final Pattern TIME_KEY =
      Pattern.compile(
          "(?i)(.*_)?(p?dt|p?ds|pt|ts|y|yr|m|mm|mon|d|dd|h|hh|hr|min|minute)"
              + "|.*(date|day|time|hour|week|month|quarter|year|period).*");
  private static final Pattern TIME_VALUE = Pattern.compile("(19|20)\\d\\d|\\d{6}");

  private static final Pattern WHOLE_DATE = Pattern.compile("=(19|20)\\d\\d-\\d\\d-\\d\\d");

  /** From the year down to the hour, with or without anything between them. */
  private static final Pattern TIME =
      Pattern.compile(
          "((?:19|20)\\d\\d)(?:\\D?(\\d\\d?)(?:\\D?(\\d\\d?)(?:\\D?(\\d\\d?)(?:\\D?\\d\\d){0,2})?)?)?(?!\\d)");

  /** A partition that is dated further ahead, as dt=2099-12-31 is, stands for no time. */
  static final long MAX_LEAD_MILLIS = Duration.ofDays(2).toMillis();

  private PartitionKeys() {}

  /** Taken as UTC. It serves only to put one job's partitions in order. */
  public static Optional<Long> latestTime(List<String> partitions, long writtenAt) {
    return partitions.stream()
        .flatMap(partition -> timeOf(partition).stream())
        .filter(time -> time <= writtenAt + MAX_LEAD_MILLIS)
        .max(Comparator.naturalOrder());
  }

  /** The time that its name tells, taken as UTC. */
  public static Optional<Long> timeOf(String partition) {
    Matcher time =
        TIME.matcher(
            Splitter.on('/')
                .splitToStream(partition)
                .filter(part -> hasTimeKey(part) || WHOLE_DATE.matcher(part).find())
                .map(part -> part.substring(part.indexOf('=') + 1))
                .collect(joining("/")));
    if (!time.lookingAt()) {
      return Optional.empty();
    }
    IntBinaryOperator field =
        (group, usual) -> time.group(group) == null ? usual : Integer.parseInt(time.group(group));
    try {
      return Optional.of(
          LocalDate.of(field.applyAsInt(1, 0), field.applyAsInt(2, 1), field.applyAsInt(3, 1))
              .atTime(field.applyAsInt(4, 0), 0)
              .toInstant(ZoneOffset.UTC)
              .toEpochMilli());
    } catch (DateTimeException noDate) {
      return Optional.empty();
    }
  }

  /** The key=value parts of a partition's name that do not tell a time. */
  static List<String> undated(String partition) {
    return Splitter.on('/')
        .omitEmptyStrings()
        .splitToStream(partition)
        .filter(part -> !isDated(part))
        .toList();
  }

  private static boolean isDated(String part) {
    return hasTimeKey(part) || TIME_VALUE.matcher(part.substring(part.indexOf('=') + 1)).find();
  }

  private static boolean hasTimeKey(String part) {
    return TIME_KEY.matcher(part.substring(0, Math.max(0, part.indexOf('=')))).matches();
  }
}
