package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.events.Run;
import dev.wakeline.events.SchedulerJob;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkflowsIT {
  private static final FlowName DAILY = new FlowName("azkaban", "shop", "daily");
  private static final List<FlowNode> NODES =
      List.of(
          new FlowNode("extract", null, "command", null, List.of()),
          new FlowNode("load", null, "hive", null, List.of("extract")));

  private static JobAttempt attempt(String path, long startSecond, long endSecond) {
    return JobAttempt.newBuilder()
        .setPath(path)
        .setAttempt(0)
        .setState(ExecutionState.SUCCEEDED)
        .setStartedAt(startSecond * 1000)
        .setEndedAt(endSecond * 1000)
        .build();
  }

  @Test
  void aFlowIsFollowedDownToItsJobAndItsExecution(@TempDir Path folder) throws Exception {
    Terminal terminal = new Terminal(folder);
    Run run = Events.copy("query-1", 1, "ods.a", "dw.b", 1L);
    run.setSchedulerJob(new SchedulerJob("azkaban", "shop", "daily", "load", "41", 0));
    Flow flow = Flow.newBuilder().setName(DAILY).setSince(0).setReadAt(0).setNodes(NODES).build();
    Execution execution =
        Execution.newBuilder()
            .setFlow(DAILY)
            .setId("41")
            .setReadAt(99_000)
            .setState(ExecutionState.SUCCEEDED)
            .setSubmittedAt(0)
            .setNodes(NODES)
            .setAttempts(List.of(attempt("extract", 1, 10), attempt("load", 40, 47)))
            .build();
    try (Served served = Served.in(terminal)) {
      terminal.environment.put("WAKELINE_URL", served.url().toString());
      served.ingest(
          Events.envelope("hs2", 1, run),
          BatchFormat.envelope(Events.source("azkaban"), 1, 0, flow),
          BatchFormat.envelope(Events.source("azkaban"), 2, 0, execution));

      assertThat(terminal.run("workflows").succeeded())
          .containsPattern("azkaban:shop/daily +flow +azkaban:41 succeeded")
          .containsPattern("\n  load +hive");
      assertThat(terminal.run("flow", "shop/daily").succeeded())
          .containsPattern("load +hive +succeeded +not metered +extract");
      assertThat(terminal.run("job", "shop/daily/load").succeeded())
          .containsPattern("Writes\n +hive://default/dw.b")
          .containsPattern("Cost +not metered");
      assertThat(terminal.run("search", "41").succeeded())
          .containsPattern("\\* +load +succeeded +\\S+ +30.0 s +7.0 s +query-1");
    }
  }
}
