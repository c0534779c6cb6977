package dev.wakeline.collector.literals;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Changes the texts of a finished page. Each "<" in it begins a tag, since the templates escape all
 * others, so a change that stays between two of them and within its quotes breaks no markup.
 */
final class PageText {
  /** What people typed into a box would be saved as it is shown. */
  private static final List<String> SPARED = List.of("<meta ", "<textarea ");

  private PageText() {}

  /** In a {@code form}, the fields of one line hold what people typed too. */
  static String changed(String html, boolean form, UnaryOperator<String> change) {
    StringBuilder page = new StringBuilder(html.length());
    for (int start = 0; start < html.length(); ) {
      int next = html.indexOf('<', start + 1);
      String piece = html.substring(start, next < 0 ? html.length() : next);
      boolean spared =
          SPARED.stream().anyMatch(piece::startsWith) || (form && piece.startsWith("<input "));
      page.append(spared ? piece : change.apply(piece));
      start += piece.length();
    }
    return page.toString();
  }
}
