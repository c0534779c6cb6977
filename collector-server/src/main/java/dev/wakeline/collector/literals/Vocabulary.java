package dev.wakeline.collector.literals;

import java.util.List;
import java.util.Set;

/**
 * The columns that a text may name, in lower case.
 *
 * @param guarded whether any of its tables has a label, or may have
 * @param plain known columns with no label
 * @param partitionKeys those of the plain ones that are partition columns
 * @param writesLabelled whether it writes a table that has a label
 * @param filled the columns that its rows go into, in order; none if that is not known
 * @param indirect whether it may reach a labelled column without naming it
 */
record Vocabulary(
    boolean guarded,
    Set<String> labelled,
    Set<String> plain,
    Set<String> partitionKeys,
    boolean writesLabelled,
    List<String> filled,
    boolean indirect) {

  static final Vocabulary UNGUARDED =
      new Vocabulary(false, Set.of(), Set.of(), Set.of(), false, List.of(), false);

  /** Of a text whose tables are not known, in a catalog that has labels. */
  static final Vocabulary UNKNOWN =
      new Vocabulary(true, Set.of(), Set.of(), Set.of(), true, List.of(), true);

  boolean isColumn(String name) {
    return labelled.contains(name) || plain.contains(name);
  }
}
