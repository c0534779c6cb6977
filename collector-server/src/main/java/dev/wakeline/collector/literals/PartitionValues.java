package dev.wakeline.collector.literals;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.detection.Detector;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides the value in each key=value whose key is a labelled partition column, or which the detector
 * recognises. Partitions are named in dozens of sentences and in paths, so this works on finished
 * text: a page, JSON, CSV or a message.
 */
final class PartitionValues {
  private static final int MAX_KEY = 128;

  /** It may have spaces and commas, so it ends only at the next key, or where its text does. */
  private static final Pattern WHOLE_VALUE =
      Pattern.compile(
          "(?:(?!&#3[49];|&quot;|, \\w{1,128}=|, …|\\)(?:[;.\"<]|$))(?:\\\\[^\"n]|[^\\\\/\"'<\\r\\n]))++");

  private static final Pattern FIRST_WORD = Pattern.compile("[^\\\\/\"'<&,;)\\s]{1,256}+");
  private static final Pattern IN_A_LINK = Pattern.compile("(?:(?!%2F)[^&\"'<\\s\\\\])++");

  private final Predicate<String> isLabelledKey;
  private final Supplier<Detector> detector;
  private final Map<String, Boolean> labelled = new HashMap<>();

  PartitionValues(Predicate<String> isLabelledKey, Supplier<Detector> detector) {
    this.isLabelledKey = isLabelledKey;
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
      if (key.isEmpty()) {
        continue;
      }
      boolean ofLabelled = labelled.computeIfAbsent(key, isLabelledKey::test);
      Matcher value = (ofLabelled ? whole : word).matcher(text).region(start, text.length());
      if (value.lookingAt()
          && !text.startsWith("${", start)
          && (ofLabelled || isRecognised(value.group()))) {
        rest.append(text, done, start).append(standIn);
        done = value.end();
      }
    }
    return done == 0 ? text : rest.append(text, done, text.length()).toString();
  }

  private boolean isRecognised(String value) {
    return !detector.get().find(value.replace("%40", "@")).isEmpty();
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
