package dev.wakeline.detection;

/** Where a text holds a value of a class: from the char at {@code start} to before {@code end}. */
public record Span(int start, int end, String dataClass) {}
