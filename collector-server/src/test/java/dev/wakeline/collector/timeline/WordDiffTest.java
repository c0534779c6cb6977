package dev.wakeline.collector.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.Passage;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.disclosure.Veil;
import dev.wakeline.collector.disclosure.Viewing;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordDiffTest {
  /** Hides every 7. */
  private static final Veil VEIL =
      new Veil() {
        @Override
        public List<Cover> over(Passage passage) {
          return Pattern.compile("'7+'")
              .matcher(passage.text())
              .results()
              .map(found -> new Cover(found.start(), found.end(), MARK))
              .toList();
        }

        @Override
        public String withoutPartitionValues(String text) {
          return text;
        }
      };

  @AutoClose final Viewing viewing = Viewing.begin(VEIL, () -> false);

  @Test
  void aChangeOfAHiddenValueShowsAsAChange() {
    assertThat(WordDiff.between(wording("a = '7' OR b"), wording("a = '77' OR b")))
        .extracting(piece -> piece.kind() + piece.text())
        .containsExactly("SAMEa =", "REMOVED [hidden]", "ADDED [hidden]", "SAME OR b");
  }

  private static Wording wording(String sql) {
    return Wording.of(
        StoredText.statement(sql, Origin.NO_TABLE),
        new Dates(Story.START.toEpochMilli()),
        Set.of("hr"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      dt = '2026-03-09'                  | dt = '2026-03-10'
      dt = "20260309"                    | dt = "20260310"
      dt = 20260309                      | dt = 20261231
      ts < '2026-03-09 23:59:59.999'     | ts < '2026-03-10 00:00:00'
      ts < '2026-03-09T01:00:00Z'        | ts < '2026-03-10T02:00:00Z'
      ts < 1772323200000                 | ts < 1772409600000
      d = '2026/3/9'                     | d = '2026/3/10'
      m = '2026-02' OR m = 202602        | m = '2026-03' OR m = 202603
      h = 2026030923                     | h = 2026031000
      PARTITION (hr='09')                | PARTITION (hr='10')
      FROM tmp_20260309                  | FROM `tmp_20260310`
      '/in/dt=2026-03-09/hr=23/x'        | '/in/dt=2026-03-10/hr=00/x'
      SELECT a /* run 17 */ FROM t;      | select A from T -- run 18
      """)
  void datesLayoutAndCommentsAreNoChange(String before, String after) {
    assertThat(wording(after).fingerprint()).isEqualTo(wording(before).fingerprint());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      status = 1                         | status = 2
      city = 'Oslo'                      | city = 'oslo'
      name = 'a b'                       | name = 'a  b'
      amount > 200001                    | amount > 200002
      amount > 20000000                  | amount > 20500000
      rate = 0.20260309                  | rate = 0.20260310
      id = 1234567890                    | id = 1234567891
      size = 2025                        | size = 2026
      hr > 9                             | hr > 10
      hours = 9                          | hours = 10
      '/in/shop=1/2026-03-09'            | '/in/shop=2/2026-03-10'
      date_sub('2026-03-09', 7)          | date_sub('2026-03-10', 30)
      SELECT /*+ MAPJOIN(a) */ x         | SELECT /*+ MAPJOIN(b) */ x
      note = '-- a'                      | note = '-- b'
      """)
  void otherLiteralsAreAChange(String before, String after) {
    assertThat(wording(after).fingerprint()).isNotEqualTo(wording(before).fingerprint());
  }

  @Test
  void aLongStatementShowsItsChangesWithALittleAroundEach() {
    String middle = ", c".repeat(100_000);

    List<WordDiff.Piece> diff =
        WordDiff.between(
            wording("SELECT a" + middle + ", y"), wording("SELECT b" + middle + ", z"));

    assertThat(diff)
        .filteredOn(piece -> piece.kind() != WordDiff.Kind.SAME)
        .extracting(WordDiff.Piece::text)
        .containsExactly(" a", " b", " y", " z");
    assertThat(diff.get(3).text()).contains("…").hasSizeLessThan(200);
  }

  @Test
  void aRewriteIsOneReplacementBetweenTheCommonEnds() {
    List<WordDiff.Piece> diff =
        WordDiff.between(
            wording("SELECT" + " a".repeat(100_000) + " FROM t"),
            wording("SELECT" + " b".repeat(100_000) + " FROM t"));

    assertThat(diff)
        .extracting(WordDiff.Piece::kind)
        .containsExactly(
            WordDiff.Kind.SAME, WordDiff.Kind.REMOVED, WordDiff.Kind.ADDED, WordDiff.Kind.SAME);
    assertThat(diff).allSatisfy(piece -> assertThat(piece.text()).hasSizeLessThan(4_100));
  }
}
