package dev.wakeline.collector.identity;

/** Between these times, a table's name or the paths under a location may have a new meaning. */
public record Rebinding(Urn name, long since, long until) {}
