package dev.wakeline.collector.lineage;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A page of the datasets upstream or downstream of one: the nearest first, and then by name.
 *
 * @param total how many lie within the depth, whatever the filter
 * @param matching how many of those pass the filter
 * @param truncated whether there were too many to follow, so that the total is only a lower bound
 */
public record Relatives(
    Direction direction,
    int total,
    int matching,
    boolean truncated,
    List<Relative> items,
    @Nullable String next) {
  private static final int MAX_FOLLOWED = 500;

  /** {@code edge} is the one that reaches it. One whose job has gone quiet is not followed. */
  public record Relative(
      DatasetId id, Urn urn, int incarnation, boolean dropped, int hops, LineageGraph.Link edge) {}

  private record Reached(DatasetId id, DatasetId from, int hops) {}

  /** {@code filter} is a part of the URN, in any letter case. */
  public static Relatives of(
      Dataset root, Direction way, LineageQuery query, String filter, Paging paging, Sql sql) {
    Search search = new Search(sql, way, query);
    search.from(root.id());
    Datasets datasets = new Datasets(sql);
    Map<DatasetId, String> urns = datasets.urnsOf(search.reached.keySet());
    String part = filter.toLowerCase(Locale.ROOT);
    List<Reached> matching =
        urns.entrySet().stream()
            .filter(named -> named.getValue().toLowerCase(Locale.ROOT).contains(part))
            .sorted(Map.Entry.comparingByValue())
            .map(named -> requireNonNull(search.reached.get(named.getKey())))
            .sorted(Comparator.comparingInt(Reached::hops))
            .toList();
    Page<Relative> page =
        Page.<Reached>counted(
                paging, (offset, rows) -> matching.stream().skip(offset).limit(rows).toList())
            .map(reached -> search.describe(reached, datasets));
    return new Relatives(
        way, urns.size(), matching.size(), search.truncated, page.items(), page.next());
  }

  public Page<Relative> page() {
    return new Page<>(items, next);
  }

  private static final class Search {
    private final Neighbours neighbours;
    private final Direction way;
    private final LineageQuery query;
    private final Map<DatasetId, Reached> reached = new HashMap<>();
    private final Set<DatasetId> followed = new HashSet<>();
    private final Deque<Reached> waiting = new ArrayDeque<>();
    private boolean truncated;

    Search(Sql sql, Direction way, LineageQuery query) {
      this.neighbours = new Neighbours(sql, query);
      this.way = way;
      this.query = query;
    }

    void from(DatasetId root) {
      followed.add(root);
      waiting.add(new Reached(root, root, 0));
      while (!waiting.isEmpty()) {
        Reached near = waiting.remove();
        neighbours
            .of(near.id(), way)
            .forEach(id -> meet(new Reached(id, near.id(), near.hops() + 1)));
      }
    }

    private void meet(Reached far) {
      if (followed.contains(far.id())) {
        return;
      }
      reached.putIfAbsent(far.id(), far);
      if (far.hops() == query.depth()) {
        return;
      }
      if (followed.size() > MAX_FOLLOWED) {
        truncated = true;
      } else if (query.admits(judge(far).state())) {
        reached.put(far.id(), far);
        followed.add(far.id());
        waiting.add(far);
      }
    }

    private Verdict judge(Reached far) {
      return neighbours.judge(far.from(), way, far.id());
    }

    Relative describe(Reached far, Datasets datasets) {
      Dataset dataset = datasets.get(far.id());
      return new Relative(
          dataset.id(),
          dataset.urn(),
          dataset.incarnation(),
          dataset.dropped(),
          far.hops(),
          judge(far).link(datasets.get(far.from()), way, dataset));
    }
  }
}
