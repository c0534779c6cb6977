package dev.wakeline.polling.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.WriteMode;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineTest {
  private static Line.Event event(String line) {
    return (Line.Event) Line.parse(line.replace('`', '"'));
  }

  @Test
  void takesPlainJsonAndFillsInTheDefaults() {
    Line.Event event =
        event(
            """
        {`time`: `2026-03-09T09:43:00+08:00`, `run`: {`id`: `载入-1`, `engine`: `SCRIPT`, `status`: `succeeded`,
         `startedAt`: `2026-03-09T01:42:00Z`, `endedAt`: `2026-03-09 09:43:00+0800`, `user`: null,
         `outputs`: [{`object`: {`type`: `table`, `name`: `ods.item`}, `mode`: `overwrite`, `rows`: 1e3}]}}""");
    assertThat(event.time()).contains(Instant.parse("2026-03-09T01:43:00Z"));
    assertThat(event.body())
        .isEqualTo(
            Run.newBuilder()
                .setId("载入-1")
                .setEngine("script")
                .setStatus(RunStatus.SUCCEEDED)
                .setStartedAt(1773020520000L)
                .setEndedAt(1773020580000L)
                .setOutputs(
                    List.of(
                        Output.newBuilder()
                            .setObject(new ObjectName(ObjectType.TABLE, "ods.item", null))
                            .setMode(WriteMode.OVERWRITE)
                            .setRows(1000L)
                            .build()))
                .build());
  }

  @Test
  void aFlowKeepsAPathThatLooksLikeASecret() {
    Flow flow =
        (Flow)
            event(
                    """
        {`flow`: {`name`: {`scheduler`: `cron`, `flow`: `nightly`}, `since`: 1773020520000, `readAt`: 1773020520000,
         `nodes`: [{`path`: `token:load`, `type`: `sh`}, {`path`: `load password=hunter2`, `type`: `sh`}]}}""")
                .body();
    assertThat(flow.getNodes())
        .map(FlowNode::getPath)
        .containsExactly("token:load", "load password=***");
  }

  @Test
  void redactsWhatTheCommandDidNot() {
    Run run =
        (Run)
            event(
                    """
        {`run`: {`id`: `1`, `engine`: `script`, `status`: `failed`, `startedAt`: 1773020520000,
         `statement`: `SELECT aes_encrypt(a, 'hunter2') FROM t WHERE b = 'kept'`, `failure`: `bad key 'hunter2'`,
         `parserSettings`: {`db.password`: `hunter2`, `hive.support.quoted.identifiers`: `none`},
         `inputs`: [{`object`: {`type`: `path`, `name`: `s3a://id:hunter2@bucket/a`}},
           {`object`: {`type`: `jdbc_table`, `name`: `item`, `address`: `jdbc:mysql://db/shop?password=hunter2`}}]}}""")
                .body();
    assertThat(run.toString())
        .doesNotContain("hunter2")
        .contains("'kept'", "s3a://bucket/a", "quoted.identifiers");
    assertThat(BatchFormat.encode(run)).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Connecting as hunter2 | not one JSON object",
        "{`checkpoint`: 1} {`checkpoint`: 2} | not one JSON object",
        "{`checkpoint`: 1, `checkpoint`: 2} | distinct keys",
        "[1] | no JSON object",
        "{`heartbeat`: {}} | exactly one of the keys run, ddl",
        "{`run`: {`engine`: `x`}} | run.id must be given",
        "{`run`: {`ID`: `hunter2`}} | run has no field ID. Its fields are id, engine",
        "{`run`: {`id`: ``}} | run.id must be given, and not empty",
        "{`run`: {`id`: 7}} | run.id must be text",
        "{`run`: {`id`: `1`, `engine`: `x`, `status`: `hunter2`}} | run.status must be one of running, succeeded, failed",
        "{`application-hole`: {`since`: 1773020520000000}} | application-hole.since must be a time",
        "{`ddl`: {`changes`: [{`type`: `drop`, `table`: `hunter2`}]}} | ddl.changes[0].table must be of the form database.table",
        "{`run`: {`id`: `1`, `engine`: `x`, `status`: `failed`, `startedAt`: 1773020520000, `inputs`: [{`object`: {`type`: `table`, `name`: `gmv`}}]}} | run.inputs[0].object.name must be of the form",
        "{`run`: {`id`: `1`, `engine`: `x`, `status`: `failed`, `startedAt`: 1773020520000, `inputs`: [{`object`: {`type`: `path`, `name`: `/gmv`}}]}} | run.inputs[0].object.name must be a URI",
        "{`application-hole`: {`since`: 1773020520}} | application-hole.since must be a time",
        "{`application-hole`: {`since`: `2026-03-09 01:42:00`}} | must be a time with its zone",
        "{`job-history`: {`jobId`: `1`, `applicationId`: `1`, `usage`: [{`taskMillis`: 1.5}]}} | job-history.usage[0].taskMillis must be a whole number"
      })
  void namesTheMistakeAndQuotesNoValue(String line, String message) {
    assertThatThrownBy(() -> event(line))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("hunter2");
  }
}
