package dev.wakeline.collector.columns;

/** A column, in lower case, of whatever stands for a table. */
public record ColumnOf<T>(T table, String column) {}
