package dev.wakeline.collector.lineage;

import dev.wakeline.collector.runs.OwnQueries;
import dev.wakeline.events.Run;
import java.util.regex.Pattern;

/** Knows the statements that look at a table, and take no values from it for anyone. */
public final class Upkeep {
  private static final Pattern FIRST_WORD =
      Pattern.compile("^(analyze|desc|describe|explain|show|refresh) ");

  private Upkeep() {}

  public static boolean isAllOf(Run run) {
    return OwnQueries.include(run)
        || run.getOperation().filter(operation -> operation.startsWith("ANALYZE")).isPresent()
        || run.getStatement().map(StatementShape::of).filter(FIRST_WORD.asPredicate()).isPresent();
  }
}
