package dev.wakeline.collector.columns;

import java.util.List;

/**
 * Two tables, perhaps the same one, and the columns whose unchanged values a query requires to be
 * equal.
 *
 * @param <T> what stands for a table
 * @param partial whether a further condition ties the two, such as a range or a computed key
 */
public record Join<T>(T left, T right, List<Key> keys, boolean partial) {
  /** A column of each, in lower case. */
  public record Key(String left, String right) {
    public Key turned() {
      return new Key(/* left= */ right, /* right= */ left);
    }
  }

  public Join<T> turned() {
    return new Join<>(
        /* left= */ right, /* right= */ left, keys.stream().map(Key::turned).toList(), partial);
  }
}
