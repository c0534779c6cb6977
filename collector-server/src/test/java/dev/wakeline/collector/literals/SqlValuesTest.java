package dev.wakeline.collector.literals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.columns.SqlText;
import dev.wakeline.collector.disclosure.Veil.Cover;
import dev.wakeline.detection.CustomPattern;
import dev.wakeline.detection.Detector;
import dev.wakeline.sql.Resolution;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In each case, exactly what stands between « and » is to be hidden. */
class SqlValuesTest {
  private static final Detector DETECTOR =
      Detector.of(List.of(new CustomPattern("staff", "^E\\d{6}$")));
  private static final Vocabulary READS = staff(false);
  private static final Vocabulary WRITES = staff(true);

  private static Vocabulary staff(boolean written) {
    return new Vocabulary(
        true,
        Set.of("name", "salary", "address"),
        Set.of("id", "status", "note", "dt"),
        Set.of("dt"),
        written,
        List.of("id", "name", "salary", "status"),
        false);
  }

  static Stream<String> recognised() {
    return """
    SELECT cast(a AS decimal(18,2)) FROM t WHERE dt = '2026-03-09' AND status = 'paid' AND ts > 1772323200000 LIMIT 10
    SELECT a FROM t WHERE b = «'13912345678'» OR b = «13912345678» OR b = «13912345678L» OR c = 'x'
    SELECT a FROM t WHERE b IN («"ann@example.com"», 'web') AND c LIKE «'%13912345678%'»
    INSERT INTO t VALUES (1, «'Call Ann on 139 1234 5678'», «'4111111111111111'»)
    SELECT a FROM t WHERE b = «'E123456'» AND c = 'E12'"""
        .lines();
  }

  static Stream<String> reading() {
    return """
    SELECT id FROM staff WHERE name = «'Ann'» AND status = 'paid' AND dt = '2026-03-09' LIMIT 10
    SELECT id FROM staff s WHERE «'Ann'» = s.`NAME` OR (status = 'new' AND salary > «5000.5»)
    SELECT id FROM staff WHERE name IN («'Ann'», «"Bo"») AND id IN (1, 22) AND name NOT LIKE «'A%'»
    SELECT id FROM staff WHERE salary BETWEEN «5000» AND «6000» AND id BETWEEN 10 AND 20
    SELECT id FROM staff WHERE lower(trim(name)) = lower(«'O\\'Brien'») AND substr(name, 1, 3) = «'Ann'»
    SELECT id FROM staff WHERE (id, name) IN ((«7», «'Ann'»))
    SELECT id FROM staff WHERE address.city = «'Oslo'» AND 1 = 1
    SELECT id FROM staff WHERE («'Ann'» = '' OR name = «'Ann'»)
    SELECT «'Ann'» AS who, 'web' AS channel FROM staff WHERE name = «'Ann'»
    SELECT n FROM (SELECT upper(name) n, id FROM staff) x WHERE n = «'ANN'» AND id = 12
    SELECT id FROM (SELECT id, name AS status FROM staff) x WHERE status = «'Ann'»
    SELECT id FROM (SELECT id, name day FROM staff) x WHERE day = «'Ann'» AND id = 12
    WITH a AS (SELECT name AS n FROM staff), b AS (SELECT n AS m FROM a) SELECT 1 FROM b WHERE m = «'Ann'»
    SELECT id FROM staff s JOIN (SELECT «'Ann'» AS n) x ON s.name = x.n
    SELECT s.id FROM staff s JOIN t ON s.name = t.note LEFT JOIN u ON u.id = s.id WHERE t.note = «'Ann'» AND u.id = 12
    SELECT id FROM staff WHERE name IN (SELECT «'Ann'» FROM t WHERE status = 'new')
    SELECT id FROM t WHERE «'Ann'» IN (SELECT name FROM staff)
    SELECT id FROM (SELECT status FROM t UNION ALL SELECT name FROM staff WHERE dt = '1') x WHERE status = «'Ann'»
    SELECT id FROM staff LATERAL VIEW explode(split(name, «' '»)) x AS status WHERE status = «'Ann'»
    SELECT CASE name WHEN «'Ann'» THEN «'a'» END, CASE WHEN salary > «9000» THEN 'high' WHEN id = 12 THEN 'own' ELSE 'low' END FROM staff
    SELECT if(status = 'new', name, «'Ann'»), coalesce(salary, «5000»), round(salary, 2), id * 100 FROM staff
    SELECT name FROM (SELECT name, row_number() OVER (PARTITION BY name ORDER BY id) rn FROM staff) x WHERE rn = 1
    SELECT status, count(DISTINCT name) FROM staff GROUP BY 1 HAVING count(name) > 100 AND max(salary) > «9000» ORDER BY 1, 2
    SELECT cast(salary AS decimal(18,2)) FROM staff WHERE unheard_of = «'Ann'»
    SELECT id FROM staff WHERE "name" = «'Ann'» AND "status" = 'paid'
    SELECT id FROM staff WHERE status = «'paid AND name = 'Ann Lee' LIMIT 1»
    SELECT id FROM staff WHERE status = «'paid AND name LIKE '%Ann%'»
    SELECT id FROM staff # don«'t ask WHERE name = 'Ann' # it's late»
    SELECT id FROM staff WHERE name = «‘张三’»
    SELECT id FROM staff WHERE status = 'new' AND name = «$$Ann$$»
    SELECT id FROM staff WHERE status='new'AND name=«'Ann'»
    SELECT id FROM staff WHERE unheard_of = 'x' AND status = 'paid'"""
        .lines();
  }

  static Stream<String> writing() {
    return """
    INSERT INTO staff PARTITION (dt = '2026-03-09') VALUES (11, «'Ann'», «5000», 'new'), (12, «'Bo'», -«1», 'old')
    INSERT INTO staff (status, name) VALUES ('new', «'Ann'»)
    INSERT OVERWRITE TABLE staff SELECT id, «'Ann'», CASE WHEN id = 12 THEN «5000» END, 'new' FROM t WHERE status = 'x'
    INSERT INTO staff SELECT id, n, id, s FROM (SELECT id, «'Ann'» n, 'new' s FROM t) x
    INSERT INTO staff SELECT * FROM (SELECT «11» a, «'Ann'» b FROM t WHERE dt = '1') x
    INSERT INTO staff SELECT «11», «'Ann'» UNION ALL SELECT «12», «'Bo'»
    FROM t INSERT INTO other SELECT «11» INSERT INTO staff (name) SELECT «'Ann'»
    UPDATE staff SET salary = «5000», status = 'new' WHERE id = 12
    MERGE INTO staff s USING t ON s.id = t.id WHEN MATCHED THEN UPDATE SET name = «'Ann'» WHEN NOT MATCHED THEN INSERT VALUES (t.id, «'Bo'», «1», 'new')
    ALTER TABLE staff ADD PARTITION (name = «'Ann'», dt = '2026-03-09') LOCATION '/in/a'
    CREATE TABLE staff (name varchar(20) COMMENT 'in full', salary decimal(18,2) DEFAULT «5000») TBLPROPERTIES ('a' = 'b')"""
        .lines();
  }

  @ParameterizedTest
  @MethodSource("recognised")
  void withoutALabelOnlyWhatTheDetectorRecognisesIsHidden(String marked) {
    check(marked, Vocabulary.UNGUARDED);
  }

  @ParameterizedTest
  @MethodSource("reading")
  void aLiteralThatMayMeetALabelledColumnIsHidden(String marked) {
    check(marked, READS);
  }

  @ParameterizedTest
  @MethodSource("writing")
  void aLiteralThatMayBeWrittenIntoALabelledColumnIsHidden(String marked) {
    check(marked, WRITES);
  }

  @Test
  void whatIsLeftStillParses() {
    String sql =
        "SELECT -5.5BD * salary FROM staff WHERE name = 'it''s' OR name = _utf8'Ann' OR salary = .5";

    String shown = shown(sql, READS);

    assertThat(shown).doesNotContain("5", "it", "Ann");
    assertThat(SqlText.hive(shown, "default", Map.of()).resolve(table -> Optional.empty()))
        .isInstanceOfSatisfying(
            Resolution.Refused.class, refused -> assertThat(refused.message()).contains("staff"));
  }

  @Test
  void aCommentLosesWhatIsRecognisedAndBesideALabelAnyCondition() {
    assertThat(shown("SELECT 1 -- ask 13912345678, ticket 7", Vocabulary.UNGUARDED))
        .isEqualTo("SELECT 1 -- ask [hidden], ticket 7");
    assertThat(shown("SELECT id -- the key\nFROM staff /* WHERE name = 'Ann' */", READS))
        .isEqualTo("SELECT id -- the key\nFROM staff /* [hidden] */");
  }

  @Test
  void aBackslashThatEndsAStandardStringDoesNotTurnValuesIntoCode() {
    check("SELECT id FROM staff WHERE note = 'C:\\' AND name = «'Ann'»", READS);
  }

  @Test
  void anyJumbleOfWordsIsReadAndNoStringBesideALabelledColumnShows() {
    List<String> words =
        List.of(
            "(", ")", "[", ",", "case", "when", "then", "end", "select", "from", "values", "as",
            "and", "id", "1", "if", "insert", "union");
    Random random = new Random(1);
    for (int round = 0; round < 2_000; round++) {
      StringBuilder sql = new StringBuilder();
      random.ints(12, 0, words.size()).forEach(at -> sql.append(words.get(at)).append(' '));

      assertThat(shown(sql + "+ name = 'Ann'", READS)).doesNotContain("Ann");
    }
  }

  @Test
  void aMegabyteOfValuesOrBracketsIsRead() {
    assertThat(shown("INSERT INTO staff VALUES " + "(1, 'Ann', 2, 'x'),".repeat(50_000), WRITES))
        .doesNotContain("Ann");
    assertThat(shown("SELECT " + "(".repeat(500_000) + "name = 'Ann'", READS))
        .doesNotContain("Ann");
  }

  private static void check(String marked, Vocabulary columns) {
    assertThat(shown(marked.replaceAll("[«»]", ""), columns))
        .isEqualTo(marked.replaceAll("«.*?»", "'[hidden]'"));
  }

  private static String shown(String sql, Vocabulary columns) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Cover cover :
        CatalogVeil.merged(SqlValues.in(sql, Term.Place.ELSEWHERE, () -> columns, DETECTOR))) {
      text.append(sql, done, cover.start()).append(cover.standIn());
      done = cover.end();
    }
    return text.append(sql, done, sql.length()).toString();
  }
}
