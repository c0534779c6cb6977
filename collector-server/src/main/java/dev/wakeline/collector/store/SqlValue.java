package dev.wakeline.collector.store;

/** An identifier that is stored as one number or string. */
public interface SqlValue {
  Object sqlValue();
}
