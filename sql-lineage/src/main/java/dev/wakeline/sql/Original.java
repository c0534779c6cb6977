package dev.wakeline.sql;

/**
 * A stored column whose values arrive somewhere unchanged.
 *
 * @param mention tells apart the places in one statement that read the same table
 */
public record Original(int mention, SourceColumn column) {}
