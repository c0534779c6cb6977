package dev.wakeline.spark.run;

import dev.wakeline.events.Ddl;
import dev.wakeline.events.Input;
import dev.wakeline.events.Join;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TableChange;
import dev.wakeline.events.TaskUsage;
import dev.wakeline.spark.host.Application;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a draft into the records of its events, which share nothing that the draft may change. */
public final class RunRecords {
  private static final int BYTES_PER_COLUMN = 300;

  private RunRecords() {}

  public static Run run(Application application, RunDraft draft) {
    DerivationRecords derivations = new DerivationRecords(draft.reads.keySet());
    Run run = new Run();
    run.setId(draft.id);
    run.setEngine("spark");
    run.setStatus(draft.status);
    run.setStartedAt(draft.startedAt);
    run.setEndedAt(draft.status == RunStatus.RUNNING ? null : draft.endedAt);
    run.setOperation(draft.operation);
    run.setRuntime(application.runtime());
    run.setQueue(application.queue());
    run.setJob(draft.job);
    run.setSchedulerJob(draft.schedulerJob);
    run.setSessionId(draft.sessionId);
    run.setStatementOmitted(draft.statementOmitted);
    if (draft.statement != null) {
      run.setStatement(draft.statement.text().orElse(null));
      run.setStatementOmitted(draft.statement.omittedBecause().orElse(null));
    }
    run.setParserSettings(Collections.emptyMap());
    List<Output> outputs = new ArrayList<>();
    draft.writes.values().forEach(write -> outputs.add(output(write, derivations)));
    run.setOutputs(outputs);
    List<Input> inputs = new ArrayList<>();
    draft.reads.values().forEach(read -> inputs.add(input(read, derivations)));
    run.setInputs(inputs);
    run.setJoins(derivations.of(draft.joins));
    run.setUsage(usage(application, draft));
    run.setConsumption(draft.totals.record());
    run.setJobIds(new ArrayList<>(draft.jobIds));
    run.setApplicationIds(Collections.singletonList(application.id()));
    run.setPooled(draft.pooled);
    run.setApplicationName(
        application
            .surroundings()
            .withoutSecrets(
                new Secrets(null, application.redactionPattern())
                    .message(application.context.appName())));
    run.setFailure(
        draft.failure == null ? null : application.surroundings().withoutSecrets(draft.failure));
    run.setPartialReasons(new ArrayList<>(draft.partialReasons));
    run.setColumnsUnknown(derivations.whyUnknown(draft.columnsUnknown));
    return run;
  }

  public static Ddl ddl(Application application, RunDraft draft, @Nullable String runId) {
    draft.changes.forEach(change -> change.setPartitionCount(change.getPartitions().size()));
    return new Ddl(
        new ArrayList<>(draft.changes),
        draft.startedAt,
        runId,
        draft.sessionId,
        application.user(),
        null,
        new ArrayList<>(draft.databaseChanges));
  }

  /** About how much heap the run's record holds. */
  public static long estimatedBytes(Run run) {
    long columns = 10;
    for (Input input : run.getInputs()) {
      columns += 1 + input.getDefinition().map(table -> table.getColumns().size()).orElse(0);
    }
    for (Output output : run.getOutputs()) {
      columns += 1 + output.getDerivation().map(made -> made.getColumns().size()).orElse(0);
    }
    for (Join join : run.getJoins().orElse(Collections.emptyList())) {
      columns += join.getKeys().size();
    }
    return BYTES_PER_COLUMN * columns + 2L * run.getStatement().orElse("").length();
  }

  public static long estimatedBytes(Ddl ddl) {
    long entries = 10;
    for (TableChange change : ddl.getChanges()) {
      entries += change.getPartitions().size();
      entries += change.getAfter().map(table -> table.getColumns().size()).orElse(0);
    }
    return BYTES_PER_COLUMN * entries;
  }

  private static Input input(Read read, DerivationRecords derivations) {
    Input input = new Input();
    input.setObject(read.object.record());
    input.setDefinition(read.definition);
    input.setPartitions(Collections.emptyList());
    input.setDirect(read.direct);
    input.setViews(new ArrayList<>(read.views));
    input.setMoved(read.moved);
    input.setDerivation(derivations.of(read.lineage));
    input.setUsedColumns(read.usedColumnsUnknown ? null : new ArrayList<>(read.usedColumns));
    input.setResultColumns(read.resultColumns);
    input.setRows(read.rows);
    input.setByteCount(read.bytes);
    input.setOffsets(new ArrayList<>(read.offsets.values()));
    return input;
  }

  private static Output output(Write write, DerivationRecords derivations) {
    Output output = new Output();
    output.setObject(write.object.record());
    output.setMode(write.mode);
    output.setDefinition(write.definition);
    output.setPlanned(write.planned);
    output.setPartitions(
        write.partitions.values().stream()
            .limit(Write.LISTED_PARTITIONS)
            .collect(Collectors.toList()));
    output.setPartitionCount(write.partitions.size() + write.unnamedPartitions);
    output.setStaticPartition(write.staticPartition);
    output.setFormat(write.format);
    output.setRows(write.rows);
    output.setByteCount(write.bytes);
    output.setDerivation(derivations.of(write.lineage));
    return output;
  }

  private static List<TaskUsage> usage(Application application, RunDraft draft) {
    List<TaskUsage> usage = new ArrayList<>();
    if (draft.taskMillis > 0) {
      usage.add(
          new TaskUsage(
              application.id(),
              draft.taskMillis,
              application.taskCores(),
              application.taskMemoryMb()));
    }
    if (draft.otherTaskMillis > 0) {
      usage.add(new TaskUsage(application.id(), draft.otherTaskMillis, null, null));
    }
    return usage;
  }
}
