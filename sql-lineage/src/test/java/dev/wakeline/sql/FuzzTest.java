package dev.wakeline.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.sql.Result.ClauseKind;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class FuzzTest {
  private static final Warehouse WAREHOUSE = new Warehouse();

  @Property(tries = 4_000, seed = "1", shrinking = ShrinkingMode.OFF)
  void aDamagedStatementIsRefusedOrHasOnlyRealSources(@ForAll Random random) {
    checkSound(Mutations.next(random));
  }

  static void checkSound(Case damaged) {
    Resolution resolution = damaged.resolve(WAREHOUSE);
    if (resolution instanceof Resolution.Refused refused) {
      // The last resort for an exception names its class.
      assertThat(refused.message()).as("%s", damaged).doesNotContain("that gives java.");
      assertThat(refused.line()).isBetween(1, damaged.sql().split("\n", -1).length);
      assertThat(refused.column()).isBetween(1, damaged.sql().length() + 1);
      return;
    }
    Resolution.Resolved resolved = (Resolution.Resolved) resolution;
    assertThat(resolved.usedColumns()).as("%s", damaged).allMatch(FuzzTest::exists);
    for (Result result : resolved.results()) {
      List<SourceColumn> sources =
          Stream.concat(
                  result.columns().stream().map(Result.Column::sources),
                  result.clauses().stream().map(Result.Clause::sources))
              .filter(Objects::nonNull)
              .flatMap(Set::stream)
              .toList();
      assertThat(sources)
          .as("%s", damaged)
          .allMatch(resolved.usedColumns()::contains)
          .allMatch(source -> result.tables().contains(source.table()));
    }
  }

  private static boolean exists(SourceColumn source) {
    return WAREHOUSE
        .schema(source.table())
        .filter(
            schema ->
                !(schema instanceof TableSchema.Known known)
                    || Stream.concat(known.columns().stream(), known.partitionColumns().stream())
                        .anyMatch(field -> field.name().equalsIgnoreCase(source.column())))
        .isPresent();
  }

  @Property(tries = 900, seed = "2", shrinking = ShrinkingMode.OFF)
  void aGeneratedQueryHasTheLineageItWasBuiltWith(@ForAll Random random, @ForAll Dialect dialect) {
    RandomQuery generator = new RandomQuery(random, WAREHOUSE);
    RandomQuery.Piece query = generator.query(3, 0);

    Resolution resolution = WAREHOUSE.resolve(dialect, query.sql());

    assertThat(resolution).as(query.sql()).isInstanceOf(Resolution.Resolved.class);
    Result result = ((Resolution.Resolved) resolution).results().get(0);
    assertThat(result.columns().stream().map(Result.Column::name).toList())
        .as(query.sql())
        .isEqualTo(query.names());
    assertThat(result.columns().stream().map(column -> names(column.sources().stream())).toList())
        .as(query.sql())
        .isEqualTo(query.sources());
    assertThat(result.tables().stream().map(TableName::toString))
        .as(query.sql())
        .containsExactlyInAnyOrderElementsOf(generator.tables);
    assertThat(
            names(
                result.clauses().stream()
                    .filter(clause -> clause.kind() != ClauseKind.GROUP)
                    .flatMap(clause -> clause.sources().stream())))
        .as(query.sql())
        .isEqualTo(generator.conditions);
  }

  private static Set<String> names(Stream<SourceColumn> sources) {
    return sources
        .map(source -> source.table() + "." + source.column())
        .collect(Collectors.toSet());
  }
}
