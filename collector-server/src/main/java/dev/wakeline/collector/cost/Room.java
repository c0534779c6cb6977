package dev.wakeline.collector.cost;

/**
 * Room that files took up, before its money is rounded.
 *
 * @param smallestUnits NaN if any of it has no price
 */
record Room(double gibMonths, double smallestUnits) {
  static final Room NONE = new Room(0, 0);

  Room plus(Room other) {
    return new Room(gibMonths + other.gibMonths, smallestUnits + other.smallestUnits);
  }
}
