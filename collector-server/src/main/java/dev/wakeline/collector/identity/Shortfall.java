package dev.wakeline.collector.identity;

/**
 * How much of what the catalog had a listing lacks. An account that has lost its grants, or an
 * empty replica, looks just like a mass drop.
 *
 * @param oneShelf whether all that it lacks was one database or folder, of which nothing is left
 */
record Shortfall(int listed, int missing, boolean oneShelf) {
  private static final int A_HANDFUL = 5;
  private static final int FEW = 20;
  private static final int MANY = 1000;

  boolean isSuspicious() {
    if (listed == 0) {
      return missing > A_HANDFUL;
    }
    if (oneShelf) {
      return missing > Math.max(MANY, listed);
    }
    return missing > FEW && (missing > listed || (missing > MANY && missing > listed / 4));
  }
}
