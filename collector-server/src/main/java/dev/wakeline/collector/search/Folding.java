package dev.wakeline.collector.search;

/** What search overlooks: letter case, and the full width in which Chinese keyboards type. */
final class Folding {
  /** How far the full-width form of an ASCII character lies above it. */
  static final int TO_FULL_WIDTH = '！' - '!';

  private static final int FIRST_IDEOGRAPH = 0x2E80;

  /** A search folds megabytes of text, and a table is the quickest way. */
  private static final char[] FOLDED = foldEveryCharacter();

  private Folding() {}

  /** Each character keeps its position, so what is found here can be marked in the original. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int at = 0; at < chars.length; at++) {
      chars[at] = FOLDED[chars[at]];
    }
    return new String(chars);
  }

  private static char[] foldEveryCharacter() {
    char[] folded = new char[Character.MAX_VALUE + 1];
    for (int one = 0; one < folded.length; one++) {
      int narrow = one >= '！' && one <= '～' ? one - TO_FULL_WIDTH : one;
      folded[one] = (char) (isIdeographic(narrow) ? narrow : Character.toLowerCase(narrow));
    }
    return folded;
  }

  /** Whether it is of the scripts of East Asia, which put no space between their short words. */
  static boolean isIdeographic(int codePoint) {
    return codePoint >= FIRST_IDEOGRAPH;
  }
}
