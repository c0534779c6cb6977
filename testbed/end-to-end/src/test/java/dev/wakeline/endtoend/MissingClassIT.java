package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.testbed.Checkout;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MissingClassIT extends Drill {
  private static final Path HOOK_JAR = Checkout.built("hive-hook/target/wakeline-hive-hook.jar");
  private static final String SHADED = "dev/wakeline/shaded/";

  @Test
  void withoutAnExtractorRunsArriveMarkedAsPartial() throws IOException {
    List<String> statements = runWithout("dev/wakeline/hive/Reads");

    ledger.awaitOneRunEach(statements);
    assertThat(collector.api().list("runs").get(0).get("partialReasons").toString())
        .contains("dev/wakeline/hive/Reads");
  }

  @Test
  void withoutTheSenderEventsWaitForAFlush() throws Exception {
    List<String> statements = runWithout("dev/wakeline/emitter/Sender");

    FlushCommand.run(spool, collector);

    ledger.awaitOneRunEach(statements);
    assertThat(ledger.states()).containsExactly("stopped");
  }

  @Test
  void withoutAClassThatWritesBatchesEventsAreCountedAsLost() throws Exception {
    List<String> statements = runWithout(SHADED + "avro/file/DataFileWriter");

    FlushCommand.run(spool, collector);

    assertThat(ledger.eventsAbsent(statements)).isEqualTo(2L * statements.size());
    assertThat(ledger.eventsLost()).isGreaterThanOrEqualTo(2L * statements.size());
  }

  /** Each session adds a damaged jar of its own, and so has the hook in a new class loader. */
  @Test
  @Tag("full")
  void noClassOfOursIsMissedByAStatementOrCostsMoreThanOneWarning() throws IOException {
    List<String> ours =
        Jars.classes(HOOK_JAR).stream().filter(name -> !name.startsWith(SHADED)).toList();
    List<String> shaded =
        Jars.classes(HOOK_JAR).stream().filter(name -> name.startsWith(SHADED)).toList();
    Path ourJar = Jars.copyWithout(folder, HOOK_JAR, shaded);
    HiveSetup setup =
        setup("hive")
            .hooks()
            .site("hive.query.lifetime.hooks", "")
            .extraJar(Jars.copyWithout(folder, HOOK_JAR, ours));
    assertThat(ours).hasSizeGreaterThan(100);

    Map<String, List<String>> statements = new LinkedHashMap<>();
    List<String> warnings;
    try (DrilledHive hive = new DrilledHive(setup)) {
      hive.run("CREATE TABLE orders (id INT)");
      for (String missing : ours) {
        // Hive itself fails a statement whose hook it cannot find.
        if (!missing.equals(HiveSetup.HOOK_CLASS.replace('.', '/'))) {
          Path jar = Jars.copyWithout(folder, ourJar, List.of(missing));
          statements.put(missing, runInNewSession(hive, jar, "view_" + statements.size()));
        }
      }
      hive.exit();
      warnings = hive.warnings();
    }

    MissingClassWarnings.check(warnings, statements, ledger);
  }

  /** The session stays open, since closing it would close its class loader. */
  private static List<String> runInNewSession(DrilledHive hive, Path jar, String view) {
    HiveSession session = hive.process.openSession("analyst");
    session.run("ADD JAR " + jar);
    for (String stage : List.of("pre", "post", "failure")) {
      session.run("SET hive.exec." + stage + ".hooks=" + HiveSetup.HOOK_CLASS);
    }
    List<String> statements =
        List.of("CREATE VIEW " + view + " AS SELECT id FROM orders", "SELECT id FROM " + view);
    statements.forEach(session::run);
    return statements;
  }

  private List<String> runWithout(String missing) throws IOException {
    Path jar = Jars.copyWithout(folder, HOOK_JAR, List.of(missing));
    try (DrilledHive hive = new DrilledHive(setup("hive").hookJar(jar))) {
      List<String> statements = hive.useNewTable("orders");
      hive.exit();
      assertThat(hive.warnings()).singleElement().asString().contains(missing, "jar is whole");
      return statements;
    }
  }
}
