package dev.wakeline.endtoend;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.sql.SqlLineage;
import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import dev.wakeline.testbed.StatementResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds Spark's analyzer, through the listener and the API, against our resolver, on queries that
 * others wrote: the folder tpcds_2_4 of the repository databricks/spark-sql-perf.
 */
@EnabledIfEnvironmentVariable(named = TpcDsIT.FOLDER_VARIABLE, matches = ".+")
class TpcDsIT {
  static final String FOLDER_VARIABLE = "TPCDS_QUERIES";
  static final String HIVE = "hive://default/";

  private static final int QUERIES = 103;
  private static final int MUST_AGREE = 99;

  /** A query as a CTAS into the table of its name. */
  private record Attempt(String name, String sql, @Nullable String error) {}

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"SPARK_3", "SPARK_4"})
  void theListenerAndTheResolverAgreeOnEveryColumnOfNearlyAllQueries(SparkEngine engine)
      throws IOException {
    TpcDsTables tables = new TpcDsTables();
    Map<String, List<String>> direct = new TreeMap<>();
    Map<String, List<String>> indirect = new TreeMap<>();
    try (LocalCollector collector = new LocalCollector(folder.resolve("data"))) {
      SparkSetup setup =
          collector
              .watch(new SparkSetup(engine, folder.resolve("spark")))
              // Over empty tables, one query divides a count by a count.
              .conf("spark.sql.ansi.enabled", "false");
      for (Attempt attempt : runAll(setup, tables)) {
        TpcDsLineage listener = reported(attempt, collector.api());
        TpcDsLineage resolver = TpcDsLineage.of(SqlLineage.resolve(attempt.sql, tables.inHive()));
        direct.put(attempt.name, listener.directDifferences(resolver));
        indirect.put(attempt.name, listener.indirectDifferences(resolver));
      }
    }

    String report = report(engine, "direct", direct) + report(engine, "indirect", indirect);
    System.out.print(report);
    assertThat(agreeing(direct)).as(report).isGreaterThanOrEqualTo(MUST_AGREE);
  }

  private static List<Attempt> runAll(SparkSetup setup, TpcDsTables tables) throws IOException {
    List<Path> files = queryFiles();
    List<Attempt> attempts = new ArrayList<>();
    try (SparkProcess spark = SparkProcess.start(setup);
        SparkSession session = spark.openSession()) {
      tables.createStatements().forEach(session::run);
      for (Path file : files) {
        String name = file.getFileName().toString().replace(".sql", "");
        attempts.add(run(session, name, Files.readString(file).strip()));
      }
    }
    return attempts;
  }

  private static List<Path> queryFiles() throws IOException {
    try (Stream<Path> all = Files.list(Path.of(System.getenv(FOLDER_VARIABLE)))) {
      List<Path> queries =
          all.filter(file -> file.getFileName().toString().matches("q\\d+[ab]?\\.sql")).toList();
      assertThat(queries).as("the queries in " + FOLDER_VARIABLE).hasSize(QUERIES);
      return queries;
    }
  }

  /** Every query's columns are renamed by position, as some have names that no table can have. */
  private static Attempt run(SparkSession session, String name, String query) {
    StatementResult described = session.execute("DESCRIBE QUERY " + query);
    if (!described.succeeded()) {
      return new Attempt(name, query, described.error());
    }
    String columns =
        IntStream.rangeClosed(1, described.rows().size())
            .mapToObj(position -> "c" + position)
            .collect(joining(", "));
    String sql =
        "CREATE TABLE %s AS WITH answer (%s) AS (\n%s\n) SELECT * FROM answer"
            .formatted(name, columns, query);
    return new Attempt(name, sql, session.execute(sql).error());
  }

  private static TpcDsLineage reported(Attempt attempt, CatalogApi api) {
    if (attempt.error != null) {
      return TpcDsLineage.unknown("it does not run: " + attempt.error);
    }
    List<JsonNode> runs =
        api.list("runs", "output", HIVE + TpcDsTables.DATABASE + "." + attempt.name);
    if (runs.size() != 1) {
      return TpcDsLineage.unknown("the catalog has " + runs.size() + " runs of it");
    }
    // The collector has the same resolver, which it must not have used on this run.
    assertThat(runs.get(0).get("engine").asText()).isEqualTo("spark");
    return TpcDsLineage.of(runs.get(0));
  }

  private static long agreeing(Map<String, List<String>> differences) {
    return differences.values().stream().filter(List::isEmpty).count();
  }

  private static String report(
      SparkEngine engine, String kind, Map<String, List<String>> differences) {
    StringBuilder report =
        new StringBuilder(
            "Spark %s: the %s sources agree in %s of %s queries.%n"
                .formatted(engine.version(), kind, agreeing(differences), differences.size()));
    differences.forEach(
        (name, lines) -> lines.forEach(line -> report.append("  %s, %s%n".formatted(name, line))));
    return report.toString();
  }
}
