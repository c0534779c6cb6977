package dev.wakeline.collector.runs;

import dev.wakeline.events.Run;

/** Knows the runs with which Wakeline itself counts, checks and profiles a table. */
public final class OwnQueries {
  private static final String JOB = "wakeline-profiler";

  /** For a server that does not let a session set its job. */
  private static final String COMMENT = "/* wakeline */";

  private OwnQueries() {}

  public static boolean include(Run run) {
    return run.getJob().filter(JOB::equals).isPresent()
        || run.getStatement().filter(text -> text.startsWith(COMMENT)).isPresent();
  }
}
