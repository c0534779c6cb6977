package dev.wakeline.endtoend;

import dev.wakeline.testbed.SparkProcess;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.SparkSetup;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A real Spark in a failure drill. */
final class DrilledSpark extends DrilledEngine<SparkProcess, SparkSession> {
  DrilledSpark(SparkSetup setup) {
    super(SparkProcess.start(setup), SparkProcess::openSession);
  }

  /** Runs a program that returns a number. */
  long measure(String program, String... arguments) {
    return Long.parseLong(session.runProgram(program, arguments).rows().get(0).get(0));
  }

  /** Runs one-row inserts, each unlike any other, into a table in memory, which is quickest. */
  List<String> insert(int count) {
    run(
        "CREATE OR REPLACE TEMPORARY VIEW notes USING jdbc OPTIONS (dbtable 'notes', url"
            + " 'jdbc:h2:mem:drill;DB_CLOSE_DELAY=-1;INIT=CREATE TABLE IF NOT EXISTS notes (note VARCHAR(40))')");
    return Stream.generate(() -> run("INSERT INTO notes VALUES ('" + UUID.randomUUID() + "')"))
        .limit(count)
        .toList();
  }
}
