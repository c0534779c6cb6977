package dev.wakeline.collector.cost;

import static dev.wakeline.collector.Bill.amount;
import static dev.wakeline.collector.TestCollector.urn;
import static java.time.Duration.ofDays;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import dev.wakeline.events.WriteMode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UpstreamCostTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story hive = new Story();
  private final Yarn yarn = new Yarn();

  @BeforeEach
  void setPrices() {
    new Bill(collector).withPrices();
  }

  private void build(String table, int amount, String... sources) {
    yarn.runs(hive, hive.overwrite(table).from(sources), amount * 5);
  }

  private void diamond() {
    build("dw.a", 90, "ods.s");
    build("dw.b", 20, "dw.a");
    build("dw.c", 30, "dw.a");
    build("dw.d", 10, "dw.b", "dw.c");
    build("dw.e", 5, "dw.a");
  }

  /** Its own cost, that with all upstream, its fair share, and what is freed. */
  private String figures(String table, String month) {
    collector.send(hive);
    collector.send(yarn.story());
    JsonNode cost = collector.get("dataset/cost", "urn", urn(table), "month", month);
    return Stream.of("own", "withUpstream", "fairShare", "freed")
        .map(name -> amount(cost.get(name)))
        .collect(joining(" "));
  }

  @Test
  void aDiamondCountsItsTopOnce() {
    diamond();

    assertThat(figures("dw.d", "2026-03")).isEqualTo("10.00 150.00 120.00 60.00");
    assertThat(figures("dw.e", "2026-03")).isEqualTo("5.00 95.00 35.00 5.00");
  }

  @Test
  void wakelinesOwnQueriesKeepNoTableFromBeingFreed() {
    diamond();
    String before = figures("dw.d", "2026-03");
    hive.select().from("dw.b").saying("/* wakeline */ SELECT count(*) FROM dw.b").succeeds();

    assertThat(figures("dw.d", "2026-03")).isEqualTo(before);
  }

  @Test
  void whatPeopleQueryIsNotFreed() {
    diamond();
    hive.select().from("dw.b").succeeds();

    assertThat(figures("dw.d", "2026-03")).isEqualTo("10.00 150.00 120.00 40.00");
  }

  @Test
  void roundingNeverFreesLessThanATablesOwnMeasuredCost() {
    yarn.runs(
        hive, hive.overwrite("dw.a").writing("dw.b", WriteMode.OVERWRITE).from("ods.s"), 1.57);
    yarn.runs(hive, hive.overwrite("dw.t").from("dw.a"), 0.78);

    assertThat(figures("dw.t", "2026-03")).isEqualTo("0.16 0.31 0.31 0.16");
  }

  @Test
  void aLoopEndsAndCountsEachTableOnce() {
    build("dw.a", 8, "dw.a", "dw.c");
    build("dw.b", 4, "dw.a");
    build("dw.c", 2, "dw.b");
    build("dw.report", 1, "dw.b");
    assertThat(figures("dw.report", "2026-03")).isEqualTo("1.00 15.00 15.00 15.00");

    build("dw.other", 16, "dw.c");
    assertThat(figures("dw.report", "2026-03")).isEqualTo("1.00 15.00 8.00 1.00");
    assertThat(figures("dw.b", "2026-03")).isEqualTo("4.00 14.00 14.00 12.00");
  }

  @Test
  void eachMonthHasTheEdgesThatHeldInIt() {
    for (String source : List.of("dw.old", "dw.new")) {
      build("dw.old", 10, "ods.s");
      build("dw.new", 20, "ods.s");
      build("dw.t", 1, source);
      hive.after(ofDays(31));
    }

    assertThat(figures("dw.t", "2026-03")).isEqualTo("1.00 11.00 11.00 11.00");
    assertThat(figures("dw.t", "2026-04")).isEqualTo("1.00 21.00 21.00 21.00");
  }

  @Test
  void theFairSharesOfTheLastTablesAddUpToAllInAnyGraph() {
    Random random = new Random(11);
    for (int round = 0; round < 300; round++) {
      MutableGraph<Integer> graph = GraphBuilder.directed().build();
      int size = 2 + random.nextInt(9);
      IntStream.range(0, size).forEach(graph::addNode);
      IntStream.range(0, random.nextInt(2 * size))
          .forEach(
              edge -> {
                int from = random.nextInt(size);
                graph.putEdge(from, (from + 1 + random.nextInt(size - 1)) % size);
              });
      SetMultimap<Integer, Integer> consumers = LinkedHashMultimap.create();
      graph.edges().forEach(edge -> consumers.put(edge.source(), edge.target()));
      Map<Integer, Double> borne = new HashMap<>();
      for (int last : graph.nodes()) {
        Set<Integer> below = Graphs.reachableNodes(graph, last);
        Set<Integer> above = Graphs.reachableNodes(Graphs.transpose(graph), last);
        if (above.containsAll(below) && last == Collections.min(below)) {
          new SupplyChain<>(last, Graphs.inducedSubgraph(graph, above), consumers)
              .fairShares()
              .forEach((node, share) -> borne.merge(node, share, Double::sum));
        }
      }

      assertThat(borne.values())
          .hasSize(size)
          .allSatisfy(share -> assertThat(share).isCloseTo(1, within(1e-9)));
    }
  }
}
