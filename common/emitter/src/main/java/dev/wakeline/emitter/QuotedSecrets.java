package dev.wakeline.emitter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds known secrets in a message, in any case, even where the engine quotes only a part. */
final class QuotedSecrets {
  /** A run of this many characters of a secret counts as a quotation. */
  private static final int WINDOW = 12;

  /** A shorter value, such as 1, is in most messages by chance. */
  private static final int SHORTEST = 4;

  /** Shorter secrets count only as whole words. */
  private static final int SHORTEST_INSIDE_A_WORD = 5;

  private QuotedSecrets() {}

  static BitSet find(String message, Set<String> secrets) {
    BitSet found = new BitSet();
    for (int width = SHORTEST; width <= Math.min(WINDOW, message.length()); width++) {
      List<String> candidates = new ArrayList<>();
      for (String secret : secrets) {
        if (Math.min(secret.length(), WINDOW) == width) {
          candidates.add(secret);
        }
      }
      if (!candidates.isEmpty()) {
        mark(message, candidates, width, found);
      }
    }
    return found;
  }

  private static void mark(String message, List<String> secrets, int width, BitSet found) {
    long[] windows = new long[message.length() - width + 1];
    Arrays.setAll(windows, start -> hash(message, start, width));
    Arrays.sort(windows);
    BitSet secretWindows = new BitSet();
    for (String secret : secrets) {
      for (int start = 0; start + width <= secret.length(); start++) {
        int index = Arrays.binarySearch(windows, hash(secret, start, width));
        if (index >= 0) {
          secretWindows.set(index);
        }
      }
    }
    for (int start = 0; start < windows.length; start++) {
      if (secretWindows.get(Arrays.binarySearch(windows, hash(message, start, width)))
          && (width >= SHORTEST_INSIDE_A_WORD
              || !(isWordAt(message, start - 1) || isWordAt(message, start + width)))) {
        found.set(start, start + width);
      }
    }
  }

  private static boolean isWordAt(String text, int index) {
    return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }

  private static long hash(String text, int start, int width) {
    long hash = 0;
    for (int index = start; index < start + width; index++) {
      hash = hash * 1_000_003 + Character.toLowerCase(text.charAt(index));
    }
    return hash;
  }
}
