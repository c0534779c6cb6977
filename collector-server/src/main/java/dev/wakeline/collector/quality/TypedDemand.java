package dev.wakeline.collector.quality;

import static dev.wakeline.collector.http.Fields.check;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Range;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.OneLine;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a demand from a form or a request. */
final class TypedDemand {
  static final List<String> FIELDS =
      List.of("kind", "columns", "min", "max", "values", "within", "check");

  private static final Pattern LENGTH = Pattern.compile("([1-9]\\d{0,5}) ?([mhd])");
  private static final Duration SHORTEST = Duration.ofMinutes(5);
  private static final Duration LONGEST = Duration.ofDays(400);
  private static final int MAX_KEY_COLUMNS = 16;
  private static final int MAX_VALUES = 200;
  private static final int MAX_LENGTH = 200;

  private TypedDemand() {}

  static Demand from(Fields fields) {
    Demand.Kind kind = fields.choice("kind", Demand.Kind.class);
    List<String> taken =
        switch (kind) {
          case NOT_NULL, UNIQUE -> List.of("columns");
          case RANGE -> List.of("columns", "min", "max");
          case ALLOWED -> List.of("columns", "values");
          case FRESH -> List.of("within");
          case OFF -> List.of("check");
        };
    FIELDS.stream()
        .skip(1)
        .forEach(
            name ->
                check(
                    taken.contains(name) || fields.text(name).isEmpty(),
                    name
                        + ": a rule of the kind "
                        + kind.lowerCase()
                        + " has none. Leave it empty."));
    String min = Strings.emptyToNull(fields.line("min", MAX_LENGTH));
    String max = Strings.emptyToNull(fields.line("max", MAX_LENGTH));
    check(
        kind != Demand.Kind.RANGE || min != null || max != null,
        "Give a range its min, its max or both.");
    return new Demand(
        kind,
        taken.contains("columns") ? columns(kind, fields) : List.of(),
        min,
        max,
        kind == Demand.Kind.ALLOWED ? values(fields) : List.of(),
        kind == Demand.Kind.FRESH ? within(fields.text("within")) : null,
        kind == Demand.Kind.OFF ? fields.choice("check", BuiltIn.class) : null);
  }

  private static List<String> columns(Demand.Kind kind, Fields fields) {
    List<String> columns =
        Splitter.on(',')
            .trimResults()
            .omitEmptyStrings()
            .splitToStream(
                fields.line("columns", MAX_KEY_COLUMNS * MAX_LENGTH).toLowerCase(Locale.ROOT))
            .distinct()
            .sorted()
            .toList();
    boolean key = kind == Demand.Kind.UNIQUE;
    check(
        !columns.isEmpty() && columns.size() <= (key ? MAX_KEY_COLUMNS : 1),
        key
            ? "columns: give from 1 to " + MAX_KEY_COLUMNS + ", with commas between."
            : "columns: give one column.");
    return columns;
  }

  private static List<String> values(Fields fields) {
    List<String> values =
        fields.exact("values").lines().filter(line -> !line.isEmpty()).distinct().sorted().toList();
    check(
        !values.isEmpty()
            && values.size() <= MAX_VALUES
            && values.stream().allMatch(value -> OneLine.fits(value, MAX_LENGTH)),
        "values: give from 1 to %s, each on a line of at most %s characters."
            .formatted(MAX_VALUES, MAX_LENGTH));
    return values;
  }

  private static String within(String typed) {
    check(
        LENGTH.matcher(typed).matches()
            && Range.closed(SHORTEST, LONGEST).contains(lengthOf(typed)),
        "within: give a time from 5m to 400d, such as 90m, 26h or 8d.");
    return typed.replace(" ", "");
  }

  static Duration lengthOf(String text) {
    long number = Long.parseLong(text.substring(0, text.length() - 1).strip());
    return text.endsWith("d")
        ? Duration.ofDays(number)
        : text.endsWith("h") ? Duration.ofHours(number) : Duration.ofMinutes(number);
  }
}
