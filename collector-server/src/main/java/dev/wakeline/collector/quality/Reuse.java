package dev.wakeline.collector.quality;

import com.google.common.base.Ascii;
import com.google.common.collect.Maps;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Fields;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The columns along direct lineage on which a rule could be put too.
 *
 * @param offers downstream and then upstream, each the nearest first
 * @param truncated whether the lineage goes on beyond them
 */
public record Reuse(Rule rule, List<Offer> offers, boolean truncated) {
  /**
   * The rule's columns in another table.
   *
   * @param id names it in a request
   * @param doubts why the rule may not hold there; none for a plain copy
   * @param misfit why it cannot be put there; null if it can
   * @param present whether the table has the rule already
   */
  public record Offer(
      String id,
      Urn urn,
      List<String> columns,
      boolean downstream,
      int hops,
      List<String> doubts,
      @Nullable String misfit,
      boolean present) {}

  public static Reuse of(long ruleId, Sql sql, Clock clock) {
    Rules rules = new Rules(sql, clock);
    Rule rule = rules.get(ruleId);
    Dataset table = rules.tableOf(ruleId);
    Demand demand = rule.demand();
    if (!demand.concernsRows()) {
      throw Problem.badRequest("Only a rule on columns can follow their lineage.");
    }
    Misfit.of(demand, table, sql)
        .ifPresent(
            why -> {
              throw Problem.conflict(TableQuality.shown(why, table.id()));
            });
    Map<String, Offer> offers = new LinkedHashMap<>();
    boolean cut = false;
    for (Direction direction : List.of(Direction.DOWN, Direction.UP)) {
      List<Copies> walks =
          demand.columns().stream()
              .map(column -> new Copies(table, column, direction, demand.kind(), sql, clock))
              .toList();
      cut |= walks.stream().anyMatch(Copies::isCut);
      for (List<Copies.Copy> key : keysIn(walks)) {
        Dataset other = new DatasetQuery(key.get(0).table(), null).get(sql);
        if (Misfit.canBeQueried(other) && !new Definitions(sql).holdsNoData(other)) {
          Demand there =
              demand.on(key.stream().map(Copies.Copy::column).distinct().sorted().toList());
          String id = other.urn() + "#" + String.join(",", there.columns());
          offers.putIfAbsent(
              id,
              new Offer(
                  id,
                  other.urn(),
                  there.columns(),
                  direction == Direction.DOWN,
                  key.get(0).hops(),
                  key.stream().flatMap(copy -> copy.doubts().stream()).distinct().sorted().toList(),
                  Misfit.of(there, other, sql)
                      .map(why -> TableQuality.shown(why, table.id()))
                      .orElse(null),
                  rules.of(other).stream().anyMatch(any -> any.demand().equals(there))));
        }
      }
    }
    return new Reuse(rule.shownOn(table.id()), List.copyOf(offers.values()), cut);
  }

  /**
   * A key of several columns needs all of them in one table. Of two copies of one, it takes the
   * plainer.
   */
  private static List<List<Copies.Copy>> keysIn(List<Copies> walks) {
    List<List<Copies.Copy>> all = walks.stream().map(Copies::all).toList();
    if (all.size() == 1) {
      return all.get(0).stream().map(List::of).toList();
    }
    return all.get(0).stream()
        .map(Copies.Copy::table)
        .distinct()
        .map(
            table ->
                all.stream()
                    .flatMap(
                        copies ->
                            copies.stream()
                                .filter(copy -> copy.table().equals(table))
                                .min(Comparator.comparingInt(copy -> copy.doubts().size()))
                                .stream())
                    .toList())
        .filter(key -> key.size() == all.size())
        .toList();
  }

  /** Puts the rule on all of the offers with these ids, or on none. */
  @CanIgnoreReturnValue
  public static List<Rule> apply(long ruleId, List<String> chosen, Sql sql, Clock clock) {
    Fields.check(!chosen.isEmpty(), "to: choose at least one of the columns that are offered.");
    Rules rules = new Rules(sql, clock);
    Demand demand = rules.get(ruleId).demand();
    demand.requireVisibleOn(rules.tableOf(ruleId).id());
    Reuse reuse = of(ruleId, sql, clock);
    Map<String, Offer> offers = Maps.uniqueIndex(reuse.offers(), Offer::id);
    return chosen.stream()
        .distinct()
        .map(
            id ->
                Optional.ofNullable(offers.get(id))
                    .orElseThrow(
                        () ->
                            Problem.badRequest(
                                "to: "
                                    + Ascii.truncate(id, 200, "…")
                                    + " is not among the columns that are offered.")))
        .map(
            offer -> {
              Dataset other = new DatasetQuery(offer.urn(), null).get(sql);
              Demand there = demand.on(offer.columns());
              there.requireVisibleOn(other.id());
              return rules.add(other, there);
            })
        .toList();
  }
}
