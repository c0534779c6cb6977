package dev.wakeline.testbed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.wakeline.events.Ddl;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import dev.wakeline.testbed.StatementScript.Step;
import dev.wakeline.testbed.WatchedHive.Watched;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every kind of statement, against what the scripts under hive/ expect of it. */
class HiveStatementsIT {
  private static final Pattern DEFINES_TABLE =
      Pattern.compile("ddl (?:CREATE|ALTER|RENAME \\S+ to) (\\S+) .*");

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> onHive4() throws IOException {
    return script("hive/statements.sql", new HiveSetup(HiveEngine.HIVE_4_MR, folder));
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onHive3() throws IOException {
    return script("hive/statements.sql", new HiveSetup(HiveEngine.HIVE_3_MR, folder));
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> onHive2() throws IOException {
    return script("hive/statements.sql", new HiveSetup(HiveEngine.HIVE_2_MR, folder));
  }

  @Tag("full")
  @TestFactory
  Stream<DynamicTest> withTransactionsOnHive4() throws IOException {
    return script(
        "hive/transactions.sql", new HiveSetup(HiveEngine.HIVE_4_TEZ, folder).transactions());
  }

  private Stream<DynamicTest> script(String resource, HiveSetup setup) throws IOException {
    for (String file : List.of("local.txt", "staged/a-1.txt", "staged/a-2.txt", "inbox/b.txt")) {
      Files.createDirectories(folder.resolve(file).getParent());
      Files.writeString(folder.resolve(file), "7\u0001seven\n");
    }
    WatchedHive hive = new WatchedHive(setup.lifetimeHook());
    List<DynamicTest> tests = new ArrayList<>();
    try (HiveSession session = hive.process.openSession("analyst")) {
      for (Step step : StatementScript.read(resource, setup.engine.major(), folder)) {
        if (step.sql().startsWith("SET ")) {
          session.run(step.sql());
          continue;
        }
        Watched statement = hive.watch(session, step.sql());
        Optional<Watched> nextRead =
            definedTable(step).map(t -> hive.watch(session, "SELECT * FROM " + t + " LIMIT 0"));
        tests.add(dynamicTest(step.sql(), () -> check(step, statement, nextRead)));
      }
    }
    tests.add(
        dynamicTest(
            "the hook has nothing to warn of", () -> assertThat(hive.warnings()).isEmpty()));
    return tests.stream().onClose(hive::close);
  }

  private static Optional<String> definedTable(Step step) {
    return step.expected().stream()
        .map(DEFINES_TABLE::matcher)
        .filter(Matcher::matches)
        .map(line -> line.group(1))
        .findFirst();
  }

  private static void check(Step step, Watched statement, Optional<Watched> nextRead) {
    Run end = statement.end();
    assertThat(EventSummary.of(end, statement.ddl()))
        .as("%s%nHive's error: %s", step.sql(), end.getFailure().orElse("none"))
        .containsExactlyInAnyOrderElementsOf(step.expected());
    assertThat(statement.ddl()).hasSizeLessThan(2);
    assertThat(end.getStatus() == RunStatus.SUCCEEDED).isEqualTo(statement.result.succeeded());
    assertThat(end.getStatement())
        .hasValue(step.sql().replaceAll("(?<='avro.schema.literal'=)'.*'", "'***'"));
    assertThat(end.getUser()).hasValue("analyst");
    List<Run> runs = statement.runs().stream().filter(r -> r.getId().equals(end.getId())).toList();
    if (end.getOperation().isPresent()) {
      assertThat(runs).map(Run::getStatus).containsExactly(RunStatus.RUNNING, end.getStatus());
      assertThat(runs.get(0).getStartedAt()).isEqualTo(end.getStartedAt());
    } else {
      assertThat(runs).as("runs of a statement that did not compile").containsExactly(end);
    }
    statement
        .ddl()
        .forEach(
            ddl ->
                ddl.getChanges()
                    .forEach(
                        change ->
                            assertThat(change.getPartitionCount())
                                .isEqualTo(change.getPartitions().size())));
    nextRead.ifPresent(read -> checkDefinition(step, runs.get(0), statement.ddl().get(0), read));
  }

  /** Were these to differ from the next read's, the catalog would show a change that never was. */
  private static void checkDefinition(Step step, Run start, Ddl ddl, Watched nextRead) {
    TableChange change = ddl.getChanges().get(0);
    String name = change.getNewName().orElse(change.getTable());
    TableDefinition stored =
        nextRead.succeeded().getInputs().stream()
            .filter(input -> input.getObject().getName().equals(name))
            .findFirst()
            .orElseThrow()
            .getDefinition()
            .orElseThrow();
    TableDefinition after = withLocationIfUnknown(change.getAfter().orElseThrow(), stored);
    // The default delimiter, which Hive may or may not spell out.
    Stream.of(after, stored)
        .flatMap(definition -> definition.getLayout().stream())
        .forEach(layout -> layout.getProperties().remove("serialization.format", "1"));
    assertThat(after).as(step.sql()).isEqualTo(stored);
    for (Output output : start.getOutputs()) {
      // A view that is replaced keeps its comment, which the statement does not repeat.
      if (output.getPlanned().isPresent() && output.getMode() != WriteMode.DEFINE_VIEW) {
        TableDefinition planned = withLocationIfUnknown(output.getPlanned().get(), stored);
        planned.setOwner(stored.getOwner().orElse(null));
        // A plan has no layout yet, which the catalog keeps apart from the schema.
        assertThat(planned.getLayout()).isEmpty();
        planned.setLayout(stored.getLayout().orElse(null));
        assertThat(planned).as("planned by " + step.sql()).isEqualTo(stored);
      }
    }
  }

  private static TableDefinition withLocationIfUnknown(
      TableDefinition definition, TableDefinition stored) {
    return TableDefinition.newBuilder(definition)
        .setLocation(definition.getLocation().or(stored::getLocation).orElse(null))
        .build();
  }
}
