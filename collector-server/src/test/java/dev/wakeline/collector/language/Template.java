package dev.wakeline.collector.language;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** A template, taken apart into its markup and its Java. */
final class Template {
  private static final Pattern NOT_SHOWN =
      Pattern.compile("(?s:<%--.*?--%>)|(?m:^@(import|param) .*)|@(else(?!if)|endif|endfor)");
  private static final Pattern OPENING =
      Pattern.compile("(\\$unsafe|[$!])\\{|@(if|elseif|for|template\\.[\\w.]+)\\(");
  private static final String VERBATIM = "code, pre, kbd, [translate=no], [lang=en]";
  private static final List<String> READ_OUT = List.of("title", "aria-label", "placeholder", "alt");
  private static final Pattern WORD = Pattern.compile("(?<!\\w)(?!Wakeline)[A-Za-z][a-z]+\\b");

  private final List<String> markups = new ArrayList<>();
  private final List<Code> expressions = new ArrayList<>();

  Template(String source) {
    takeApart(NOT_SHOWN.matcher(source).replaceAll(" "));
  }

  private void takeApart(String source) {
    StringBuilder markup = new StringBuilder();
    Matcher opening = OPENING.matcher(source);
    int from = 0;
    while (opening.find(from)) {
      int end = new Code(source).find(opening.end(), opening.group().endsWith("{") ? "}" : ")");
      Code java = withoutContents(source.substring(opening.end(), end));
      expressions.add(java);
      markup.append(source, from, opening.start()).append(' ');
      if (opening.group().startsWith("$")) {
        markup.append(String.join(" ", java.outermost().literals()).replaceAll("[\"<]", ""));
      }
      from = end + 1;
    }
    markups.add(markup.append(source.substring(from)).toString());
  }

  private Code withoutContents(String java) {
    int start = java.indexOf("@`");
    if (start < 0) {
      return new Code(java);
    }
    int end = new Code(java).endOfContent(start + 2);
    takeApart(java.substring(start + 2, end));
    return withoutContents(java.substring(0, start) + "content" + java.substring(end + 1));
  }

  List<Code> expressions() {
    return expressions;
  }

  /** The words that are shown or read out just as they stand. */
  List<String> bareWords() {
    return markups.stream()
        .flatMap(markup -> Jsoup.parse(markup, Parser.xmlParser()).stream())
        .filter(element -> element.closest(VERBATIM) == null)
        .flatMap(Template::texts)
        .filter(text -> WORD.matcher(text).find())
        .map(String::strip)
        .toList();
  }

  private static Stream<String> texts(Element element) {
    return Stream.concat(Stream.of(element.ownText()), READ_OUT.stream().map(element::attr));
  }
}
