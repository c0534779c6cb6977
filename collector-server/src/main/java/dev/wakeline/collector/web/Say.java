package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import dev.wakeline.collector.language.Language;
import dev.wakeline.collector.language.Phrase;
import dev.wakeline.collector.language.Phrasebook;
import dev.wakeline.collector.language.Reading;
import gg.jte.Content;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Says things in the visitor's language. A phrase is a constant in English, with slots {0} to {9}.
 * Where one word has two meanings, a hint after two bars tells them apart: "Run||verb".
 */
final class Say {
  private static final String HINT = "||";

  /** Phrases are constants, so there are only so many. */
  private static final Map<String, Phrase> ENGLISH = new ConcurrentHashMap<>();

  private Say() {}

  /** Plain text, for an element or an attribute. */
  static String text(String phrase, @Nullable Object... values) {
    StringBuilder text = new StringBuilder();
    translated(phrase)
        .write(text::append, slot -> text.append(Objects.toString(values[slot.index()], "")));
    return text.toString();
  }

  /** The phrase may hold markup. A value is escaped, unless it is a template's content. */
  static Content html(String phrase, @Nullable Object... values) {
    return output ->
        translated(phrase)
            .write(
                output::writeContent,
                slot -> {
                  if (values[slot.index()] instanceof Content content) {
                    output.writeContent(inline(content));
                  } else {
                    output.writeContent(escaped(Objects.toString(values[slot.index()], "")));
                  }
                });
  }

  /**
   * A sentence or a word that the collector or a source has made, and never a user's text. One with
   * no translation is marked as English.
   */
  static Content told(@Nullable String sentence) {
    String text = Objects.toString(sentence, "");
    String html =
        Visit.language() == Language.ENGLISH
            ? escaped(text)
            : Phrasebook.chinese().translate(text).pieces().stream()
                .map(Say::marked)
                .collect(joining());
    return output -> output.writeContent(html);
  }

  /** The same, where there can be no markup. */
  static String toldAsText(String sentence) {
    return Visit.language() == Language.ENGLISH
        ? sentence
        : Phrasebook.chinese().translate(sentence).text();
  }

  /** A template ends with a line break, which would show as a space before a comma. */
  private static String inline(Content content) {
    StringOutput html = new StringOutput();
    content.writeTo(new OwaspHtmlTemplateOutput(html));
    return html.toString().strip();
  }

  private static String marked(Reading.Piece piece) {
    String html = escaped(piece.text());
    return piece.english() ? "<span lang=\"en\">" + html + "</span>" : html;
  }

  /** "1 row" and "2 rows" share the phrase "{0} rows". */
  static String count(String number, String noun) {
    return inChinese("{0} " + noun + "s").isEmpty() && number.equals("1")
        ? "1 " + noun
        : text("{0} " + noun + "s", number);
  }

  private static Phrase translated(String phrase) {
    return inChinese(phrase).orElseGet(() -> ENGLISH.computeIfAbsent(phrase, Say::withoutHint));
  }

  private static Phrase withoutHint(String phrase) {
    int hint = phrase.indexOf(HINT);
    return Phrase.parse(hint < 0 ? phrase : phrase.substring(0, hint));
  }

  private static Optional<Phrase> inChinese(String phrase) {
    return Visit.language() == Language.CHINESE
        ? Phrasebook.chinese().phraseFor(phrase)
        : Optional.empty();
  }

  private static String escaped(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }
}
