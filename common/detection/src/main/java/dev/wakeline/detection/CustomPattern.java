package dev.wakeline.detection;

/** A class of the user's own. {@link Detector#of} refuses a {@code regex} that cannot be used. */
public record CustomPattern(String name, String regex) {}
