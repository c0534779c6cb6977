package dev.wakeline.testbed;

import java.util.List;

/**
 * A session of a Spark application, which runs SQL and programs.
 *
 * <p>A program is a public static method in testbed/spark, named as "Class.method". It takes
 * Spark's session and then strings. It returns nothing, rows as lists of strings, or one value.
 */
public final class SparkSession extends EngineSession {
  SparkSession(SparkProcess spark, int id) {
    super(spark, id);
  }

  /** Runs a program that may fail. Throws only if Spark's JVM has ended or hangs. */
  public synchronized StatementResult executeProgram(String program, String... arguments) {
    return engine.ask(new Request.Call(id, program, List.of(arguments)));
  }

  /** Runs a program that must succeed. */
  public StatementResult runProgram(String program, String... arguments) {
    return required(executeProgram(program, arguments), program);
  }

  /** Stops the application, as spark.stop() does. The JVM lives on. */
  public StatementResult stop() {
    return runProgram("Statements.stop");
  }
}
