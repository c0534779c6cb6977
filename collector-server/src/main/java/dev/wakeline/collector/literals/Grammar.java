package dev.wakeline.collector.literals;

import com.google.common.base.Splitter;
import java.util.Set;

/** The words by which a literal's place is told. A word that is missing here hides more. */
final class Grammar {
  /** Within an expression, these name no column. */
  static final Set<String> KEYWORDS =
      words(
          """
          all and any anti array as asc between both by case cross current current_date
          current_timestamp current_user date day days desc distinct div else end escape exists
          false first following full hour hours ilike in inner interval is last leading left like
          matched minute minutes month months natural not null nulls or outer over preceding range
          regexp right rlike row rows second seconds select semi some then timestamp trailing true
          unbounded week weeks when year years""");

  /** A bracket after one of these is no function's. */
  static final Set<String> BEFORE_A_GROUP =
      words("and between by case else having not on or select set then when where");

  /** These may end an expression, and so stand before its alias. */
  static final Set<String> ENDINGS =
      words(") ] end null true false current_date current_timestamp");

  /** The literal after one of these describes storage or a span of time, and is no row's value. */
  static final Set<String> BEFORE_A_SETTING =
      words(
          """
          by comment directory escape inpath inputformat interval limit location offset
          outputformat serde""");

  static final Set<String> AFTER_A_SETTING = words("buckets following percent preceding rows");

  /** So do all in the brackets after one of these. */
  static final Set<String> BEFORE_SETTINGS =
      words(
          """
          char dbproperties dec decimal numeric options serdeproperties tablesample tblproperties
          varchar varchar2""");

  /** A small number after their first argument is a position or a length. */
  static final Set<String> TAKE_POSITIONS =
      words(
          """
          bround left lpad mask_first_n mask_last_n mask_show_first_n mask_show_last_n
          regexp_extract right round rpad sha2 split_part substr substring substring_index""");

  static final Set<String> SET_OPERATORS = words("except intersect minus union");

  private static final Set<String> CLAUSES = words("from group having limit order union where");

  private Grammar() {}

  static boolean mayFollowAValue(String word) {
    return KEYWORDS.contains(word) || CLAUSES.contains(word);
  }

  private static Set<String> words(String text) {
    return Set.copyOf(Splitter.onPattern("\\s+").splitToList(text));
  }
}
