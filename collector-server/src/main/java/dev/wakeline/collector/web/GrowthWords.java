package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.Cadence;
import dev.wakeline.collector.growth.Growth;
import dev.wakeline.collector.growth.ReadyTimes;
import dev.wakeline.collector.growth.Step;
import dev.wakeline.collector.growth.UsualRows;
import dev.wakeline.collector.language.Language;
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
      return batch.partition() == null
          ? Say.text("in the table then")
          : Say.text("now in the partition");
    } else if (batch.basis() == Batch.Basis.WRITTEN) {
      return Say.text("written by runs");
    }
    return batch.missing() ? Say.text("no write seen") : Say.text("not counted");
  }

  /** Empty unless there is something to say. */
  public static String remark(Batch batch) {
    if (batch.level() == null) {
      return batch.complete() || batch.missing() ? "" : Say.text("so far");
    }
    return switch (batch.level()) {
      case LOW -> Say.text("low||rows");
      case USUAL -> "";
      case HIGH -> Say.text("high||rows");
    };
  }

  public static String weekday(LocalDate day) {
    return day.getDayOfWeek().getDisplayName(TextStyle.SHORT, locale());
  }

  static Locale locale() {
    return Visit.language() == Language.CHINESE ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH;
  }

  public static String readyHeading(Cadence cadence) {
    return switch (cadence) {
      case HOURS -> Say.text("Ready after its hour");
      case SHORT_TURNS -> Say.text("Ready after its turn");
      case MONTHS, DAYS, TURNS -> Say.text("Ready at");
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
    return millis == 0 ? "0" : Durations.inWords(millis).replaceAll(" 0 \\p{L}+$|\\.0(?= )", "");
  }

  /** Which of its batches stands on a day. Empty for that day's own. */
  public static String lag(ReadyTimes.Line line) {
    int days = line.lagDays();
    return switch (days) {
      case 0 -> "";
      case 1 -> Say.text("data of the day before");
      case -1 -> Say.text("data of the day after");
      default ->
          days > 0
              ? Say.text("data of {0} days before", days)
              : Say.text("data of {0} days after", -days);
    };
  }

  /** Empty for an input of which one batch was read by its name. */
  public static String reading(Step.Input input) {
    if (input.batchesRead() > 1) {
      String read = Words.number(input.batchesRead());
      return input.rowsInAll() == null
          ? Say.text("one of {0} read", read)
          : Say.text(
              "one of {0} read, with {1} in all", read, Words.count(input.rowsInAll(), "row"));
    }
    return input.byTime() ? Say.text("the run named no partition; this was the one due") : "";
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
            List.of(
                Say.text(
                    "{0} has {1}.||rows", name(trail.get(0)), shortfall(trail.get(0).batch()))));
    if (trail.size() > 1) {
      sentences.add(
          Say.text(
              "The drop first appears in {0}, which had {1} when it was read.",
              name(first), shortfall(first.batch())));
    }
    Transferred records = first.batch().transfer();
    if (records != null) {
      sentences.add(inWords(records));
    } else if (!first.batch().missing()) {
      sentences.add(beyond(first));
    }
    if (growth.trailCut()) {
      sentences.add(
          Say.text("There are too many inputs to look at them all, so it may begin elsewhere."));
    }
    return sentences;
  }

  private static String inWords(Transferred records) {
    String read = Words.count(records.recordsRead(), "record");
    String written =
        requireNonNullElse(
            ShownRun.number(records.recordsWritten()), Say.text("an unknown number"));
    String dirty = Words.number(records.recordsDirty());
    return records.recordsFiltered() == 0
        ? Say.text("Its job read {0}, wrote {1}, and skipped {2} as dirty.", read, written, dirty)
        : Say.text(
            "Its job read {0}, wrote {1}, and skipped {2} as dirty and {3} by a filter.",
            read, written, dirty, Words.number(records.recordsFiltered()));
  }

  private static String shortfall(Batch batch) {
    UsualRows usual = batch.usual();
    String rows =
        batch.rows() == null ? Say.text("no captured write") : Words.count(batch.rows(), "row");
    return usual == null
        ? rows
        : Say.text(
            "{0} (usually {1}, by {2})",
            rows, Words.number(usual.rows()), Say.toldAsText(usual.inWords()));
  }

  private static String beyond(Step step) {
    List<String> unjudged =
        step.inputs().stream()
            .filter(input -> input.batch() == null || input.batch().level() == null)
            .map(input -> input.urn().label())
            .toList();
    if (step.inputCount() == 0) {
      return Say.text("No input of it is captured.");
    } else if (!unjudged.isEmpty()) {
      return Say.text(
          "It may come from further up: too little is known of the rows of {0}.",
          String.join(", ", unjudged));
    }
    return Say.text("No drop is seen in its inputs, so look at its own run.");
  }
}
