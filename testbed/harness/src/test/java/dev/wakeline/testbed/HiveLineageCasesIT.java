package dev.wakeline.testbed;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.wakeline.events.Input;
import dev.wakeline.events.Run;
import dev.wakeline.events.TableType;
import dev.wakeline.testbed.WatchedHive.Watched;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class HiveLineageCasesIT {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> inputsOutputsAndRowsAreRightOnMapReduce() {
    return cases(HiveEngine.HIVE_4_MR);
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> inputsOutputsAndRowsAreRightOnTez() {
    return cases(HiveEngine.HIVE_4_TEZ);
  }

  private Stream<DynamicTest> cases(HiveEngine engine) {
    WatchedHive hive = new WatchedHive(new HiveSetup(engine, folder));
    try (HiveSession session = hive.process.openSession("etl")) {
      session.runScript(LineageCase.baseTablesScript());
    }
    // Run all first, so that no case waits for the previous one's events.
    return LineageCase.forEngine("hive").stream()
        .map(lineageCase -> test(lineageCase, run(hive, engine, lineageCase)))
        .toList()
        .stream()
        .onClose(hive::close);
  }

  private static Watched run(WatchedHive hive, HiveEngine engine, LineageCase lineageCase) {
    try (HiveSession session = hive.process.openSession("etl", LineageCase.settings(engine))) {
      lineageCase.setup().forEach(session::run);
      return hive.watch(session, lineageCase.sql());
    }
  }

  private static DynamicTest test(LineageCase expected, Watched statement) {
    return dynamicTest(
        expected.id(),
        () -> {
          Run run = statement.succeeded();
          assertThat(run.getInputs())
              .as("inputs of " + expected.id())
              .filteredOn(input -> !isView(input))
              .map(input -> input.getObject().getName())
              .containsExactlyInAnyOrderElementsOf(expected.inputs());
          assertThat(run.getOutputs())
              .as("outputs of " + expected.id())
              .map(output -> output.getObject().getName())
              .containsExactlyInAnyOrderElementsOf(expected.outputs());
          assertThat(
                  run.getOutputs().stream()
                      .filter(output -> output.getRows().isPresent())
                      .collect(toMap(o -> o.getObject().getName(), o -> o.getRows().get())))
              .as("rows of " + expected.id())
              .isEqualTo(expected.rows());
        });
  }

  private static boolean isView(Input input) {
    return input.getDefinition().orElseThrow().getType() == TableType.VIEW;
  }
}
