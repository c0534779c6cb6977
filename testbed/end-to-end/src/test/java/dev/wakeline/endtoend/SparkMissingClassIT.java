package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Spark stops its context when a listener throws a linkage error. */
class SparkMissingClassIT extends Drill {
  private static final String PACKAGE = "dev/wakeline/spark/";

  @OnEachSpark
  void withoutTheTracerOfColumnsTheJobSucceedsAndItsTablesAreReported(SparkEngine engine)
      throws IOException {
    String missing = PACKAGE + "query/PlanTracer";
    try (DrilledSpark spark =
        new DrilledSpark(setup(engine, "spark").listenerJar(without(missing)))) {
      spark.run("CREATE TABLE a USING parquet AS SELECT 1 AS id");
      spark.run("CREATE TABLE b (id INT) USING parquet");
      spark.run("INSERT INTO b SELECT id FROM a");
      assertThat(spark.session.run("SELECT id FROM b").rows()).containsExactly(List.of("1"));
      spark.exit();

      assertThat(spark.warnings()).singleElement().asString().contains(missing, "jar is whole");
    }
    JsonNode run = lineage.awaitOnlyWriteTo("default.b");
    assertThat(lineage.edgesInto("default.b")).containsExactly("default.a > default.b");
    assertThat(Lineage.sources(run.at("/outputs/0"))).isEqualTo(Map.of("id", List.of("unknown")));
  }

  /** {@link MissingClassIT} does the same for the classes that all hooks share. */
  @Test
  @Tag("full")
  void noClassOfTheListenerIsMissedByAStatementOrCostsMoreThanOneWarning() throws Exception {
    List<String> classes =
        Jars.classes(SparkSetup.packagedListener()).stream()
            .filter(name -> name.startsWith(PACKAGE))
            // Spark itself does not start with a listener that it cannot find.
            .filter(name -> !name.equals(SparkSetup.LISTENER_CLASS.replace('.', '/')))
            .toList();
    assertThat(classes).hasSizeGreaterThan(20);

    Map<String, List<String>> statements = new LinkedHashMap<>();
    try (DrilledSpark spark = new DrilledSpark(setup(SparkEngine.SPARK_4, "spark").listeners())) {
      spark.run("CREATE TABLE orders USING parquet AS SELECT 1 AS id");
      for (String missing : classes) {
        spark.session.runProgram(
            "LoadedListener.add", without(missing).toString(), SparkSetup.LISTENER_CLASS);
        String copy =
            "CREATE TABLE copy_"
                + statements.size()
                + " USING parquet AS SELECT id + 1 AS n FROM orders";
        statements.put(missing, List.of(spark.run(copy)));
        spark.session.runProgram("LoadedListener.removeAll");
      }
      spark.exit();
      // Each loader has a sender of its own, and they cannot all be answered at the exit.
      FlushCommand.run(spool, collector);
      List<String> warnings = new ArrayList<>(spark.warnings());
      warnings.removeIf(warning -> warning.contains("no answer before the exit"));
      MissingClassWarnings.check(warnings, statements, ledger);
    }
  }

  private Path without(String missing) throws IOException {
    return Jars.copyWithout(folder, SparkSetup.packagedListener(), List.of(missing));
  }
}
