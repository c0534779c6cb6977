package dev.wakeline.collector.search;

import dev.wakeline.collector.search.Passage.Field;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** Scores an entry: by where and how well each word matches, by its reads, and by its name. */
final class Relevance {
  private static final double WORDS_TOGETHER = 2;
  private static final double WORDS_IN_A_ROW = 2;
  private static final double EACH_DOUBLING_OF_READS = 0.6;
  private static final double COPY = -3;
  private static final double PATH = -2.5;
  private static final double IN_ADDRESS = 1;

  private static final double WHOLE_WORD = 1;
  private static final double START_OF_WORD = 0.85;
  private static final double INSIDE_WORD = 0.35;

  /** As people name a backup or a scratch table. */
  private static final Pattern COPY_NAME =
      Pattern.compile("(^|[._/])(bak|backup|tmp|temp|old|copy)\\d*([._/]|$)");

  private final List<String> words;
  private final String name;
  private final String wordsAsOne;
  private final List<String> inARow;
  private final Instant now;

  Relevance(SearchQuery query, Instant now) {
    this.words = query.words();
    this.name = query.asName();
    boolean unspaced = words.stream().allMatch(word -> Folding.isIdeographic(word.charAt(0)));
    this.wordsAsOne = String.join(unspaced ? "" : "_", words);
    this.inARow = List.of(wordsAsOne, String.join(" ", words));
    this.now = now;
  }

  /** As a name or a Chinese comment would have them: refund_amount, or 退款金额. */
  String wordsAsOne() {
    return wordsAsOne;
  }

  /**
   * Whether the words are its name. That of /landing/orders or tmp.orders has to be given in full,
   * or they would stand above the table that people mean by "orders".
   */
  boolean isNamed(Candidate candidate) {
    return candidate.entry().has(name)
        && (candidate.entry().kind() != Kind.PATH || wordsAsOne.contains("/"))
        && (!isCopy(candidate) || COPY_NAME.matcher(wordsAsOne).find());
  }

  private static boolean isCopy(Candidate candidate) {
    return COPY_NAME.matcher(Folding.fold(candidate.entry().heading().get(Field.NAME))).find();
  }

  double of(Candidate candidate) {
    List<Passage> passages = Passage.read(candidate.text()).toList();
    double[] best = new double[words.size()];
    double togetherness = 0;
    for (int line = 0; line < passages.size(); line++) {
      Passage passage = passages.get(line);
      for (int word = 0; word < best.length; word++) {
        best[word] = Math.max(best[word], match(passage, words.get(word), line == 0));
      }
      togetherness = Math.max(togetherness, togetherness(passage));
    }
    double score = togetherness;
    for (double ofWord : best) {
      score += Math.max(IN_ADDRESS, ofWord) / best.length;
    }
    return score
        + (isCopy(candidate) ? COPY : 0)
        + (candidate.entry().kind() == Kind.PATH ? PATH : 0)
        + EACH_DOUBLING_OF_READS * Heat.doublings(candidate.stored().heat(), now);
  }

  /** How well one column answers the query by itself; 0 if it has no word. */
  double ofColumn(Passage passage) {
    Passage column = new Passage(Folding.fold(passage.line()));
    return togetherness(column)
        + words.stream().mapToDouble(word -> match(column, word, false)).sum();
  }

  private double togetherness(Passage passage) {
    String line = passage.line();
    if (words.size() < 2 || !words.stream().allMatch(line::contains)) {
      return 0;
    }
    return WORDS_TOGETHER + (inARow.stream().anyMatch(line::contains) ? WORDS_IN_A_ROW : 0);
  }

  private static double match(Passage passage, String word, boolean isHeading) {
    String line = passage.line();
    double best = 0;
    for (int at = line.indexOf(word); at >= 0; at = line.indexOf(word, at + word.length())) {
      best = Math.max(best, weight(passage.fieldAt(at), isHeading) * fit(line, at, word.length()));
    }
    return best;
  }

  private static double weight(Field field, boolean isHeading) {
    return switch (field) {
      case NAME -> isHeading ? 10 : 5;
      case ALIASES, TAGS -> isHeading ? 9 : 4.5;
      case COMMENT -> isHeading ? 8 : 5;
      case DESCRIPTION -> isHeading ? 7 : 4;
      case VALUES, GRAIN -> 4;
    };
  }

  private static double fit(String line, int start, int length) {
    if (!isBoundary(line, start)) {
      return INSIDE_WORD;
    }
    int end = start + length;
    boolean plural = line.startsWith("s", end) && isBoundary(line, end + 1);
    return plural || isBoundary(line, end) ? WHOLE_WORD : START_OF_WORD;
  }

  private static boolean isBoundary(String line, int at) {
    return at == 0
        || at == line.length()
        || !isSpelling(line.charAt(at - 1))
        || !isSpelling(line.charAt(at));
  }

  private static boolean isSpelling(char one) {
    return Character.isLetter(one) && !Folding.isIdeographic(one);
  }
}
