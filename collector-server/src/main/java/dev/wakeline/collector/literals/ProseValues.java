package dev.wakeline.collector.literals;

import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.collector.disclosure.Veil.Cover;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where text that is no SQL may quote a labelled column's values. */
final class ProseValues {
  /** An error's code and a place in the statement, the start of a quotation, or a word. */
  private static final Pattern IN_A_FAILURE =
      Pattern.compile(
          "(?<code>\\[(?:Error \\d{5}|[A-Z]++(?:[_.][A-Z]++)++|[A-Za-z]++-\\d\\d)]|(?i:line) \\d++:\\d++|code -?\\d\\b)"
              + "|['\"`](?<name>[\\w.]{1,128})['\"`]"
              + "|(?<!\\p{IsLatin})'|[\"`“‘「{\\[(（=]|(?<![\\w.])\\d"
              + "|(?<word>\\p{L}[\\w\\p{L}]*+(?:\\.[\\w\\p{L}]++|'t\\b)*+)");

  private static final Pattern RULE =
      Pattern.compile(" is (?:one of|at most|at least|from) (.+?)(?:\" is broken\\.)?$");

  /** Of a rule that does not fit, and of alerts and recipes that an earlier version stored. */
  private static final Pattern QUOTED =
      Pattern.compile(
          "(?: gets |of its result is now |unexpected |the syntax at |in place of )(?:[^'\"\\d]{0,60}?)((?<!\\w)['\"\\d].*)",
          Pattern.DOTALL);

  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?is)\\s*+(select|insert|with|from|create|update|delete|merge)\\s.*|.*\\(Stage-\\d++\\)");

  /** Hive keeps a statement's two ends, so the second may begin within a string. */
  private static final Pattern IN_A_TITLE =
      Pattern.compile(
          "(['\"]|(?<![\\w-])\\d|(?<=\\.\\.\\.)).*?(?=(\\(Stage-\\d++\\))?$)", Pattern.DOTALL);

  private ProseValues() {}

  /** A value may hold any quote, bracket or word, so all goes from the first doubt on. */
  static List<Cover> inFailure(String message, Vocabulary columns) {
    for (Matcher found = IN_A_FAILURE.matcher(message); columns.guarded() && found.find(); ) {
      String word = found.group("word");
      String name = word == null ? found.group("name") : word;
      boolean harmless =
          found.group("code") != null
              || (word != null && ErrorWords.has(word))
              || (name != null && columns.isColumn(name.toLowerCase(Locale.ROOT)));
      if (!harmless) {
        return List.of(new Cover(found.start(), message.length(), Veil.MARK));
      }
    }
    return List.of();
  }

  static List<Cover> inSentence(String text, Supplier<Vocabulary> columns) {
    List<Cover> covers = new ArrayList<>();
    Matcher rule = RULE.matcher(text);
    if (rule.find()) {
      String subject = text.substring(0, rule.start()).toLowerCase(Locale.ROOT);
      Vocabulary known = columns.get();
      if (known.guarded() && !known.plain().contains(subject.substring(subject.indexOf('"') + 1))) {
        covers.add(new Cover(rule.start(1), rule.end(1), Veil.MARK));
      }
    }
    Matcher quoted = QUOTED.matcher(text);
    if (quoted.find() && columns.get().guarded()) {
      covers.add(new Cover(quoted.start(1), quoted.end(1), Veil.MARK));
    }
    return covers;
  }

  /** For a catalog that has labels: a piece of a statement need not name its table. */
  static List<Cover> inTitle(String title) {
    Matcher values = IN_A_TITLE.matcher(title);
    return STATEMENT.matcher(title).matches() && values.find() && values.end() > values.start()
        ? List.of(new Cover(values.start(), values.end(), Veil.MARK))
        : List.of();
  }
}
