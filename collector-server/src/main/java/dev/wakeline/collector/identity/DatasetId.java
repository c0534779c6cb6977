package dev.wakeline.collector.identity;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.SqlValue;
import java.util.HexFormat;

/** Names a dataset through renames and swaps. It is made from the name that it was born with. */
public record DatasetId(long key) implements Comparable<DatasetId>, SqlValue {
  /** The dataset that began as the {@code ordinal}th table to bear the name, counting from 0. */
  static DatasetId bornAs(Urn name, int ordinal) {
    return new DatasetId(Keys.of(name.toString(), Integer.toString(ordinal)));
  }

  public static DatasetId read(Row row) {
    return new DatasetId(row.number());
  }

  @JsonCreator
  public static DatasetId parse(String hex) {
    return new DatasetId(HexFormat.fromHexDigitsToLong(hex));
  }

  @Override
  public Object sqlValue() {
    return key;
  }

  @Override
  public int compareTo(DatasetId other) {
    return Long.compare(key, other.key);
  }

  @JsonValue
  @Override
  public String toString() {
    return Keys.hex(key);
  }
}
