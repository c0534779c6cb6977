package dev.wakeline.collector.lineage;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A graph that grows one capped hop at a time, so that no hub can crowd out the rest. */
public final class Exploration {
  /** Years of dead jobs must not slow a hop. */
  private static final int MAX_HIDDEN = 100;

  /**
   * The edges shown on one side of a dataset, in the order of their names.
   *
   * @param hidden how many were passed over for being stale, one-off, or those of a removed job
   */
  public record Hop(Side side, List<LineageGraph.Link> links, int hidden) {}

  private record Step(Side side, int hop) {}

  private final LineageQuery query;
  private final int fanOut;
  private final Neighbours neighbours;
  private final Datasets stored;
  private final Map<DatasetId, Dataset> datasets = new LinkedHashMap<>();
  private final Map<Side, Hop> hops = new LinkedHashMap<>();
  private final Map<Side, Integer> totals = new HashMap<>();
  private boolean cut;

  /** {@code fanOut} is the most neighbours shown on one side of one dataset. */
  public Exploration(LineageQuery query, int fanOut, Sql sql) {
    this.query = query;
    this.fanOut = fanOut;
    this.neighbours = new Neighbours(sql, query);
    this.stored = new Datasets(sql);
  }

  /** Goes as deep as the query asks, both ways in step, but not through the sides to avoid. */
  public void walkFrom(Dataset root, Set<Side> avoided) {
    datasets.put(root.id(), root);
    Deque<Step> steps = new ArrayDeque<>();
    query.direction().ways().forEach(way -> steps.add(new Step(new Side(way, root.id()), 1)));
    while (!steps.isEmpty()) {
      Step step = steps.remove();
      Side side = step.side();
      if (hops.containsKey(side) || avoided.contains(side)) {
        continue;
      }
      if (datasets.size() >= query.maxNodes()) {
        cut |= neighbours.count(side.near(), side.way()) > 0;
        continue;
      }
      Hop hop = take(side, query.maxNodes());
      if (step.hop() < query.depth()) {
        for (LineageGraph.Link link : hop.links()) {
          steps.add(new Step(new Side(side.way(), link.farId(side.way())), step.hop() + 1));
        }
      }
    }
  }

  /** Adds a hop, whatever the query's limit. A shared link may name a dataset that is gone. */
  public void open(Side side) {
    if (!hops.containsKey(side) && stored.find(side.near()).isPresent()) {
      take(side, LineageQuery.MAX_NODES);
    }
  }

  @CanIgnoreReturnValue
  public Dataset include(DatasetId id) {
    return datasets.computeIfAbsent(id, stored::get);
  }

  @CanIgnoreReturnValue
  private Hop take(Side side, int maxDatasets) {
    Dataset near = include(side.near());
    List<DatasetId> all = neighbours.of(near.id(), side.way());
    totals.put(side.whole(), all.size());
    List<DatasetId> wanted =
        all.stream().filter(id -> side.only() == null || id.equals(side.only())).toList();
    List<LineageGraph.Link> links = new ArrayList<>();
    int hidden = 0;
    for (DatasetId far : wanted) {
      if (links.size() >= fanOut || hidden >= Math.max(MAX_HIDDEN, fanOut)) {
        break;
      }
      if (datasets.size() >= maxDatasets && !datasets.containsKey(far)) {
        cut = true;
        continue;
      }
      Verdict verdict = neighbours.judge(near.id(), side.way(), far);
      if (side.only() != null || query.admits(verdict.state())) {
        links.add(verdict.link(near, side.way(), include(far)));
      } else {
        hidden++;
      }
    }
    links.sort(Comparator.comparing(LineageGraph.Link::from).thenComparing(LineageGraph.Link::to));
    Hop hop = new Hop(side, List.copyOf(links), hidden);
    hops.put(side, hop);
    return hop;
  }

  public Collection<Dataset> datasets() {
    return List.copyOf(datasets.values());
  }

  /** In the order in which they were taken. */
  public List<Hop> hops() {
    return List.copyOf(hops.values());
  }

  /** Each once, though the sides of both its ends may hold it. */
  public List<LineageGraph.Link> links() {
    return hops.values().stream().flatMap(hop -> hop.links().stream()).distinct().toList();
  }

  /** Whether the limit on datasets left any out. */
  public boolean cut() {
    return cut;
  }

  /** How many neighbours the side has, shown or not. Null for an unopened hub at a past time. */
  public @Nullable Integer total(Side side) {
    if (totals.containsKey(side)) {
      return totals.get(side);
    }
    return neighbours.isQuickToCount(side.near(), side.way())
        ? neighbours.count(side.near(), side.way())
        : null;
  }
}
