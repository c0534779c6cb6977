package dev.wakeline.endtoend;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;

/** A missing class costs at most one warning, which names it, and no run goes without one. */
final class MissingClassWarnings {
  private MissingClassWarnings() {}

  /** Takes the statements that ran without each class. */
  static void check(List<String> warnings, Map<String, List<String>> statements, Ledger ledger) {
    SoftAssertions softly = new SoftAssertions();
    List<String> absent =
        ledger.withoutOneRun(statements.values().stream().flatMap(List::stream).toList());
    statements.forEach(
        (missing, ran) ->
            softly
                .assertThat(warnings.stream().filter(warning -> names(warning, missing)))
                .as("warnings without " + missing)
                .hasSizeBetween(ran.stream().anyMatch(absent::contains) ? 1 : 0, 1));
    softly
        .assertThat(warnings)
        .isNotEmpty()
        .filteredOn(
            warning -> statements.keySet().stream().noneMatch(missing -> names(warning, missing)))
        .as("warnings that name no missing class")
        .isEmpty();
    softly.assertAll();
  }

  private static boolean names(String warning, String missing) {
    return Pattern.compile(Pattern.quote(missing) + "(?![\\w$])")
        .matcher(warning.replace('.', '/'))
        .find(warning.indexOf("Wakeline"));
  }
}
