package dev.wakeline.spark.query;

/**
 * The turns that lead from the top of a plan to a node. It tells apart two readings of one table,
 * even where they share their nodes, as those of a CTE do.
 */
final class Way {
  static final Way TOP = new Way("");

  private static final char ALTERNATIVE = 'a';
  private static final char SIDE = 's';
  private static final char SUBQUERY = 'q';
  private static final char END = 'e';
  private static final int CHARS_PER_STEP = 8;

  /** Two characters a turn: its kind and its number. */
  private final String turns;

  private Way(String turns) {
    this.turns = turns;
  }

  /** Into a branch of a union, whose rows never meet those of the others. */
  Way alternative(int number) {
    return turn(ALTERNATIVE, number);
  }

  Way side(int number) {
    return turn(SIDE, number);
  }

  Way subquery(int number) {
    return turn(SUBQUERY, number);
  }

  /** To an input, beyond which no way leads. */
  Way end() {
    return turn(END, 0);
  }

  /** The steps that it takes to copy or compare it. */
  int cost() {
    return 1 + turns.length() / CHARS_PER_STEP;
  }

  boolean leadsTo(Way other) {
    return other.turns.startsWith(turns);
  }

  /** Whether the rows here come from there, as they do not from a condition's subquery. */
  boolean feedsOn(Way other) {
    return leadsTo(other) && !other.turns.startsWith(String.valueOf(SUBQUERY), turns.length());
  }

  /** Whether rows from here are paired with rows from there. */
  boolean meets(Way other) {
    for (int i = 0; i < Math.min(turns.length(), other.turns.length()); i += 2) {
      if (!turns.regionMatches(i, other.turns, i, 2)) {
        return turns.charAt(i) != ALTERNATIVE || other.turns.charAt(i) != ALTERNATIVE;
      }
    }
    return false;
  }

  private Way turn(char kind, int number) {
    return new Way(turns + kind + (char) number);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Way && turns.equals(((Way) other).turns);
  }

  @Override
  public int hashCode() {
    return turns.hashCode();
  }
}
