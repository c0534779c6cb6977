package dev.wakeline.testbed;

import java.util.Arrays;
import java.util.List;

/** One user's connection. Sessions run side by side, each with one statement at a time. */
public abstract class EngineSession implements AutoCloseable {
  final EngineProcess engine;
  final int id;

  EngineSession(EngineProcess engine, int id) {
    this.engine = engine;
    this.id = id;
  }

  /** Runs a statement that may fail. Throws only if the engine's JVM has ended or hangs. */
  public synchronized StatementResult execute(String sql) {
    return engine.ask(new Request.Execute(id, sql));
  }

  /** Runs a statement that must succeed. */
  public StatementResult run(String sql) {
    return required(execute(sql), sql);
  }

  /** Runs each of a script's {@link #statements}, all of which must succeed. */
  public void runScript(String script) {
    statements(script).forEach(this::run);
  }

  /** Splits a script at each semicolon that ends a line, leaving out lines that are comments. */
  public static List<String> statements(String script) {
    return Arrays.stream(script.replaceAll("(?m)^[ \\t]*--.*$", "").split("(?m);[ \\t]*$"))
        .map(String::strip)
        .filter(sql -> !sql.isEmpty())
        .toList();
  }

  /** Ends the session, which drops its temporary tables. */
  @Override
  public synchronized void close() {
    if (engine.isAlive()) {
      engine.ask(new Request.Close(id));
    }
  }

  StatementResult required(StatementResult result, String work) {
    if (!result.succeeded()) {
      throw new IllegalStateException(
          engine.explain("failed on: %s%n%s".formatted(work, result.error())));
    }
    return result;
  }
}
