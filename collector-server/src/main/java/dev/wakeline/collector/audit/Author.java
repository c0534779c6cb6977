package dev.wakeline.collector.audit;

/** Who did something, proved by what, and from which machine. */
public record Author(String person, String via, String address) {}
