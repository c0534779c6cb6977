package dev.wakeline.collector.runs;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.ObjectNames;
import dev.wakeline.events.Output;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A session that empties a table and then appends to it has in effect overwritten it. */
final class Refills {
  private static final long MAX_WAIT_MILLIS = Duration.ofHours(24).toMillis();

  private final ReportedRuns runs;
  private final Mentions mentions;

  Refills(ReportedRuns runs, Mentions mentions) {
    this.runs = runs;
    this.mentions = mentions;
  }

  /** Whether the output leaves nothing of what a table held before. */
  static boolean resets(Output output) {
    return ObjectNames.isWarehouseTable(output.getObject())
        && (empties(output)
            || (output.getMode() == WriteMode.OVERWRITE && Write.coversWholeTable(output)));
  }

  private static boolean empties(Output output) {
    boolean overOldFiles =
        output.getPlanned().filter(table -> table.getType() == TableType.EXTERNAL).isPresent();
    return (output.getMode() == WriteMode.CREATE && !overOldFiles)
        || (output.getMode() == WriteMode.TRUNCATE && Write.coversWholeTable(output));
  }

  /** The id of the run that last reset the table, if it emptied it in this append's session. */
  Optional<String> emptiedBy(ReportedRun run, Output append) {
    if (append.getMode() != WriteMode.APPEND || !Write.coversWholeTable(append)) {
      return Optional.empty();
    }
    String name = run.mentionOf(append.getObject());
    Range<Long> before = Range.closed(run.startedAt() - MAX_WAIT_MILLIS, run.startedAt());
    return mentions
        .newestFirst(
            name,
            Mentions.Role.RESET,
            before,
            keys ->
                keys.map(runs::get)
                    .filter(earlier -> resetsOf(earlier, name).findAny().isPresent())
                    .findFirst())
        .filter(
            reset ->
                reset.session().equals(run.session())
                    && resetsOf(reset, name).allMatch(Refills::empties))
        .map(reset -> reset.facts().getId());
  }

  private static Stream<Output> resetsOf(ReportedRun run, String name) {
    return resetsOf(run).filter(output -> run.mentionOf(output.getObject()).equals(name));
  }

  static Stream<Output> resetsOf(ReportedRun run) {
    return run.facts().getOutputs().stream().filter(output -> run.succeeded() && resets(output));
  }

  /** The runs that may follow on from this one, if it reset a table. */
  List<RunKey> laterWriters(ReportedRun run) {
    return mentions.of(
        resetsOf(run).map(output -> run.mentionOf(output.getObject())).toList(),
        List.of(Mentions.Role.WRITE),
        Range.closed(run.startedAt(), run.startedAt() + MAX_WAIT_MILLIS));
  }
}
