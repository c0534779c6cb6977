package dev.wakeline.collector.identity;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Edit;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What someone has said of names, as they typed it.
 *
 * @param id 0 until it is saved
 * @param from one pattern on each line
 * @param to null for a rule on letter case
 * @param date for a move, runs that begin after it mean whatever took the old address; for shards,
 *     runs are expected to read them from then on
 */
public record IdentityRule(
    long id, Kind kind, String from, @Nullable String to, @Nullable Instant date) {

  /** What it says. */
  public enum Kind {
    /** Each address is another way to write {@code to}. */
    ALIAS,
    /** Each table is one part of the table {@code to}. */
    SHARDS,
    /** What was at the address is now at {@code to}. */
    MOVE,
    /** Each server takes no notice of the letter case of its tables' names. */
    IGNORE_CASE;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** Takes what a person gave. Of a pasted JDBC URL it keeps only the address. */
  public static IdentityRule typed(
      long id, Kind kind, String from, @Nullable String to, @Nullable Instant date) {
    return new IdentityRule(
        id,
        kind,
        from.lines().map(String::strip).map(TypedPlace::withoutJdbc).collect(joining("\n")),
        to == null ? null : TypedPlace.withoutJdbc(to),
        date);
  }

  public IdentityRule withId(long other) {
    return new IdentityRule(other, kind, from, to, date);
  }

  public List<String> patterns() {
    return from.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  public Edit saved() {
    return edit("saved the rule ");
  }

  public Edit removed() {
    return edit("removed the rule ");
  }

  private Edit edit(String done) {
    return new Edit(
        "identity rule " + id,
        done + kind.lowerCase() + " " + from + (to == null ? "" : " → " + to));
  }
}
