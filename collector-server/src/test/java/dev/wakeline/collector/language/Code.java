package dev.wakeline.collector.language;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Java or a template, read just far enough to find what it says. */
record Code(String text) {
  private static final String STRING = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"";
  private static final Pattern LITERAL =
      Pattern.compile("\"\"\"(?s:.*?)\"\"\"|'(?:[^'\\\\]|\\\\.)'|" + STRING);
  private static final Pattern CONTINUATION = Pattern.compile("\\s*\\+\\s*");
  private static final Pattern PHRASE = Pattern.compile("\\bSay\\.(?:text|html)\\(");
  private static final Pattern COUNT = Pattern.compile("\\b(?:Words|Say)\\.count\\(");
  private static final String CONTENT = "@`";

  /** The strings. Those that are added to each other count as one. */
  List<String> literals() {
    List<String> literals = new ArrayList<>();
    int end = -1;
    for (Matcher literal = LITERAL.matcher(text); literal.find(); end = literal.end()) {
      String value = literal.group().replaceAll("^(\"\"\"|[\"'])|(\"\"\"|[\"'])$", "");
      value = value.replace("\\\"", "\"").replace("\\n", "\n").replace("\\\\", "\\");
      boolean continues =
          end >= 0 && CONTINUATION.matcher(text).region(end, literal.start()).matches();
      literals.add(continues ? literals.remove(literals.size() - 1) + value : value);
    }
    return literals;
  }

  /** What is looked up in the phrasebook. */
  List<String> phrases() {
    List<String> phrases = new ArrayList<>();
    PHRASE.matcher(text).results().forEach(call -> phrases.addAll(argument(call.end(), 0)));
    COUNT
        .matcher(text)
        .results()
        .forEach(call -> argument(call.end(), 1).forEach(noun -> phrases.add("{0} " + noun + "s")));
    return phrases;
  }

  private List<String> argument(int from, int index) {
    int end = find(from, ",)");
    if (index == 0) {
      return new Code(text.substring(from, end)).outermost().literals();
    }
    return text.charAt(end) == ',' ? argument(end + 1, index - 1) : List.of();
  }

  /** An expression without what it hands to methods. */
  Code outermost() {
    int open = find(0, "(");
    return open == text.length()
        ? this
        : new Code(
            text.substring(0, open + 1)
                + new Code(text.substring(find(open + 1, ")"))).outermost().text);
  }

  /** The first of these characters outside brackets, strings and contents, or else the end. */
  int find(int from, String wanted) {
    Matcher literal = LITERAL.matcher(text);
    int at = from;
    while (at < text.length() && wanted.indexOf(text.charAt(at)) < 0) {
      int bracket = "({[".indexOf(text.charAt(at));
      if (bracket >= 0) {
        at = find(at + 1, ")}]".substring(bracket, bracket + 1)) + 1;
      } else if (text.startsWith(CONTENT, at)) {
        at = endOfContent(at + CONTENT.length()) + 1;
      } else {
        at = literal.region(at, text.length()).lookingAt() ? literal.end() : at + 1;
      }
    }
    return Math.min(at, text.length());
  }

  int endOfContent(int from) {
    int end = text.indexOf('`', from);
    return text.charAt(end - 1) == '@' ? endOfContent(endOfContent(end + 1) + 1) : end;
  }
}
