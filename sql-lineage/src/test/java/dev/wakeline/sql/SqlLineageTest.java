package dev.wakeline.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SqlLineageTest {
  private final Warehouse warehouse = new Warehouse();

  @Test
  void usedColumnsIncludeThoseThatHaveNoEffect() {
    Resolution resolution =
        warehouse.resolve(
            Dialect.HIVE,
            "WITH idle AS (SELECT status FROM orders) SELECT 1 FROM (SELECT c.*, fee_rate FROM dim.cities c, dim.shops) x"
                + " WHERE EXISTS (SELECT reason FROM refunds)");

    assertThat(Description.of(((Resolution.Resolved) resolution).usedColumns()))
        .isEqualTo(
            "{dim.cities.city_id dim.cities.name dim.cities.province dim.shops.fee_rate refunds.reason}");
  }

  @Test
  void aSchemaIsAskedForOnceAndOnTheCallingThread() {
    List<Thread> askers = new ArrayList<>();

    SqlLineage.resolve(
        "SELECT a.x FROM t a, T b",
        context(
            table -> {
              askers.add(Thread.currentThread());
              return Optional.of(new TableSchema.Open());
            }));

    assertThat(askers).containsExactly(Thread.currentThread());
  }

  @Test
  void aFailureToGetASchemaIsNotBlamedOnTheStatement() {
    IllegalStateException failure = new IllegalStateException("the catalog is closed");
    SqlContext context =
        context(
            table -> {
              throw failure;
            });

    assertThatThrownBy(() -> SqlLineage.resolve("SELECT x FROM t", context)).isSameAs(failure);
  }

  @Test
  void anInterruptChangesNothingAndIsKept() {
    Thread.currentThread().interrupt();
    Resolution resolution = warehouse.resolve(Dialect.HIVE, "SELECT amount FROM orders");

    assertThat(Thread.interrupted()).isTrue();
    assertThat(resolution).isInstanceOf(Resolution.Resolved.class);
  }

  @Test
  void threadsDoNotDisturbEachOther() {
    List<Case> cases = Case.all();

    assertThat(
            cases.parallelStream().map(entry -> Description.of(entry.resolve(warehouse))).toList())
        .isEqualTo(cases.stream().map(Case::expected).toList());
  }

  @Test
  void nothingOfHiveIsOnTheClassPath() {
    assertThatThrownBy(() -> Class.forName("org.apache.hadoop.hive.ql.parse.ASTNode"))
        .isInstanceOf(ClassNotFoundException.class);
  }

  private static SqlContext context(Function<TableName, Optional<TableSchema>> schemas) {
    return new SqlContext(Dialect.HIVE, null, Map.of(), schemas);
  }
}
