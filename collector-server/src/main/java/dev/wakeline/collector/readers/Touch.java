package dev.wakeline.collector.readers;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.Read;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Row;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.WriteMode;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that one run did to one dataset, as it is stored.
 *
 * @param key orders those of one millisecond
 * @param user empty if the engine named none, like {@code serviceUser}
 */
record Touch(
    DatasetId dataset,
    long time,
    long key,
    RunKey run,
    Action action,
    Outcome outcome,
    String user,
    String serviceUser,
    boolean selfReported,
    boolean uncompiled) {

  static Touch read(Row row) {
    return new Touch(
        DatasetId.read(row),
        row.number(),
        row.number(),
        new RunKey(row.number()),
        Action.valueOf(row.text()),
        Outcome.valueOf(row.text()),
        row.text(),
        row.text(),
        row.flag(),
        row.flag());
  }

  /** No statement is left out for what it says of itself, since anyone can say that. */
  static List<Touch> allOf(ResolvedRun run) {
    ReportedRun reported = run.reported();
    Stream<Touch> reads =
        run.reads().stream()
            .map(
                read ->
                    of(reported, read.target().dataset(), actionOf(read, reported.facts()), false));
    Stream<Touch> writes =
        run.writes().stream()
            .map(write -> of(reported, write.target().dataset(), actionOf(write, run), false));
    return Stream.concat(reads, writes).toList();
  }

  static Touch attempted(ReportedRun run, DatasetId dataset, Action action) {
    return of(run, dataset, action, true);
  }

  private static Touch of(ReportedRun run, DatasetId dataset, Action action, boolean uncompiled) {
    Run facts = run.facts();
    return new Touch(
        dataset,
        run.startedAt(),
        Keys.of(facts.getId(), dataset.toString(), action.name()),
        run.key(),
        action,
        Outcome.of(facts),
        facts.getUser().orElse(""),
        facts.getServiceUser().orElse(""),
        run.selfReported(),
        uncompiled);
  }

  private static Action actionOf(Read read, Run run) {
    if (read.moved()) {
      return Action.WRITE;
    }
    List<WriteMode> modes = Lists.transform(run.getOutputs(), Output::getMode);
    return modes.equals(List.of(WriteMode.DEFINE_VIEW)) ? Action.DEFINE_VIEW : Action.READ;
  }

  private static Action actionOf(Write write, ResolvedRun run) {
    boolean changesRows = Write.fills(write.mode()) || write.mode() == WriteMode.TRUNCATE;
    return changesRows && !run.internalMove() ? Action.WRITE : Action.DDL;
  }

  Position position() {
    return new Position(time, key);
  }
}
