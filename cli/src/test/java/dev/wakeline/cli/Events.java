package dev.wakeline.cli;

import dev.wakeline.emitter.Emitter;
import dev.wakeline.emitter.Settings;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Column;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.Source;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Events for tests. */
final class Events {
  static final long START = Instant.parse("2026-03-09T01:40:00Z").toEpochMilli();

  private Events() {}

  static Source source(String id) {
    return Source.newBuilder()
        .setId(id)
        .setType("hive-hook")
        .setHost("hs2")
        .setCluster("default")
        .setVersion("1")
        .build();
  }

  static Envelope envelope(String source, long sequence, Run run) {
    return BatchFormat.envelope(source(source), sequence, run.getEndedAt().orElseThrow(), run);
  }

  /** A run that overwrites one table from another, {@code minute} minutes after the start. */
  static Run copy(String id, int minute, String from, String to, @Nullable Long rows) {
    TableDefinition definition =
        TableDefinition.newBuilder()
            .setType(TableType.MANAGED)
            .setColumns(List.of(new Column("amount", "decimal(10,2)", "订单金额 \u001b[2J\u009b1m")))
            .setPartitionColumns(List.of())
            .build();
    long startedAt = START + minute * 60_000L;
    return Run.newBuilder()
        .setId(id)
        .setEngine("hive")
        .setStatus(RunStatus.SUCCEEDED)
        .setStartedAt(startedAt)
        .setEndedAt(startedAt + 1_500)
        .setUser("etl")
        .setStatement(
            "INSERT OVERWRITE TABLE " + to + "\nSELECT * FROM " + from + " -- \u001b]0;title\u0007")
        .setInputs(
            List.of(
                Input.newBuilder()
                    .setObject(new ObjectName(ObjectType.TABLE, from, null))
                    .setDefinition(definition)
                    .build()))
        .setOutputs(
            List.of(
                Output.newBuilder()
                    .setObject(new ObjectName(ObjectType.TABLE, to, null))
                    .setMode(WriteMode.OVERWRITE)
                    .setDefinition(definition)
                    .setRows(rows)
                    .build()))
        .build();
  }

  /** Leaves a greeting, one run and a goodbye in a spool, as a source does in an outage. */
  static void spool(Path spool, String url, String cluster, String runId) {
    Map<String, String> options =
        Map.of(Settings.URL, url, Settings.SPOOL_DIR, spool.toString(), Settings.CLUSTER, cluster);
    try (Emitter emitter = Emitter.start("hive-hook", null, Settings.load(options, name -> null))) {
      emitter.emit(1_000, () -> copy(runId, 0, "ods.a", "dwd.b", 1L));
    }
  }
}
