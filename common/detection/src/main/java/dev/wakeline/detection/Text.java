package dev.wakeline.detection;

/** The characters of values, as people type and paste them. */
final class Text {
  private static final int FULL_WIDTH_OFFSET = '！' - '!';

  private Text() {}

  /** With ASCII for full-width forms, dashes and unseen marks. Each char keeps its place. */
  static String folded(String text) {
    char[] letters = text.toCharArray();
    for (int index = 0; index < letters.length; index++) {
      if (letters[index] > '~') {
        letters[index] = folded(letters[index]);
      }
    }
    return new String(letters);
  }

  private static char folded(char letter) {
    if (letter >= '！' && letter <= '～') {
      return (char) (letter - FULL_WIDTH_OFFSET);
    }
    return switch (Character.getType(letter)) {
      case Character.DASH_PUNCTUATION -> '-';
      case Character.SPACE_SEPARATOR, Character.FORMAT -> ' ';
      default -> letter;
    };
  }

  /** Chinese has no spaces, so only Latin letters and digits make words. */
  static boolean splitsWord(String text, int index) {
    return isInWord(text, index - 1) && isInWord(text, index);
  }

  static boolean isInWord(String text, int index) {
    return index >= 0
        && index < text.length()
        && text.charAt(index) <= 'z'
        && Character.isLetterOrDigit(text.charAt(index));
  }

  static String digitsOf(String text) {
    StringBuilder digits = new StringBuilder(text.length());
    text.chars().filter(letter -> letter >= '0' && letter <= '9').forEach(digits::appendCodePoint);
    return digits.toString();
  }
}
