package dev.wakeline.collector.work;

/** Someone who answers for a table or a job. */
public record Contact(String name, String role) {}
