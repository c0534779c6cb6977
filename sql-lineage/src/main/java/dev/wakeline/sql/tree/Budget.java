package dev.wakeline.sql.tree;

import java.util.function.Supplier;

/** Counts work and depth, and refuses the statement when either runs out. */
public final class Budget {
  private final String activity;
  private long stepsLeft;
  private int depth;
  private int offset;

  public Budget(String activity, long steps) {
    this.activity = activity;
    this.stepsLeft = steps;
  }

  /** Notes where the work is, for the refusal. */
  public void at(int offset) {
    this.offset = offset;
  }

  public void spend(long steps) {
    stepsLeft -= steps;
    if (stepsLeft < 0) {
      throw Refusal.limit("the statement takes too much work to " + activity, offset);
    }
  }

  public <T> T deeper(Supplier<T> work) {
    descend();
    try {
      return work.get();
    } finally {
      ascend();
    }
  }

  public void descend() {
    if (++depth > Limits.DEPTH) {
      throw Refusal.limit("the statement is more than " + Limits.DEPTH + " levels deep", offset);
    }
  }

  public void ascend() {
    depth--;
  }
}
