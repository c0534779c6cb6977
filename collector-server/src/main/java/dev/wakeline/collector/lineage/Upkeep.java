package dev.wakeline.collector.lineage;

import dev.wakeline.events.Run;
import java.util.regex.Pattern;

/** Knows the statements that look at a table, and take no values from it for anyone. */
public final class Upkeep {
  private static final Pattern FIRST_WORD =
      Pattern.compile("^(analyze|desc|describe|explain|show|refresh) ");

  private static final String PROFILER_JOB = "wakeline-profiler";

  /** For a server that does not let a session set its job. */
  private static final String PROFILER_COMMENT = "/* wakeline */";

  private Upkeep() {}

  public static boolean isAllOf(Run run) {
    return isProfiling(run)
        || run.getOperation().filter(operation -> operation.startsWith("ANALYZE")).isPresent()
        || run.getStatement().map(StatementShape::of).filter(FIRST_WORD.asPredicate()).isPresent();
  }

  /** Whether it is a query of Wakeline's own. */
  public static boolean isProfiling(Run run) {
    return run.getJob().filter(PROFILER_JOB::equals).isPresent()
        || run.getStatement().filter(text -> text.startsWith(PROFILER_COMMENT)).isPresent();
  }
}
