package dev.wakeline.collector.identity;

/** From {@code since} to just before {@code until}, some files went by this table name. */
public record Stay(Urn name, long since, long until) {}
