package dev.wakeline.collector.literals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.disclosure.Veil.Cover;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In each case, exactly what stands between « and » is to be hidden. */
class ProseValuesTest {
  private static final Vocabulary STAFF =
      new Vocabulary(
          true, Set.of("name", "salary"), Set.of("status"), Set.of(), false, List.of(), false);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Execution Error, return code 2 from org.apache.hadoop.hive.ql.exec.mr.MapRedTask",
        "SemanticException [Error 10004]: Line 1:7 Invalid column reference 'status'",
        "Hive Runtime Error while processing row «{\"name\":\"O'Brien }\"}\n at MapOperator»",
        "Code:[Framework-13], Duplicate entry «'Ann' for key 'name'»",
        "[CAST_INVALID_INPUT] It doesn't take the value «5000.5 of that type»",
        "java.lang.IllegalArgumentException: «Ann Lee is no number»",
        "Cannot convert value «张三 to int»",
        "Job aborted due to stage failure: java.lang.OutOfMemoryError: Java heap space",
        "Vertex vertex_1772323200000_0007_1_00 failed: salary cannot be null",
        "脏数据：String«[\"张三\"]不能转为Long»"
      })
  void aFailureEndsWhereItMayBeginToQuote(String marked) {
    check(marked, text -> ProseValues.inFailure(text, STAFF));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name is one of «Ann, Bo and 2 more»",
        "The rule \"name is from «A to B»\" is broken.",
        "status is one of new, paid",
        "name now gets «'Ann', and not ods.t2.name.»",
        "name now gets ods.t2.a1, and not ods.t2.name.",
        "It could not be resolved, at line 1, column 9: unexpected «'Ann'»"
      })
  void aSentenceLosesTheValuesThatItQuotes(String marked) {
    check(marked, text -> ProseValues.inSentence(text, () -> STAFF));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nightly load 2026-03-09",
        "select id from t where a = «5000»(Stage-1)",
        "select id, status from hr.s...«nn Lee'»(Stage-12)",
        "select id from t(Stage-1)"
      })
  void aNameThatIsAPieceOfAStatementLosesItsValues(String marked) {
    check(marked, ProseValues::inTitle);
  }

  private static void check(String marked, Function<String, List<Cover>> finder) {
    String text = marked.replaceAll("[«»]", "");
    StringBuilder found = new StringBuilder(text);
    finder.apply(text).forEach(cover -> found.insert(cover.end(), '»').insert(cover.start(), '«'));
    assertThat(found.toString()).isEqualTo(marked);
  }
}
