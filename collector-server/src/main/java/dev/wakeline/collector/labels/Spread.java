package dev.wakeline.collector.labels;

import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.lineage.ColumnFlow;
import dev.wakeline.collector.store.Times;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Follows sensitive values downstream. A copy keeps them when its job stops or its source goes,
 * until a run replaces all of it from sources that no longer have them.
 */
final class Spread {
  /** A table that is rebuilt from itself hands its values on night by night, and so keeps them. */
  private static final int MAX_PROLONGATIONS = 8;

  private static final Comparator<Arrival> MOST_TELLING_FIRST =
      Comparator.comparing((Arrival arrival) -> !arrival.certain()).thenComparing(Arrival::form);

  private record Kind(LabelKey at, Passage form, boolean certain) {}

  private record Reach(long until, int prolongations) {}

  private final Outflows outflows;
  private final Set<LabelKey> rejected;
  private final Deque<Arrival> open = new ArrayDeque<>();
  private final Map<Kind, Reach> reached = new HashMap<>();
  private final Map<LabelKey, Arrival> held = new HashMap<>();

  private Spread(Outflows outflows, Set<LabelKey> rejected) {
    this.outflows = outflows;
    this.rejected = rejected;
  }

  /** Where the values are now, each by its most telling way, and of those by the shortest. */
  static Map<LabelKey, Arrival> from(
      Map<LabelKey, Passage> starts, Set<LabelKey> rejected, Outflows outflows) {
    Spread spread = new Spread(outflows, rejected);
    starts.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(LabelKey.ORDER))
        .forEach(
            start -> spread.open.add(new Arrival(start.getKey(), start.getValue(), Times.FOREVER)));
    while (!spread.open.isEmpty()) {
      spread.leave(spread.open.remove());
    }
    return spread.held;
  }

  private void leave(Arrival here) {
    for (ColumnFlow flow : outflows.of(here.at().dataset(), here.at().column())) {
      if (flow.passage().carriesValues() && flow.first() <= here.until()) {
        long lastCarried = Math.min(flow.last(), here.until());
        long until = flow.stores() ? outflows.replacedAfter(flow, lastCarried) : lastCarried;
        for (String column : outflows.targetColumnsOf(flow)) {
          arrive(here, flow, new LabelKey(flow.to().table(), column, here.at().dataClass()), until);
        }
      }
    }
  }

  private void arrive(Arrival from, ColumnFlow flow, LabelKey at, long until) {
    if (at.equals(from.start())) {
      return;
    }
    Arrival arrival = new Arrival(from, flow, at, until);
    Kind kind = new Kind(at, arrival.form(), arrival.certain());
    Reach before = reached.get(kind);
    if (before != null && before.until() >= until) {
      return;
    }
    int prolongations = before == null ? 0 : before.prolongations() + 1;
    if (prolongations >= MAX_PROLONGATIONS) {
      arrival = new Arrival(from, flow, at, Times.FOREVER);
    }
    reached.put(kind, new Reach(arrival.until(), prolongations));
    if (arrival.until() == Times.FOREVER) {
      held.merge(at, arrival, (old, now) -> MOST_TELLING_FIRST.compare(now, old) < 0 ? now : old);
    }
    if (!rejected.contains(at)) {
      open.add(arrival);
    }
  }
}
