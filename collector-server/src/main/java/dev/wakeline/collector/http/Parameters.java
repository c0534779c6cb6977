package dev.wakeline.collector.http;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A request's query parameters. A bad one is refused by name; an empty one counts as absent. */
public final class Parameters {
  private final Function<String, @Nullable String> values;

  public Parameters(Context context) {
    this(context::queryParam);
  }

  private Parameters(Function<String, @Nullable String> values) {
    this.values = values;
  }

  /** The fields of a posted form, and then the query's. */
  public static Parameters withForm(Context context) {
    return new Parameters(
        name ->
            context.formParam(name) == null ? context.queryParam(name) : context.formParam(name));
  }

  /** The fields of a posted JSON object, which may have only these names, and then the query's. */
  public static Parameters withJson(Context context, List<String> names) {
    Fields fields = Fields.ofJson(context.body(), names);
    return new Parameters(
        name -> names.contains(name) ? fields.exact(name) : context.queryParam(name));
  }

  public Optional<String> optional(String name) {
    return Optional.ofNullable(values.apply(name))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** The parser rejects a value with an IllegalArgumentException that says why. */
  public <T> Optional<T> optional(String name, Function<String, T> parser) {
    try {
      return optional(name).map(parser);
    } catch (IllegalArgumentException e) {
      throw Problem.badRequest(name + ": " + e.getMessage());
    }
  }

  public <T> T required(String name, Function<String, T> parser) {
    return optional(name, parser)
        .orElseThrow(() -> Problem.badRequest("The parameter " + name + " is needed."));
  }

  public int number(String name, int fallback, int max) {
    return number(name, max).orElse(fallback);
  }

  public Optional<Integer> number(String name, int max) {
    return optional(
        name,
        value -> {
          Integer number = Ints.tryParse(value);
          if (number == null || number < 1 || number > max) {
            throw new IllegalArgumentException("give a whole number from 1 to " + max + ".");
          }
          return number;
        });
  }

  public boolean flag(String name) {
    return choice(name, Flag.FALSE) == Flag.TRUE;
  }

  public <E extends Enum<E>> E choice(String name, E fallback) {
    List<E> choices = List.of(fallback.getDeclaringClass().getEnumConstants());
    return optional(
            name,
            value ->
                choices.stream()
                    .filter(choice -> Ascii.equalsIgnoreCase(choice.name(), value))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            new IllegalArgumentException(
                                "give one of " + Ascii.toLowerCase(choices.toString()) + ".")))
        .orElse(fallback);
  }

  /** An ISO instant, or a date, which stands for the end of that day in UTC. */
  public Optional<Instant> instant(String name) {
    return optional(
        name,
        value -> {
          try {
            Instant instant =
                value.contains("T")
                    ? OffsetDateTime.parse(value).toInstant()
                    : LocalDate.parse(value).atTime(LocalTime.MAX).toInstant(ZoneOffset.UTC);
            return Instant.ofEpochMilli(instant.toEpochMilli());
          } catch (DateTimeParseException | ArithmeticException e) {
            throw new IllegalArgumentException(
                "give a date such as 2026-03-09 or a time such as 2026-03-09T10:00:00Z.", e);
          }
        });
  }

  /** The same, but a date stands for the start of that day. */
  public Optional<Instant> start(String name) {
    boolean date = optional(name).filter(text -> !text.contains("T")).isPresent();
    return instant(name).map(time -> date ? time.truncatedTo(ChronoUnit.DAYS) : time);
  }

  private enum Flag {
    TRUE,
    FALSE
  }
}
