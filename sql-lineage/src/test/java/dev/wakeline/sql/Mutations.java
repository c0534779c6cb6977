package dev.wakeline.sql;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Damages the statements of the case tables, and splices them together. */
final class Mutations {
  private static final Pattern TOKEN = Pattern.compile("\\w+|'[^']*'|`[^`]*`|[<>=|:-]+|\\S");
  private static final String NOISE = "'\"`\\/*-#@?;$.,()[]{}\n\0é😀\ud800";
  private static final List<Case> CASES = Case.all();

  private Mutations() {}

  static Case next(Random random) {
    Case original = pick(CASES, random);
    List<String> tokens = tokens(original);
    for (int edits = 1 + random.nextInt(3); edits > 0 && !tokens.isEmpty(); edits--) {
      int at = random.nextInt(tokens.size());
      List<String> donor = tokens(pick(CASES, random));
      switch (random.nextInt(7)) {
        case 0 -> stretch(tokens, at, random).clear();
        case 1 -> tokens.addAll(at, List.copyOf(stretch(tokens, at, random)));
        case 2 -> tokens.addAll(at, stretch(donor, random.nextInt(donor.size()), random));
        case 3 -> tokens.set(at, pick(donor, random));
        case 4 -> Collections.swap(tokens, at, random.nextInt(tokens.size()));
        case 5 -> tokens.set(at, "(" + String.join(" ", donor) + ")");
        default -> tokens.add(at, String.valueOf(NOISE.charAt(random.nextInt(NOISE.length()))));
      }
    }
    Dialect dialect =
        random.nextInt(4) == 0 ? pick(List.of(Dialect.values()), random) : original.dialect();
    return new Case(
        original.title(), dialect, original.settings(), String.join(" ", tokens), List.of());
  }

  static List<String> tokens(Case entry) {
    return TOKEN
        .matcher(entry.sql())
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<String> stretch(List<String> tokens, int from, Random random) {
    return tokens.subList(from, Math.min(tokens.size(), from + 1 + random.nextInt(5)));
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
