package dev.wakeline.collector.search;

import com.google.common.base.Ascii;

/** What search overlooks: letter case, and the full width in which Chinese keyboards type. */
final class Folding {
  /** How far the full-width form of an ASCII character lies above it. */
  static final int TO_FULL_WIDTH = '！' - '!';

  private static final int FIRST_IDEOGRAPH = 0x2E80;

  private Folding() {}

  /** Each character keeps its position, so what is found here can be marked in the original. */
  static String fold(String text) {
    char[] chars = text.toCharArray();
    for (int at = 0; at < chars.length; at++) {
      char one = chars[at];
      if (one <= Ascii.MAX) {
        chars[at] = Ascii.toLowerCase(one);
      } else if (one < FIRST_IDEOGRAPH) {
        chars[at] = Character.toLowerCase(one);
      } else if (one >= '！' && one <= '～') {
        chars[at] = Character.toLowerCase((char) (one - TO_FULL_WIDTH));
      }
    }
    return new String(chars);
  }

  /** Whether it is of the scripts of East Asia, which put no space between their short words. */
  static boolean isIdeographic(int codePoint) {
    return codePoint >= FIRST_IDEOGRAPH;
  }
}
