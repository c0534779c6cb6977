package dev.wakeline.sql.tree;

/** How much a statement may ask for. None depends on a clock or on the machine. */
public final class Limits {
  public static final int CHARACTERS = 4_000_000;
  public static final int TOKENS = 1_500_000;

  /** Brackets and CASE expressions inside one another. */
  public static final int NESTING = 500;

  /** Anything that rests on another of its kind, such as a CTE that reads the one before. */
  public static final int DEPTH = 5_000;

  public static final int COLUMNS = 50_000;

  /** A step is about one column looked at or copied. */
  public static final long RESOLVING_STEPS = 30_000_000;

  private Limits() {}
}
