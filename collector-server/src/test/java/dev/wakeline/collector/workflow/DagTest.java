package dev.wakeline.collector.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Multimaps;
import dev.wakeline.collector.Scheduler;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.JobAttempt;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DagTest {
  private static Dag dag(String... nodes) {
    return Dag.of(Stream.of(nodes).map(Scheduler::node).toList());
  }

  private static List<String> before(Dag dag, String path) {
    return dag.jobsBefore(dag.find(path).orElseThrow()).stream().map(Node::path).toList();
  }

  @Test
  void nodesComeInOneOrderHoweverTheyWereListed() {
    assertThat(dag("z < s", "s:y < s:x", "s = inner < b a", "s:x", "b", "a").nodes())
        .isEqualTo(dag("a", "b", "s = inner < a b", "s:x", "s:y < s:x", "z < s").nodes())
        .extracting(Node::path)
        .containsExactly("a", "b", "s", "s:x", "s:y", "z");
  }

  @Test
  void jobsWaitForEachOtherThroughTheBordersOfSubFlows() {
    Dag dag =
        dag("a", "s = i < a", "s:t = j", "s:t:x", "s:t:y < s:t:x", "s:u", "own = k < s", "z < own");

    assertThat(before(dag, "s:t:x")).containsExactly("a");
    assertThat(before(dag, "own")).containsExactly("s:t:y", "s:u");
    assertThat(before(dag, "z")).containsExactly("own");
    assertThat(dag.nodes())
        .filteredOn(node -> !dag.holdsNodes(node))
        .allSatisfy(
            job ->
                assertThat(dag.jobsAfter(job))
                    .isEqualTo(
                        dag.nodes().stream()
                            .filter(it -> !dag.holdsNodes(it) && dag.jobsBefore(it).contains(job))
                            .toList()));
  }

  @Test
  void oneWideSubFlowMayWaitForAnother() {
    Dag dag =
        dag(
            Stream.concat(
                    Stream.of("a = i", "b = j < a"),
                    IntStream.range(0, 20_000).mapToObj(at -> (at % 2 == 0 ? "a:" : "b:") + at))
                .toArray(String[]::new));
    FlowRun run =
        FlowRun.of(
            Execution.newBuilder()
                .setFlow(new FlowName("azkaban", "shop", "daily"))
                .setId("1")
                .setState(ExecutionState.RUNNING)
                .setReadAt(0)
                .setSubmittedAt(0)
                .build(),
            "default");
    List<Attempt> attempts =
        Stream.of("a:0", "b:1")
            .map(
                path ->
                    JobAttempt.newBuilder()
                        .setPath(path)
                        .setAttempt(0)
                        .setState(ExecutionState.SUCCEEDED)
                        .setStartedAt(path.startsWith("a") ? 1L : 3L)
                        .setEndedAt(path.startsWith("a") ? 2L : 4L)
                        .build())
            .map(Attempt::of)
            .toList();

    assertThat(new Progress(run, dag, Multimaps.index(attempts, Attempt::path)).criticalPath())
        .containsExactlyInAnyOrder("a:0", "b:1");
    assertThat(dag.jobsAfter(dag.find("a:0").orElseThrow())).hasSize(10_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a < b, b < a | in a circle",
        "a < gone | name one that is not",
        "gone:a | name one that is not",
        "s = i, s:a, b < s:a | name one that is not",
        "a, a | two nodes named a"
      })
  void whatIsNoDagIsRefused(String nodes, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dag(nodes.split(", ")))
        .withMessageContaining(reason);
  }

  @Test
  void aLongChainIsTakenAndADeepNestRefused() {
    String[] chain =
        IntStream.range(0, 20_000)
            .mapToObj(at -> at == 0 ? "j0" : "j" + at + " < j" + (at - 1))
            .toArray(String[]::new);
    String[] nest =
        IntStream.range(0, 60)
            .mapToObj(depth -> "s:".repeat(depth) + "s = i")
            .toArray(String[]::new);

    assertThat(dag(chain).nodes()).hasSize(20_000);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> dag(nest))
        .withMessageContaining("nested over 50 deep");
  }
}
