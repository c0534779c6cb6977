package dev.wakeline.spark.query;

/** Bounds the work of tracing one statement's columns. */
final class Budget {
  private static final int MAX_STEPS = 2_000_000;
  private static final int MAX_DEPTH = 4_000;

  /** The plan is too large or too deep. */
  static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Exceeded(String reason) {
      super(reason, null, false, false);
    }
  }

  private long steps;
  private int depth;

  void spend(int count) {
    steps += count;
    if (steps > MAX_STEPS) {
      throw new Exceeded("The plan takes over " + MAX_STEPS + " steps to trace");
    }
  }

  void descend() {
    spend(1);
    if (++depth > MAX_DEPTH) {
      throw new Exceeded("The plan nests over " + MAX_DEPTH + " levels deep");
    }
  }

  void ascend() {
    depth--;
  }
}
