package dev.wakeline.endtoend;

import static org.awaitility.Awaitility.await;

import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A real Hive in a failure drill: every statement must succeed, and the log is watched. */
final class DrilledHive implements AutoCloseable {
  /** Longer than a claim on a spooled batch lasts. */
  static final Duration PATIENCE = Duration.ofSeconds(90);

  final HiveProcess process;
  private final HiveSession session;
  private int linesForgotten;

  DrilledHive(HiveSetup setup) {
    process = HiveProcess.start(setup);
    try {
      session = process.openSession("analyst");
    } catch (RuntimeException e) {
      process.kill();
      throw e;
    }
  }

  static HiveSetup setup(Path folder, LocalCollector collector) {
    return collector.watch(new HiveSetup(HiveEngine.HIVE_4_MR, folder)).lifetimeHook();
  }

  /** Returns the statement, by which its run is found. */
  String run(String sql) {
    session.run(sql);
    return sql;
  }

  /** Runs cheap statements, each unlike any other. */
  List<String> select(int count) {
    return Stream.generate(() -> run("SELECT '" + UUID.randomUUID() + "'")).limit(count).toList();
  }

  /** Creates, fills and reads a table. */
  List<String> useNewTable(String name) {
    return List.of(
        run("CREATE TABLE " + name + " (id INT)"),
        run("INSERT INTO " + name + " VALUES (1)"),
        run("SELECT id FROM " + name));
  }

  /** Wakeline's warnings and errors since {@link #forgetLog}. */
  List<String> warnings() {
    return newLines()
        .filter(line -> line.matches("\\S+ (WARN|ERROR) \\[.*] dev\\.wakeline.*"))
        .toList();
  }

  void awaitLogged(String words) {
    await("'" + words + "' in " + process.logFile())
        .atMost(PATIENCE)
        .until(() -> newLines().anyMatch(line -> line.contains(words)));
  }

  void forgetLog() {
    linesForgotten = (int) process.log().lines().count();
  }

  private Stream<String> newLines() {
    return process.log().lines().skip(linesForgotten);
  }

  /** Lets Hive exit normally. Its log can still be read. */
  void exit() {
    process.close();
  }

  @Override
  public void close() {
    exit();
  }
}
