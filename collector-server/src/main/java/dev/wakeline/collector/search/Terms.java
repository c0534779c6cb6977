package dev.wakeline.collector.search;

import dev.wakeline.collector.store.Keys;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The terms under which entries are indexed. A text has one for each run of up to three characters,
 * or up to two in Chinese. So any part of any word can be looked up, with no dictionary of words.
 * An entry that has all the terms of a longer word may still lack the word, and is checked.
 *
 * <p>Folded text has no full-width ASCII, which leaves those characters free: as marks of a term's
 * sort, and in place of punctuation, at which the database would split a term.
 */
final class Terms {
  static final String ANYWHERE = "";
  static final String IN_HEADING = "Ｈ";

  private static final String WHOLE = "Ｗ";
  private static final int LONGEST = 3;
  private static final int LONGEST_IDEOGRAPHIC = 2;

  private Terms() {}

  /** Takes folded text. */
  static Set<String> ofText(String mark, String text) {
    Set<String> terms = new HashSet<>();
    for (String word : new HashSet<>(Passage.wordsOf(text))) {
      int[] chars = plain(word);
      for (int start = 0; start < chars.length; start++) {
        for (int length = longestAt(chars, start); length > 0; length--) {
          terms.add(mark.concat(new String(chars, start, length)));
        }
      }
    }
    return terms;
  }

  /** The fewest that overlap: those that any text with these folded words has. */
  static Set<String> ofQuery(String mark, Collection<String> words) {
    Set<String> terms = new LinkedHashSet<>();
    for (String word : words) {
      int[] chars = plain(word);
      for (int start = 0, covered = 0; covered < chars.length; start++) {
        int length = longestAt(chars, start);
        if (start + length > covered) {
          terms.add(mark.concat(new String(chars, start, length)));
          covered = start + length;
        }
      }
    }
    return terms;
  }

  /** Whether the folded word is short enough to be a term by itself. */
  static boolean isOne(String word) {
    int[] chars = plain(word);
    return longestAt(chars, 0) == chars.length;
  }

  /** For a name as a whole. "Refund rate" and refund_rate are one name. */
  static String ofName(String name) {
    List<String> words = Passage.wordsOf(Folding.fold(name));
    return whole(Keys.of(String.join("_", words)));
  }

  static String whole(long key) {
    return WHOLE + Keys.hex(key);
  }

  private static int longestAt(int[] chars, int start) {
    int length = Math.min(LONGEST, chars.length - start);
    for (int at = start; at < start + length; at++) {
      if (Folding.isIdeographic(chars[at]) && !isStandIn(chars[at])) {
        return Math.min(length, LONGEST_IDEOGRAPHIC);
      }
    }
    return length;
  }

  private static int[] plain(String word) {
    return word.codePoints()
        .map(
            one ->
                one <= '~' && !Character.isLetterOrDigit(one) ? one + Folding.TO_FULL_WIDTH : one)
        .toArray();
  }

  private static boolean isStandIn(int codePoint) {
    return codePoint >= '！' && codePoint <= '～';
  }
}
