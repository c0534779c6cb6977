package dev.wakeline.detection;

/** A piece of one row's value, or with {@code whole} all of it. */
record Sighting(int row, String text, boolean whole) {
  static Sighting of(Detector.Reading reading, int row, int start, int end) {
    return new Sighting(row, reading.folded().substring(start, end), reading.isAll(start, end));
  }
}
