package dev.wakeline.sql;

/** A top-level column, in lower case, of a table or view that a statement names. */
public record SourceColumn(TableName table, String column) {}
