package dev.wakeline.collector.language;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The strings of a program, as words alone, to tell whether it can still make a sentence. */
final class Wording {
  private static final Pattern WORD = Pattern.compile("[a-z]+");
  private static final Pattern PLACEHOLDER = Pattern.compile("%[,.\\d$]*[sdf]|\\{\\d?}");

  private final Set<String> pieces = new HashSet<>();
  private final String all;

  Wording(Collection<String> strings) {
    strings.stream()
        .flatMap(PLACEHOLDER::splitAsStream)
        .forEach(piece -> pieces.add(String.join(" ", words(piece))));
    all = pieces.stream().collect(joining(" | ", " ", " "));
  }

  /** Whether the words stand in one string, or are several whole strings in a row. */
  boolean has(String text) {
    List<String> words = words(text);
    return isMadeOfPieces(words) || all.contains(" " + String.join(" ", words) + " ");
  }

  private boolean isMadeOfPieces(List<String> words) {
    for (int length = words.size(); length > 0; length--) {
      String piece = String.join(" ", words.subList(0, length));
      if ((pieces.contains(piece) || pieces.contains(piece.replaceFirst("s$", "")))
          && isMadeOfPieces(words.subList(length, words.size()))) {
        return true;
      }
    }
    return words.isEmpty();
  }

  private static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }
}
