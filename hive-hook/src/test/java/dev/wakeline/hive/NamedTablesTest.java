package dev.wakeline.hive;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedTablesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT `ods`.`a` FROM `DIM`.`Items` `ods`                                | dim.items
          SELECT a, b FROM t, ods . u x JOIN v ON f(c, d) = 1, w GROUP BY e, f     | db.t ods.u db.v db.w
          SELECT a FROM (t JOIN (u)) WHERE a IN (SELECT b FROM (SELECT c, d FROM v) s) | db.t db.u db.v
          SELECT 'FROM x', "\\\\" FROM t /* JOIN y */ -- JOIN z                    | db.t
          SELECT 'it\\'s FROM x', `from` a FROM `select`                           | db.select
          WITH t AS (SELECT 1 FROM db.t), u (a, b) AS (SELECT 1, 2) FROM t, u, v SELECT a, b | db.t db.v
          SELECT a IS DISTINCT FROM b FROM t JOIN u USING (c, d)                   | db.t db.u
          FROM s INSERT INTO t SELECT a, b INSERT OVERWRITE TABLE u SELECT c       | db.s
          MERGE INTO t USING s ON a = b WHEN MATCHED THEN UPDATE SET c = 1, d = 2  | db.t db.s
          UPDATE t SET a = 1, b = 2 WHERE c IN (SELECT c FROM s)                   | db.t db.s
          ANALYZE TABLE ods.t COMPUTE STATISTICS                                   | ods.t
          """)
  void findsWhatIsReadAndNothingThatOnlyLooksLikeIt(String sql, String tables) {
    assertThat(NamedTables.in(sql, "db")).containsExactlyInAnyOrder(tables.split(" "));
  }
}
