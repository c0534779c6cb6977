package dev.wakeline.collector.ranger;

/** Which of our policies one is: its source's kind, and its key there. */
public record PolicyKey(String kind, String key) {}
