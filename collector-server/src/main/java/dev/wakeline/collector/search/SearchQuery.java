package dev.wakeline.collector.search;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import java.util.List;

/**
 * Words that must all occur in a dataset's URN, comment or columns. With none, all datasets match.
 */
public record SearchQuery(List<String> words, boolean includeDropped) {
  private static final int MAX_WORDS = 20;
  private static final CharMatcher SEPARATORS =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  public static SearchQuery from(Parameters parameters) {
    String text = SearchIndex.fold(parameters.optional("q").orElse("")).replace("`", "");
    List<String> words = Splitter.on(SEPARATORS).omitEmptyStrings().splitToList(text);
    if (words.size() > MAX_WORDS) {
      throw Problem.badRequest("q: give " + MAX_WORDS + " words at most.");
    }
    return new SearchQuery(words, parameters.flag("dropped"));
  }
}
