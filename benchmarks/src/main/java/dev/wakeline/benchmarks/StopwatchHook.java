package dev.wakeline.benchmarks;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/**
 * Runs inside Hive, as its pre and post hook. It loads, constructs and calls both hooks as Hive
 * would, and writes a line of nanoseconds for each statement: Wakeline's, LineageLogger's, and
 * those of the compiler's pass for LineageLogger.
 */
public final class StopwatchHook implements ExecuteWithHookContext {
  static final String NAME = "dev.wakeline.benchmarks.StopwatchHook";
  static final String FILE_PROPERTY = "benchmarks.timings";
  static final String LINEAGE_LOGGER = "org.apache.hadoop.hive.ql.hooks.LineageLogger";

  private static final String WAKELINE = "dev.wakeline.hive.WakelineHook";
  private static final AtomicLong STATEMENTS = new AtomicLong();

  /** The benchmark runs one statement at a time. */
  private static final AtomicLong PRE_NANOS = new AtomicLong();

  @Override
  public void run(HookContext context) throws Exception {
    if (context.getHookType() == HookContext.HookType.PRE_EXEC_HOOK) {
      PRE_NANOS.set(time(WAKELINE, context));
      return;
    }
    long ours;
    long theirs;
    // They take turns to go first, since the second finds the plan in the processor's cache.
    if (STATEMENTS.getAndIncrement() % 2 == 0) {
      ours = time(WAKELINE, context);
      theirs = time(LINEAGE_LOGGER, context);
    } else {
      theirs = time(LINEAGE_LOGGER, context);
      ours = time(WAKELINE, context);
    }
    String pass = System.clearProperty(LineagePassStopwatch.NANOS_PROPERTY);
    String line = (PRE_NANOS.get() + ours) + " " + theirs + " " + pass + "\n";
    Files.writeString(Path.of(System.getProperty(FILE_PROPERTY)), line, CREATE, APPEND);
  }

  private static long time(String hookClass, HookContext context) throws Exception {
    long start = System.nanoTime();
    Class.forName(hookClass)
        .asSubclass(ExecuteWithHookContext.class)
        .getConstructor()
        .newInstance()
        .run(context);
    return System.nanoTime() - start;
  }
}
