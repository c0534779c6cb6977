package dev.wakeline.collector.domains;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a domain's patterns as people type and paste them. What could mean two things is refused.
 */
final class TypedRules {
  static final int MAX_RULES = 100;
  private static final int MAX_TEXT = 30_000;
  private static final int MAX_PATTERN = 300;

  /** Ranger's own matcher backtracks, in HiveServer2, once more for each star. */
  private static final int MAX_STARS = 4;

  private static final Pattern QUOTES_AND_INVISIBLES = Pattern.compile("[`'\"‘’“”\\p{Cf}]");
  private static final Pattern SPACED_JOINT = Pattern.compile("(?<! ) *+([./]) *+");
  private static final Splitter LIST =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;、"))).omitEmptyStrings();
  private static final Pattern PARTS =
      Pattern.compile("(?:(?:hive://)?([^/]+)/)?([^./]+)\\.([^./]+)");
  private static final Pattern CLUSTER = Pattern.compile("\\*|[^*?]+");
  private static final Pattern FOREIGN = Pattern.compile("[^\\p{L}\\p{M}\\p{Nd}_$*?-]");

  private TypedRules() {}

  /** Each once, in order of precedence. */
  static List<DomainRule> read(long domain, String typed) {
    if (typed.length() > MAX_TEXT) {
      throw tooMany();
    }
    Fields.check(
        CharMatcher.anyOf("\0\uFFFD").matchesNoneOf(typed),
        "The rules are not UTF-8 text. Save them in that encoding.");
    String plain = Normalizer.normalize(typed, Normalizer.Form.NFKC).replace('。', '.');
    plain = QUOTES_AND_INVISIBLES.matcher(plain).replaceAll("");
    List<DomainRule> rules =
        LIST.splitToStream(SPACED_JOINT.matcher(plain).replaceAll("$1"))
            .map(word -> rule(domain, word))
            .distinct()
            .sorted(DomainRule.PRECEDENCE)
            .toList();
    if (rules.size() > MAX_RULES) {
      throw tooMany();
    }
    return rules;
  }

  private static DomainRule rule(long domain, String word) {
    refuseIf(word.length() > MAX_PATTERN, "'%s' is longer than 300 characters.", word);
    refuseIf(
        word.contains("{") || word.contains("}"),
        "'%s' has a macro. Ranger would match other tables for each user, so a rule cannot have one.",
        word);
    refuseIf(
        word.contains("%"),
        "'%s' has a percent sign. Write * for any text and ? for one character; _ is itself.",
        word);
    refuseIf(
        word.contains("*?"),
        "'%s' has *?, in which Ranger ignores the star. Write ?* for one character or more.",
        word);
    refuseIf(
        !word.contains("."),
        "'%s' has no dot. Write database.table, such as dw.pay_*, or dw.* for a whole database.",
        word);
    Matcher parts = PARTS.matcher(word.toLowerCase(Locale.ROOT));
    refuseIf(
        !parts.matches(),
        "'%s' is neither database.table nor cluster/database.table. Any text is *, not .* as in a regular expression.",
        word);
    String cluster = parts.group(1) == null ? DomainRule.EVERY_CLUSTER : parts.group(1);
    refuseIf(
        !CLUSTER.matcher(cluster).matches() || FOREIGN.matcher(cluster.replace(".", "")).find(),
        "'%s' does not name one cluster. Give its whole name, or leave it out for all.",
        word);
    return new DomainRule(domain, cluster, name(parts.group(2), word), name(parts.group(3), word));
  }

  private static String name(String part, String word) {
    Matcher foreign = FOREIGN.matcher(part);
    if (foreign.find()) {
      throw Problem.badRequest(
          "'%s' has the character '%s'. A pattern has only letters, digits, _ - $, and * and ? as wildcards."
              .formatted(shown(word), shown(foreign.group())));
    }
    CharMatcher star = CharMatcher.is('*');
    String name = star.collapseFrom(part, '*');
    refuseIf(
        star.countIn(name) > MAX_STARS,
        "'%s' has more than 4 stars in one name, which could make Ranger slow.",
        word);
    return name;
  }

  private static void refuseIf(boolean wrong, String sentence, String word) {
    if (wrong) {
      throw Problem.badRequest(sentence.replace("%s", shown(word)));
    }
  }

  private static String shown(String word) {
    return CharMatcher.javaIsoControl().replaceFrom(Ascii.truncate(word, 80, "…"), '\uFFFD');
  }

  private static Problem tooMany() {
    return Problem.badRequest(
        "A domain has at most 100 rules, in 30,000 characters. Cover several tables with a *.");
  }
}
