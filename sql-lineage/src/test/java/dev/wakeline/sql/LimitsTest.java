package dev.wakeline.sql;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The time limit is only there to turn a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
  private final Warehouse warehouse = new Warehouse();

  LimitsTest() {
    List<TableSchema.Field> fields =
        IntStream.range(0, 5_000).mapToObj(i -> new TableSchema.Field("c" + i, "int")).toList();
    warehouse.put(TableName.of("ods", "wide"), new TableSchema.Known(fields, List.of()));
  }

  @ParameterizedTest
  @EnumSource
  void fiveThousandColumnsPassThroughASubquery(Dialect dialect) {
    Result result =
        result(
            dialect,
            "INSERT INTO wide SELECT * FROM (SELECT "
                + repeat(5_000, ", ", i -> "c" + (4_999 - i))
                + " FROM wide) x");

    assertThat(result.columns()).hasSize(5_000);
    assertThat(Description.of(result.columns().get(1).sources())).isEqualTo("{wide.c4998}");
  }

  @ParameterizedTest
  @EnumSource
  void twoMegabytesOfValuesAreRead(Dialect dialect) {
    String sql =
        "INSERT INTO dwd.pair VALUES "
            + repeat(22_000, ", ", i -> "('same', '" + "x".repeat(80) + i + "')");

    assertThat(sql.length()).isGreaterThan(2 << 20);
    assertThat(result(dialect, sql).columns())
        .extracting(Result.Column::expression)
        .containsExactly("'same'", null);
  }

  @ParameterizedTest
  @EnumSource
  void longChainsAreFollowedToTheEnd(Dialect dialect) {
    for (String sql :
        List.of(
            repeat(1_000, " UNION ALL ", i -> "SELECT c" + i + " FROM wide"),
            repeat(1_000, " UNION ", i -> "SELECT c" + i + " FROM wide"),
            "SELECT " + repeat(10_000, " OR ", i -> "c" + i % 1_000 + " = 1") + " FROM wide",
            "SELECT " + repeat(10_000, " AND ", i -> "c" + i % 1_000) + " FROM wide",
            "SELECT " + repeat(10_000, " + ", i -> "c" + i % 1_000) + " FROM wide",
            "SELECT 1 IN (" + repeat(20_000, ", ", i -> "c" + i % 1_000) + ") FROM wide",
            "SELECT CASE "
                + repeat(5_000, " ", i -> "WHEN c" + i % 1_000 + " THEN 1")
                + " END FROM wide",
            "SELECT "
                + repeat(1_000, " + ", i -> "t" + i + ".c" + i)
                + " FROM wide t0 "
                + repeat(999, " ", i -> "JOIN wide t" + (i + 1) + " ON t" + i + ".c0 = 1"))) {
      assertThat(result(dialect, sql).columns().get(0).sources()).hasSize(1_000);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aThousandCtesThatEachDoubleStayShort(Dialect dialect) {
    String ctes =
        repeat(
            1_000,
            ", ",
            i -> "c" + (i + 1) + " AS (SELECT x.a + y.a AS a FROM c" + i + " x, c" + i + " y)");
    Result result =
        result(
            dialect,
            "WITH c0 AS (SELECT amount AS a FROM orders WHERE dt = 'x'), "
                + ctes
                + " SELECT a FROM c1000");

    assertThat(Description.of(result.columns().get(0).sources())).isEqualTo("{orders.amount}");
    assertThat(result.columns().get(0).expression()).hasSizeLessThanOrEqualTo(1_000);
    assertThat(result.clauses()).hasSize(1);
  }

  @Test
  void aLongExpressionIsNotInlinedAndALongerOneIsLeftOut() {
    String sum = repeat(200, " + ", i -> "c" + i);
    Result result =
        result(
            Dialect.HIVE,
            "SELECT x.s * 2, "
                + sum
                + ", "
                + repeat(800, " + ", i -> "c" + i)
                + " FROM (SELECT *, "
                + sum
                + " AS s FROM wide) x");

    assertThat(result.columns())
        .extracting(Result.Column::expression)
        .containsExactly("x.s * 2", sum, null);
  }

  @ParameterizedTest
  @EnumSource
  void deepNestingNeedsNoDeepStackOfTheCaller(Dialect dialect) throws Exception {
    FutureTask<Result> task =
        new FutureTask<>(
            () -> result(dialect, "SELECT " + nest(500, "abs(", "amount", ")") + " FROM orders"));
    new Thread(null, task, "shallow", 256 << 10).start();

    assertThat(task.get().columns().get(0).sources()).hasSize(1);
  }

  @ParameterizedTest
  @EnumSource
  void whatIsPastALimitIsRefused(Dialect dialect) {
    assertThat(limit(dialect, " ".repeat(4_000_001))).contains("longer than 4000000 characters");
    assertThat(limit(dialect, "SELECT " + nest(501, "(", "1", ")")))
        .contains("nested more than 500 deep");
    assertThat(limit(dialect, "SELECT " + nest(501, "CASE WHEN a THEN ", "1", " END")))
        .contains("nested more than 500 deep");
    assertThat(
            limit(
                dialect,
                "WITH c0 AS (SELECT 1), "
                    + repeat(
                        30,
                        ", ",
                        i -> "c" + (i + 1) + " AS (SELECT * FROM c" + i + " x, c" + i + " y)")
                    + " SELECT * FROM c30"))
        .contains("more than 50000 columns");
  }

  @Test
  void soAreTooManyTokensAndTooLongAChainOfCtes() {
    assertThat(limit(Dialect.HIVE, "SELECT 1" + ",1".repeat(750_000)))
        .contains("more than 1500000 tokens");
    assertThat(
            limit(
                Dialect.HIVE,
                "WITH c0 AS (SELECT 1), "
                    + repeat(5_001, ", ", i -> "c" + (i + 1) + " AS (SELECT * FROM c" + i + ")")
                    + " SELECT * FROM c5001"))
        .contains("more than 5000 levels deep");
  }

  @Test
  void hivesBacktrackingIsCutOffAtTheSamePlaceEachTime() {
    String sql = "SELECT " + nest(40, "(SELECT ", "1", ")");

    assertThat(limit(Dialect.HIVE, sql))
        .contains("too much work to parse")
        .isEqualTo(limit(Dialect.HIVE, sql));
    assertThat(result(Dialect.HIVE, "SELECT " + nest(12, "(SELECT ", "1", ")")).columns())
        .hasSize(1);
  }

  @Test
  void lambdasCannotNestWithoutEnd() {
    assertThat(limit(Dialect.TRINO, "SELECT f(" + "x -> ".repeat(10_000) + "x)"))
        .contains("nested more than 20 deep");
    assertThat(result(Dialect.TRINO, "SELECT f(" + "x -> ".repeat(20) + "x)").columns()).hasSize(1);
    assertThat(result(Dialect.TRINO, "SELECT " + repeat(100, ", ", i -> "f(x -> x)")).columns())
        .hasSize(100);
  }

  @Test
  void resolvingHasABudgetToo() {
    assertThat(limit(Dialect.HIVE, repeat(2_000, " UNION ALL ", i -> "SELECT * FROM wide")))
        .contains("too much work to resolve");
  }

  @Test
  void aPatternThatBacktracksForEverIsCutOff() {
    Map<String, String> patterns = Map.of("hive.support.quoted.identifiers", "none");
    for (String pattern :
        List.of("(.*){99}z", ".+" + "(|)".repeat(60) + "^", "(((){999}){999}){999}")) {
      String sql = "SELECT `" + pattern + "` FROM (SELECT 1 AS " + "a".repeat(60) + ") x";

      assertThat(Description.of(warehouse.resolve(Dialect.HIVE, "ods", patterns, sql)))
          .singleElement()
          .asString()
          .startsWith("LIMIT 1:8");
    }
  }

  private Result result(Dialect dialect, String sql) {
    Resolution resolution = warehouse.resolve(dialect, sql);
    assertThat(resolution).isInstanceOf(Resolution.Resolved.class);
    return ((Resolution.Resolved) resolution).results().get(0);
  }

  private String limit(Dialect dialect, String sql) {
    String description = Description.of(warehouse.resolve(dialect, sql)).get(0);
    assertThat(description).startsWith("LIMIT");
    return description;
  }

  private static String repeat(int times, String between, IntFunction<String> part) {
    return IntStream.range(0, times).mapToObj(part).collect(joining(between));
  }

  private static String nest(int depth, String open, String inside, String close) {
    return open.repeat(depth) + inside + close.repeat(depth);
  }
}
