package dev.wakeline.collector.readers;

import static com.google.common.base.Preconditions.checkArgument;

import dev.wakeline.collector.store.Times;
import java.util.Comparator;

/** A place in a history. The natural order is the history's: the newest first. */
record Position(long time, long key) implements Comparable<Position> {
  static final Position TOP = new Position(Times.FOREVER, Long.MAX_VALUE);

  private static final Comparator<Position> NEWEST_FIRST =
      Comparator.comparingLong(Position::time).thenComparingLong(Position::key).reversed();

  static Position parse(String cursor) {
    int dot = cursor.indexOf('.');
    checkArgument(dot > 0);
    return new Position(
        Long.parseLong(cursor.substring(0, dot)), Long.parseLong(cursor.substring(dot + 1)));
  }

  String cursor() {
    return time + "." + key;
  }

  @Override
  public int compareTo(Position other) {
    return NEWEST_FIRST.compare(this, other);
  }
}
