package dev.wakeline.collector.runs;

import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.SqlValue;

/** A run in the store. It is made from the engine's id. */
public record RunKey(long key) implements SqlValue {
  public static RunKey of(String runId) {
    return new RunKey(Keys.of(runId));
  }

  static RunKey read(Row row) {
    return new RunKey(row.number());
  }

  @Override
  public Object sqlValue() {
    return key;
  }
}
