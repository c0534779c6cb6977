package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.Cadence;
import dev.wakeline.collector.growth.Growth;
import dev.wakeline.collector.growth.ReadyTimes;
import dev.wakeline.collector.growth.Step;
import dev.wakeline.collector.growth.UsualRows;
import dev.wakeline.collector.runs.Transferred;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Words a table's growth, the same on the pages and on the command line. */
public final class GrowthWords {
  private static final long DAY = Duration.ofDays(1).toMillis();

  private GrowthWords() {}

  /** What its number of rows is. */
  public static String basis(Batch batch) {
    if (batch.basis() == Batch.Basis.MEASURED) {
      return batch.partition() == null ? "in the table then" : "now in the partition";
    } else if (batch.basis() == Batch.Basis.WRITTEN) {
      return "written by runs";
    }
    return batch.missing() ? "no write seen" : "not counted";
  }

  /** Empty unless there is something to say. */
  public static String remark(Batch batch) {
    if (batch.level() == null) {
      return batch.complete() || batch.missing() ? "" : "so far";
    }
    return batch.level() == Batch.Level.USUAL ? "" : batch.level().lowerCase();
  }

  public static String weekday(LocalDate day) {
    return day.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.ENGLISH);
  }

  public static String readyHeading(Cadence cadence) {
    return switch (cadence) {
      case HOURS -> "Ready after its hour";
      case SHORT_TURNS -> "Ready after its turn";
      case MONTHS, DAYS, TURNS -> "Ready at";
    };
  }

  public static String ready(long afterMillis, Cadence cadence) {
    return cadence.byTheClock() ? clock(afterMillis) : length(afterMillis);
  }

  /** Such as 02:30, or "02:30 +1d" on the day after. */
  public static String clock(long sinceMidnight) {
    long days = Math.floorDiv(sinceMidnight, DAY);
    LocalTime time =
        LocalTime.MIDNIGHT.plus(sinceMidnight, ChronoUnit.MILLIS).truncatedTo(ChronoUnit.MINUTES);
    return time + (days == 0 ? "" : String.format(Locale.ROOT, " %+dd", days));
  }

  static String local(Instant time, ZoneId zone) {
    return LocalDateTime.ofInstant(time, zone)
        .truncatedTo(ChronoUnit.MINUTES)
        .toString()
        .replace('T', ' ');
  }

  static String length(long millis) {
    return millis == 0 ? "0" : Durations.inWords(millis).replaceAll(" 0 \\w+$|\\.0(?= )", "");
  }

  /** Which of its batches stands on a day. Empty for that day's own. */
  public static String lag(ReadyTimes.Line line) {
    int days = Math.abs(line.lagDays());
    return days == 0
        ? ""
        : "data of "
            + (days == 1 ? "the day" : days + " days")
            + (line.lagDays() > 0 ? " before" : " after");
  }

  /** Empty for an input of which one batch was read by its name. */
  public static String reading(Step.Input input) {
    if (input.batchesRead() > 1) {
      return "one of %s read%s"
          .formatted(
              Words.number(input.batchesRead()),
              input.rowsInAll() == null
                  ? ""
                  : ", with " + Words.count(input.rowsInAll(), "row") + " in all");
    }
    return input.byTime() ? "the run named no partition; this was the one due" : "";
  }

  public static String name(Step step) {
    return step.urn().label() + " " + step.batch().label();
  }

  /** None unless the batch in question falls short. */
  public static List<String> findings(Growth growth) {
    List<Step> trail = growth.trail();
    if (trail.isEmpty() || !trail.get(0).batch().fallsShort()) {
      return List.of();
    }
    Step first = trail.get(trail.size() - 1);
    List<String> sentences =
        new ArrayList<>(
            List.of(name(trail.get(0)) + " has " + shortfall(trail.get(0).batch()) + "."));
    if (trail.size() > 1) {
      sentences.add(
          "The drop first appears in %s, which had %s when it was read."
              .formatted(name(first), shortfall(first.batch())));
    }
    Transferred records = first.batch().transfer();
    if (records != null) {
      sentences.add(
          "Its job read %s, wrote %s, and skipped %s as dirty%s."
              .formatted(
                  Words.count(records.recordsRead(), "record"),
                  requireNonNullElse(
                      ShownRun.number(records.recordsWritten()), "an unknown number"),
                  Words.number(records.recordsDirty()),
                  records.recordsFiltered() == 0
                      ? ""
                      : " and " + Words.number(records.recordsFiltered()) + " by a filter"));
    } else if (!first.batch().missing()) {
      sentences.add(beyond(first));
    }
    if (growth.trailCut()) {
      sentences.add("There are too many inputs to look at them all, so it may begin elsewhere.");
    }
    return sentences;
  }

  private static String shortfall(Batch batch) {
    UsualRows usual = batch.usual();
    return (batch.rows() == null ? "no captured write" : Words.count(batch.rows(), "row"))
        + (usual == null
            ? ""
            : " (usually %s, by %s)".formatted(Words.number(usual.rows()), usual.inWords()));
  }

  private static String beyond(Step step) {
    List<String> unjudged =
        step.inputs().stream()
            .filter(input -> input.batch() == null || input.batch().level() == null)
            .map(input -> input.urn().label())
            .toList();
    if (step.inputCount() == 0) {
      return "No input of it is captured.";
    } else if (!unjudged.isEmpty()) {
      return "It may come from further up: too little is known of the rows of "
          + String.join(", ", unjudged)
          + ".";
    }
    return "No drop is seen in its inputs, so look at its own run.";
  }
}
