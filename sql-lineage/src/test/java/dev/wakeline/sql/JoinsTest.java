package dev.wakeline.sql;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinsTest {
  private final Warehouse warehouse = new Warehouse();

  JoinsTest() {
    warehouse.create("CREATE TABLE ods.a (id BIGINT, x STRING, p BIGINT)");
    warehouse.create("CREATE TABLE ods.b (id BIGINT, x STRING, q BIGINT)");
    warehouse.create("CREATE TABLE ods.c (id BIGINT, y STRING, s STRUCT<id:BIGINT>)");
  }

  /** A plus marks a join with a further condition. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          SELECT 1 FROM a JOIN b ON a.id = b.q # a-b id=q
          SELECT 1 FROM a l LEFT JOIN b r ON (l.id = r.id AND (r.x = l.x)) AND r.q > 0 # a-b id=id x=x
          SELECT 1 FROM a JOIN b ON a.id = b.id WHERE b.x = a.x # a-b id=id x=x
          SELECT 1 FROM a, b, c WHERE p = q AND c.id = b.id AND y = 'and' # a-b p=q; c-b id=id
          SELECT 1 FROM a JOIN b USING (id, x) # a-b id=id x=x
          SELECT 1 FROM a JOIN b ON a.id = b.id JOIN c ON c.id = a.p # a-b id=id; c-a id=p
          SELECT 1 FROM a child JOIN a parent ON child.p = parent.id # a-a p=id
          SELECT 1 FROM a JOIN b one ON a.id = one.id JOIN b two ON a.p = two.q # a-b id=id; a-b p=q
          WITH t AS (SELECT id k, p FROM a) SELECT 1 FROM t l JOIN t r ON l.p = r.k # a-a p=id
          WITH t AS (SELECT * FROM b) SELECT 1 FROM a JOIN t l ON a.id = l.id JOIN t r ON a.p = r.q # a-b id=id; a-b p=q
          WITH idle AS (SELECT a.id FROM a JOIN b ON a.id = b.id) SELECT 1 FROM c # none
          SELECT 1 FROM (SELECT p k, count(*) n FROM a GROUP BY p) t JOIN b ON t.k = b.id # a-b p=id
          SELECT 1 FROM (SELECT id FROM a UNION ALL SELECT q FROM b) u JOIN c ON u.id = c.id # a-c id=id; b-c q=id
          SELECT 1 FROM (SELECT id, p FROM a UNION ALL SELECT id, q FROM b) u WHERE u.id = u.p # none
          SELECT 1 FROM a JOIN b ON a.id = b.id UNION ALL SELECT 1 FROM a JOIN b ON a.x = b.x # a-b id=id; a-b x=x
          SELECT 1 FROM a WHERE p IN (SELECT q FROM b) AND x = 'x' # a-b p=q
          SELECT 1 FROM a WHERE p IN (SELECT q FROM b WHERE b.x = a.x) # b-a x=x q=p
          SELECT 1 FROM a WHERE NOT EXISTS (SELECT 1 FROM b WHERE b.id = a.p) # b-a id=p
          SELECT 1 FROM a WHERE p IN (SELECT max(q) FROM b) # none
          SELECT 1 FROM a WHERE p IN (SELECT q FROM b WHERE b.x > a.x) # a-b p=q +
          SELECT 1 FROM a JOIN b ON a.id = b.id LEFT JOIN c ON c.id = a.id AND a.x = b.x # a-b id=id; c-a id=id
          SELECT 1 FROM a JOIN b ON a.id = b.id JOIN c ON c.id = a.id AND a.x = b.x # a-b id=id x=x; c-a id=id
          SELECT 1 FROM a JOIN b ON a.id = b.id WHERE NOT EXISTS (SELECT 1 FROM c WHERE a.x = b.x) # a-b id=id
          SELECT 1 FROM (SELECT lag(id) OVER (ORDER BY p) k, 1 one FROM a) t JOIN b ON k = b.id AND one = q # none
          SELECT 1 FROM a WHERE id = p # none
          SELECT 1 FROM a JOIN b ON a.id = b.id OR a.x = b.x # none
          SELECT 1 FROM a JOIN b ON a.id = b.id AND a.x = b.x OR a.p = 1 # none
          SELECT 1 FROM a JOIN b ON NOT (a.id = b.id AND a.x = b.x) # none
          SELECT 1 FROM a JOIN b ON a.id <> b.id # none
          SELECT 1 FROM a JOIN b ON a.id = b.id + 1 # none
          SELECT 1 FROM a JOIN b ON a.id = -b.id # none
          SELECT 1 FROM a JOIN b ON CAST(a.id AS CHAR(9)) = b.x # none
          SELECT 1 FROM (SELECT lower(x) x FROM a) t JOIN b ON t.x = b.x # none
          SELECT 1 FROM a JOIN b ON CASE WHEN a.p = 1 AND a.id = b.id AND b.q = 1 THEN true END # none
          SELECT 1 FROM a JOIN b ON a.id = b.id AND (a.x = b.x OR a.p = b.q) # a-b id=id +
          SELECT 1 FROM a JOIN b ON a.p BETWEEN b.id AND b.q AND a.x = b.x # a-b x=x +
          SELECT 1 FROM a JOIN b ON a.id = b.id AND lower(a.x) = b.x # a-b id=id +
          """)
  void everyDialectFindsTheSameKeys(String sql, String expected) {
    for (Dialect dialect : Dialect.values()) {
      assertThat(joinsOf(dialect, sql)).as("%s", dialect).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
          HIVE # SELECT 1 FROM a LEFT SEMI JOIN b ON a.id <=> b.id # a-b id=id
          HIVE # SELECT 1 FROM a JOIN b ON `a`.`ID` == b.id AND a.x || 'x' = 'y' # a-b id=id
          HIVE # SELECT 1 FROM a JOIN c ON a.id = c.s.id # none
          HIVE # SELECT 1 FROM a JOIN (SELECT s.id FROM c) t ON a.id = t.id # none
          HIVE # SELECT 1 FROM (SELECT e FROM a LATERAL VIEW explode(split(x, ',')) v AS e) t JOIN b ON t.e = b.x # none
          HIVE # SELECT 1 FROM (SELECT e FROM a LATERAL VIEW some_udtf(x) v AS e) t JOIN b ON t.e = b.x # none
          HIVE # SELECT 1 FROM a LATERAL VIEW stack(2, id, p) v AS e JOIN b ON v.e = b.q # none
          HIVE # SELECT 1 FROM a LATERAL VIEW stack(2, id, 0) v AS e WHERE e = p # none
          HIVE # MERGE INTO a USING b ON a.id = b.id WHEN MATCHED THEN UPDATE SET p = b.q # a-b id=id
          HIVE # DELETE FROM a WHERE id IN (SELECT q FROM b) # a-b id=q
          HIVE # FROM a JOIN b ON a.id = b.id INSERT INTO dwd.pair SELECT a.x, b.x # a-b id=id
          TRINO # SELECT 1 FROM a NATURAL JOIN b # a-b id=id x=x
          TRINO # SELECT 1 FROM c JOIN b USING (id) JOIN a USING (id, x) # c-b id=id; c-a id=id; b-a x=x
          TRINO # SELECT 1 FROM a CROSS JOIN UNNEST(a.x) t (e) JOIN b ON t.e = b.x # none
          TRINO # SELECT 1 FROM a CROSS JOIN LATERAL (VALUES a.id, a.p) t (e) JOIN b ON t.e = b.q # none
          TRINO # SELECT 1 FROM a, LATERAL (SELECT a.id e UNION ALL SELECT a.p) t, b WHERE t.e = b.q # none
          MYSQL # SELECT 1 FROM a JOIN b ON a.id = b.id AND a.p || b.q # none
          MYSQL # SELECT 1 FROM open.o JOIN open.u ON o.user_id = u.id # o-u user_id=id
          MYSQL # SELECT 1 FROM open.o JOIN open.u ON user_id = u.id # none
          """)
  void eachDialectsOwnFormsAreRead(Dialect dialect, String sql, String expected) {
    assertThat(joinsOf(dialect, sql)).isEqualTo(expected);
  }

  @Test
  void aColumnHasOriginalsOnlyIfItIsCopied() {
    List<Result.Column> columns =
        resultOf(Dialect.HIVE, "SELECT l.id, l.x, r.id k, l.p + 1 FROM a l, a r").columns();

    assertThat(columns).extracting(column -> column.originals().size()).containsExactly(1, 1, 1, 0);
    assertThat(columns.get(0).originals().get(0).mention())
        .isEqualTo(columns.get(1).originals().get(0).mention())
        .isNotEqualTo(columns.get(2).originals().get(0).mention());
  }

  @Test
  void aQueryWithTooManyKeysHasNoJoinsAndIsResolvedAllTheSame() {
    String union = String.join(" UNION ALL ", nCopies(30, "SELECT id FROM a"));
    String query = "WITH u AS (" + union + ") SELECT 1 FROM u l, u r WHERE ";

    assertThat(joinsOf(Dialect.HIVE, query + "l.id = r.id")).isEqualTo("a-a id=id");
    assertThat(joinsOf(Dialect.HIVE, query + String.join(" AND ", nCopies(1900, "l.id = r.id"))))
        .isEqualTo("none");
  }

  private String joinsOf(Dialect dialect, String sql) {
    List<Join> joins = resultOf(dialect, sql).joins();
    return joins.isEmpty()
        ? "none"
        : joins.stream().map(JoinsTest::describe).collect(joining("; "));
  }

  private Result resultOf(Dialect dialect, String sql) {
    Resolution resolution = warehouse.resolve(dialect, sql);
    assertThat(resolution).isInstanceOf(Resolution.Resolved.class);
    return ((Resolution.Resolved) resolution).results().get(0);
  }

  private static String describe(Join join) {
    return join.keys().stream()
        .map(key -> key.left() + "=" + key.right())
        .collect(
            joining(
                " ",
                join.left().table() + "-" + join.right().table() + " ",
                join.partial() ? " +" : ""));
  }
}
