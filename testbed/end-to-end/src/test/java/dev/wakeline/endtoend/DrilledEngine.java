package dev.wakeline.endtoend;

import static org.awaitility.Awaitility.await;

import dev.wakeline.testbed.EngineProcess;
import dev.wakeline.testbed.EngineSession;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** A real engine in a failure drill: every statement must succeed, and the log is watched. */
abstract class DrilledEngine<P extends EngineProcess, S extends EngineSession>
    implements AutoCloseable {
  /** Longer than a claim on a spooled batch lasts. */
  static final Duration PATIENCE = Duration.ofSeconds(90);

  final P process;
  final S session;
  private int linesForgotten;

  DrilledEngine(P process, Function<P, S> openSession) {
    this.process = process;
    try {
      session = openSession.apply(process);
    } catch (RuntimeException e) {
      process.kill();
      throw e;
    }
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
    return newLines().filter(DrilledEngine::isOurWarning).toList();
  }

  static boolean isOurWarning(String line) {
    return line.matches("\\S+ (WARN|ERROR) \\[.*] dev\\.wakeline.*");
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

  /** Lets the engine exit normally. Its log can still be read. */
  void exit() {
    process.close();
  }

  @Override
  public void close() {
    exit();
  }
}
