package dev.wakeline.collector.unused;

import dev.wakeline.collector.runs.ResolvedRun;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a partly captured run may have kept from view. Sources tell that only in words, so a reason
 * that is not known here may hide anything.
 */
enum Shortfall {
  /**
   * A database's clients and a topic's are never all seen, and Hive's own hook sees its clients.
   */
  NEITHER(
      "Spark does not tell (whether|which tables went|which Kafka topics were read)",
      "A JDBC query (could not be resolved|cannot be checked)",
      "A preSql or postSql statement"),
  WRITES(
      "Wakeline cannot tell what a \\S+ writes to$",
      "The Kafka topics that are written",
      "It has no output format",
      "Where Sqoop moved the files",
      "Whether \\S+ writes the job's output path",
      "What it writes through",
      "One of its stores is to",
      "It writes over "),
  READS(
      "Wakeline cannot tell what a \\S+ reads$",
      "The plan reads an RDD",
      "A source of the stream had no new data",
      "Not all that filled the temporary table",
      "Whether \\S+ reads the job's input paths",
      "What it reads through"),
  BOTH("");

  private final Pattern start;

  Shortfall(String... starts) {
    this.start = Pattern.compile(String.join("|", starts));
  }

  /** Whether it may have read a table of the warehouse that it does not name. */
  static boolean mayHideReads(ResolvedRun run) {
    return allOf(run).anyMatch(hidden -> hidden == READS || hidden == BOTH);
  }

  /** Whether what it read may have gone somewhere that it does not name. */
  static boolean mayHideWrites(ResolvedRun run) {
    return allOf(run).anyMatch(hidden -> hidden == WRITES || hidden == BOTH);
  }

  private static Stream<Shortfall> allOf(ResolvedRun run) {
    return run.partialReasons().stream()
        .map(
            reason ->
                Stream.of(values())
                    .filter(kind -> kind.start.matcher(reason).lookingAt())
                    .findFirst()
                    .orElseThrow());
  }
}
