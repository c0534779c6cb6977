package dev.wakeline.collector.literals;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.detection.Detector;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Hides the sensitive value in each key=value that names a partition. Partitions are named in
 * dozens of sentences and in paths, so this works on finished text: a piece of a page, JSON, CSV or
 * a message. A name holds no quote or backslash, since Hive escapes them, so a value is never taken
 * past one, and the text around it keeps its structure.
 */
final class PartitionValues {
  private static final int MAX_KEY = 128;

  /** It may have spaces and commas, so it ends only at the next key, or where its text does. */
  private static final Pattern WHOLE_VALUE =
      Pattern.compile(
          "(?:(?!&#3[49];|&quot;|, \\w{1,128}=|, …|\\)(?:[;.\"]|$))[^\\\\/\"'\\r\\n])++");

  private static final Pattern IN_A_LINK = Pattern.compile("(?:(?!%2F)[^&\"'\\s\\\\])++");

  /** A word, or a number that is written in groups. */
  private static final Pattern FIRST_WORD =
      Pattern.compile("[+(]?\\d[\\d() -]{6,30}\\d(?![\\w@.])|[^\\\\/\"'&,;)\\s]{1,256}+");

  private static final Pattern DATE_OR_HOUR =
      Pattern.compile("(?:(?:19|20)\\d\\d(?:-?\\d\\d){0,3}|\\d\\d?)(?![\\w@-])");

  private final Predicate<String> isLabelledKey;
  private final Predicate<String> mayBeAKey;
  private final BooleanSupplier labelsAreComplete;
  private final Supplier<Detector> detector;

  PartitionValues(
      Predicate<String> isLabelledKey,
      Predicate<String> mayBeAKey,
      BooleanSupplier labelsAreComplete,
      Supplier<Detector> detector) {
    this.isLabelledKey = isLabelledKey;
    this.mayBeAKey = mayBeAKey;
    this.labelsAreComplete = labelsAreComplete;
    this.detector = detector;
  }

  String hiddenIn(String text) {
    return hide(
        hide(text, "=", WHOLE_VALUE, FIRST_WORD, Veil.MARK),
        "%3D",
        IN_A_LINK,
        IN_A_LINK,
        URLEncoder.encode(Veil.MARK, UTF_8));
  }

  private String hide(String text, String sign, Pattern whole, Pattern word, String standIn) {
    StringBuilder rest = new StringBuilder();
    int done = 0;
    for (int at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, Math.max(done, at + 1))) {
      int start = at + sign.length();
      String key = text.startsWith("\"", start) ? "" : keyBefore(text, at);
      if (key.isEmpty() || text.startsWith("${", start)) {
        continue;
      }
      boolean labelled = isLabelledKey.test(key) || mayYetBeLabelled(key, text, start);
      Matcher value = (labelled ? whole : word).matcher(text).region(start, text.length());
      if (value.lookingAt()
          && (labelled
              || (isRecognised(value.group())
                  && (isAFolder(text, at - key.length()) || mayBeAKey.test(key))))) {
        rest.append(text, done, start).append(standIn);
        done = value.end();
      }
    }
    return done == 0 ? text : rest.append(text, done, text.length()).toString();
  }

  /** Dates stay, since schedulers ask by them, also in a rebuild. */
  private boolean mayYetBeLabelled(String key, String text, int value) {
    return !labelsAreComplete.getAsBoolean()
        && !DATE_OR_HOUR.matcher(text).region(value, text.length()).lookingAt()
        && mayBeAKey.test(key);
  }

  /** A path may belong to no table. */
  private static boolean isAFolder(String text, int key) {
    return text.startsWith("/", key - 1) || text.startsWith("%2F", key - 3);
  }

  private boolean isRecognised(String value) {
    String plain = value.replace('+', ' ').replace("%2B", "+").replace("%40", "@");
    return Stream.of(value, plain)
        .distinct()
        .anyMatch(form -> !detector.get().find(form).isEmpty());
  }

  /**
   * Empty for a link's parameter and a qualified column. An escape, as in %2Fkey and \nkey, is no
   * part of it.
   */
  private static String keyBefore(String text, int end) {
    int start = end;
    while (start > 0 && end - start < MAX_KEY && isOfAName(text.charAt(start - 1))) {
      start--;
    }
    char before = start == 0 ? ' ' : text.charAt(start - 1);
    if (before == '.'
        || before == '?'
        || before == '&'
        || text.startsWith("&amp;", start - 5)
        || text.startsWith("%3F", start - 1)
        || text.startsWith("%26", start - 1)) {
      return "";
    }
    int escape = before == '%' ? 2 : before == '\\' ? 1 : 0;
    return text.substring(Math.min(end, start + escape), end).toLowerCase(Locale.ROOT);
  }

  private static boolean isOfAName(char character) {
    return character == '_' || Character.isLetterOrDigit(character);
  }
}
