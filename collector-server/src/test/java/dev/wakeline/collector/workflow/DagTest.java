package dev.wakeline.collector.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wakeline.collector.Scheduler;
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
