package dev.wakeline.testbed;

import java.util.Arrays;
import java.util.List;

/** One user's connection. Sessions run side by side, each with one statement at a time. */
public final class HiveSession implements AutoCloseable {
  private final HiveProcess hive;
  private final int id;

  HiveSession(HiveProcess hive, int id) {
    this.hive = hive;
    this.id = id;
  }

  /** Runs a statement that may fail. Throws only if Hive's JVM has ended or hangs. */
  public synchronized StatementResult execute(String sql) {
    return hive.ask(new HiveRequest.Execute(id, sql));
  }

  /** Runs a statement that must succeed. */
  public StatementResult run(String sql) {
    StatementResult result = execute(sql);
    if (!result.succeeded()) {
      throw new IllegalStateException(
          "Hive failed on: %s%n%s%nIts log is %s".formatted(sql, result.error(), hive.logFile()));
    }
    return result;
  }

  /** Cancels the statement that another thread is running, as a JDBC client does. */
  public void cancel() {
    hive.tell(new HiveRequest.Cancel(id));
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
    if (hive.isAlive()) {
      hive.ask(new HiveRequest.Close(id));
    }
  }
}
