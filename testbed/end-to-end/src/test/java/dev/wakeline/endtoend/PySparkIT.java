package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkSubmit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** A Python job, submitted with the spark-submit of the PySpark that PYSPARK_HOME names. */
@Tag("full")
@EnabledIfEnvironmentVariable(named = "PYSPARK_HOME", matches = ".+")
class PySparkIT extends Drill {
  @Test
  void columnsAreTracedThroughPythonFunctions() throws Exception {
    Path job =
        Files.write(
            folder.resolve("job.py"), Resources.toByteArray(Resources.getResource("job.py")));

    String log =
        SparkSubmit.python(
            setup(SparkEngine.SPARK_4, "spark"), Path.of(System.getenv("PYSPARK_HOME")), job);

    JsonNode run = lineage.awaitOnlyWriteTo("default.greetings");
    assertThat(Lineage.inputs(run)).containsExactly("default.people");
    assertThat(run.get("partialReasons")).isEmpty();
    assertThat(run.at("/outputs/0/rows").asLong()).isEqualTo(2);
    assertThat(Lineage.sources(run.at("/outputs/0")))
        .isEqualTo(
            Map.of(
                "id", List.of("default.people.id"),
                "greeting", List.of("default.people.city", "default.people.name")));
    assertThat(Lineage.indirectSources(run.at("/outputs/0"))).containsExactly("default.people.age");

    assertThat(lineage.writesTo("default.surnames").get(0).get("failure").asText())
        .contains("IndexError: list index out of range");

    JsonNode viaRdd = lineage.awaitOnlyWriteTo("default.doubled");
    assertThat(viaRdd.get("partialReasons")).isNotEmpty();
    assertThat(Lineage.sources(viaRdd.at("/outputs/0")))
        .isEqualTo(Map.of("twice", List.of("unknown")));
    assertThat(ledger.states()).containsExactly("stopped");
    assertThat(log.lines().filter(DrilledEngine::isOurWarning)).isEmpty();
  }
}
