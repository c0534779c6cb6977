package dev.wakeline.hive;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.wakeline.emitter.RedactedSql;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.hive.DefinitionRecords;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TaskUsage;
import dev.wakeline.events.WriteMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Turns copies of a run into a redacted record, on the emitter's thread. */
final class RunRecords {
  private RunRecords() {}

  static SpecificRecord run(RunEvent event) {
    Statement statement = event.statement;
    Outcome outcome = event.outcome;
    RedactedSql sql = Redaction.sql(statement.text);
    Run.Builder run =
        Run.newBuilder()
            .setId(statement.id)
            .setEngine("hive")
            .setStatus(RunStatus.RUNNING)
            .setStartedAt(statement.startedAt)
            .setOperation(statement.operation)
            .setRuntime(statement.runtime)
            .setUser(statement.user)
            .setServiceUser(statement.serviceUser)
            .setClientAddress(statement.clientAddress)
            .setQueue(statement.queue)
            .setJob(statement.job == null ? null : Redaction.message(statement.job))
            .setSchedulerJob(statement.scheduling.job())
            .setSessionId(statement.sessionId)
            .setCurrentDatabase(statement.currentDatabase)
            .setStatement(sql.text().orElse(null))
            .setStatementOmitted(sql.omittedBecause().orElse(null))
            .setParserSettings(statement.parserSettings)
            .setInputs(inputs(event))
            .setOutputs(event.writes.stream().map(w -> output(w, outcome)).collect(toList()))
            .setPartialReasons(event.partialReasons);
    if (outcome != null) {
      run.setStatus(outcome.succeeded ? RunStatus.SUCCEEDED : RunStatus.FAILED)
          .setEndedAt(outcome.endedAt)
          .setQueue(outcome.queue == null ? statement.queue : outcome.queue)
          .setFailure(
              outcome.failure == null
                  ? null
                  : statement.scheduling.withoutSecrets(sql.message(outcome.failure)))
          .setJobIds(new ArrayList<>(outcome.jobIds))
          .setApplicationIds(new ArrayList<>(outcome.applicationIds))
          .setPooled(outcome.pooled)
          .setUsage(outcome.usage.stream().map(RunRecords::usage).collect(toList()))
          .setConsumption(
              ConsumptionRecords.of(outcome.figures, rowsWritten(event.writes, outcome)));
    } else if (event.session != null && event.session.applicationId != null) {
      run.setApplicationIds(Collections.singletonList(event.session.applicationId))
          .setPooled(event.session.pooled)
          .setQueue(event.session.queue == null ? statement.queue : event.session.queue);
    }
    return run.build();
  }

  private static @Nullable Long rowsWritten(List<Write> writes, Outcome outcome) {
    Set<String> targets = writes.stream().map(write -> write.target.name).collect(toSet());
    return targets.isEmpty() || !outcome.rows.keySet().containsAll(targets)
        ? null
        : targets.stream().mapToLong(name -> outcome.rows.getOrDefault(name, 0L)).sum();
  }

  private static List<Input> inputs(RunEvent event) {
    ViewGraph views = new ViewGraph(event);
    List<Input> inputs = new ArrayList<>();
    for (Read read : event.reads) {
      if (!views.isOptimizersChoice(read)) {
        inputs.add(
            Input.newBuilder()
                .setObject(name(read.target))
                .setDefinition(DefinitionRecords.tableInUse(read.definition))
                .setPartitions(TableRecords.partitions(read.partitions))
                .setPartitionCount(read.partitions.count)
                .setDirect(views.isDirect(read))
                .setViews(views.naming(read))
                .setMoved(read.moved)
                .build());
      }
    }
    return inputs;
  }

  private static Output output(Write write, @Nullable Outcome outcome) {
    TableDefinition definition = DefinitionRecords.tableInUse(write.definition);
    return Output.newBuilder()
        .setObject(name(write.target))
        .setMode(WriteMode.valueOf(write.mode.name()))
        .setDefinition(write.planned ? null : definition)
        .setPlanned(write.planned ? definition : null)
        .setPartitions(TableRecords.partitions(write.partitions))
        .setPartitionCount(write.partitions.count)
        .setStaticPartition(write.staticPartition)
        .setRows(outcome == null ? null : outcome.rows.get(write.target.name))
        .build();
  }

  private static ObjectName name(Target target) {
    return new ObjectName(
        ObjectType.valueOf(target.type.name()),
        target.type == Target.Type.PATH ? Redaction.url(target.name) : target.name,
        /* address= */ null);
  }

  private static TaskUsage usage(Usage usage) {
    return new TaskUsage(usage.applicationId, usage.taskMillis, usage.vcores, usage.memoryMb);
  }
}
