package dev.wakeline.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.wakeline.testbed.WatchedHive.Watched;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The rows reported for awkward plans, against the rows that their tables then hold. */
class HiveRowCountsIT {
  /** So long that Hadoop cuts the name of its counter. */
  private static final String TARGET =
      "a_table_whose_name_is_longer_than_that_of_any_counter_can_be_";

  private static final String TABLES =
      """
      SET hive.exec.dynamic.partition.mode=nonstrict;
      CREATE TABLE a (id INT) STORED AS ORC;
      INSERT INTO a VALUES (1), (2), (3), (4), (5);
      CREATE TABLE b AS SELECT id FROM a WHERE id < 4;
      CREATE TABLE empty (id INT);
      CREATE TABLE days (id INT) PARTITIONED BY (dt STRING);
      INSERT INTO days PARTITION (dt) SELECT id, id % 2 FROM a;
      CREATE TABLE branches (id INT) PARTITIONED BY (dt STRING) STORED AS ORC;
      """;

  private static final String SEVERAL_BRANCHES =
      """
      FROM (SELECT id FROM a UNION ALL SELECT i AS id FROM b LATERAL VIEW explode(array(1, 2)) x AS i) u
      INSERT INTO branches PARTITION (dt='all') SELECT id
      INSERT INTO branches PARTITION (dt='distinct') SELECT id GROUP BY id
      INSERT INTO branches PARTITION (dt='none') SELECT id WHERE id < 0""";

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> onMapReduce() {
    return counts(HiveEngine.HIVE_4_MR);
  }

  @TestFactory
  Stream<DynamicTest> onTez() {
    return counts(HiveEngine.HIVE_4_TEZ);
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onHive3() {
    return counts(HiveEngine.HIVE_3_MR);
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onHive2() {
    return counts(HiveEngine.HIVE_2_MR);
  }

  private Stream<DynamicTest> counts(HiveEngine engine) {
    WatchedHive hive = new WatchedHive(new HiveSetup(engine, folder));
    List<DynamicTest> tests = new ArrayList<>();
    try (HiveSession session = hive.process.openSession("etl")) {
      session.runScript(TABLES);
      tests.add(test(hive, session, SEVERAL_BRANCHES, "branches"));
      for (String sql : HiveSession.statements(Resources.text("hive/row-counts.sql"))) {
        if (sql.startsWith("SET ")) {
          session.run(sql);
        } else {
          String table = TARGET + tests.size();
          session.run("CREATE TABLE " + table + " (id BIGINT)");
          tests.add(test(hive, session, "INSERT INTO " + table + " " + sql, table));
        }
      }
    }
    return tests.stream().onClose(hive::close);
  }

  private static DynamicTest test(WatchedHive hive, HiveSession session, String sql, String table) {
    Watched insert = hive.watch(session, sql);
    long stored = session.run("SELECT * FROM " + table).rows().size();
    return dynamicTest(
        sql,
        () ->
            assertThat(insert.succeeded().getOutputs())
                .singleElement()
                .satisfies(output -> assertThat(output.getRows()).as(sql).hasValue(stored)));
  }
}
