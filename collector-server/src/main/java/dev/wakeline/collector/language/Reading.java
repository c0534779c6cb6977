package dev.wakeline.collector.language;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One way to put a text into Chinese.
 *
 * @param explained how many of the text's characters are the phrasebook's own words
 */
public record Reading(List<Piece> pieces, int explained) {
  /** A stretch of the result. It is English where nothing is known for it. */
  public record Piece(String text, boolean english) {}

  static Reading of(String text, int explained) {
    return new Reading(List.of(new Piece(text, false)), explained);
  }

  static Reading unknown(String text) {
    return new Reading(List.of(new Piece(text, true)), 0);
  }

  /** The one that explains most, and of equals the first. */
  static Optional<Reading> best(List<Reading> readings) {
    return readings.isEmpty()
        ? Optional.empty()
        : Optional.of(Collections.max(readings, Comparator.comparingInt(Reading::explained)));
  }

  Reading then(Reading next) {
    return new Reading(
        Stream.concat(pieces.stream(), next.pieces.stream()).toList(), explained + next.explained);
  }

  public String text() {
    return pieces.stream().map(Piece::text).collect(joining());
  }
}
