package dev.wakeline.collector.unused;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Joins the tables that can only go together. */
final class Chains {
  private Chains() {}

  /**
   * Those of one verdict that feed one another or share files. Each chain begins with the tables
   * that feed nothing, which is the order to drop them in.
   */
  static List<List<Dataset>> among(List<Dataset> tables, Survey survey) {
    MutableGraph<DatasetId> links = GraphBuilder.undirected().build();
    SetMultimap<DatasetId, DatasetId> consumers = LinkedHashMultimap.create();
    for (Dataset table : tables) {
      DatasetId id = table.id();
      Verdict verdict = survey.verdictOf(id);
      if (verdict != Verdict.USED) {
        Predicate<DatasetId> alike = other -> survey.verdictOf(other) == verdict;
        survey.consumersOf(id).stream().filter(alike).forEach(other -> consumers.put(id, other));
        Stream.concat(
                consumers.get(id).stream(),
                survey.demand().sharingFilesWith(id).stream().filter(alike))
            .forEach(other -> links.putEdge(id, other));
      }
    }
    KnownDatasets all = survey.demand().datasets();
    Set<DatasetId> placed = new HashSet<>();
    List<List<Dataset>> chains = new ArrayList<>();
    for (Dataset table : tables) {
      if (!links.nodes().contains(table.id())) {
        chains.add(List.of(table));
      } else if (!placed.contains(table.id())) {
        List<DatasetId> members =
            Graphs.reachableNodes(links, table.id()).stream()
                .sorted(Comparator.comparing(id -> all.get(id).urn()))
                .toList();
        placed.addAll(members);
        chains.add(
            Streams.stream(
                    Traverser.<DatasetId>forGraph(consumers::get).depthFirstPostOrder(members))
                .map(all::get)
                .toList());
      }
    }
    return chains;
  }

  static Set<DatasetId> idsOf(List<Dataset> chain) {
    return chain.stream().map(Dataset::id).collect(toSet());
  }
}
