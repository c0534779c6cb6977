package dev.wakeline.collector.cost;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.base.Suppliers;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.sizes.Holdings;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Divides each table's storage among the domains that it was in. */
final class DomainStorage {
  private static final TypeReference<List<Portion>> PORTIONS = new TypeReference<>() {};

  /** What one table stored on some days in one domain. */
  record Portion(DatasetId table, long domain, Room room) {}

  private final Sql sql;
  private final Billing billing;
  private final StorageCosts costs;
  private final Placements placements;

  DomainStorage(Sql sql, Billing billing, StorageCosts costs, Placements placements) {
    this.sql = sql;
    this.billing = billing;
    this.costs = costs;
    this.placements = placements;
  }

  List<Portion> in(Period period) {
    Supplier<Holdings> holdings =
        Suppliers.memoize(() -> Holdings.ofAll(sql, period.millis(billing).lowerEndpoint()));
    return costs.monthsOf(period).stream()
        .flatMap(days -> inOneMonth(days, holdings).stream())
        .toList();
  }

  private List<Portion> inOneMonth(Period days, Supplier<Holdings> holdings) {
    YearMonth month = YearMonth.from(days.from());
    boolean frozen = placements.isClosed(month) && days.equals(Period.of(month));
    List<StorageCosts.Use> uses =
        frozen ? costs.frozen(month, null) : costs.live(days, holdings.get(), table -> true);
    Function<DatasetId, List<Stretch>> placed =
        placements.in(month, Lists.transform(uses, StorageCosts.Use::dataset));
    List<Portion> portions = new ArrayList<>();
    SetMultimap<Stretch, DatasetId> moved = LinkedHashMultimap.create();
    for (StorageCosts.Use use : uses) {
      List<Stretch> stretches = placed.apply(use.dataset());
      if (stretches.size() == 1) {
        portions.add(new Portion(use.dataset(), stretches.get(0).domain(), use.room()));
      } else {
        stretches.stream()
            .flatMap(all -> all.within(days.firstDayIn(month), days.lastDayIn(month)).stream())
            .forEach(stretch -> moved.put(stretch, use.dataset()));
      }
    }
    portions.addAll(frozen ? frozenSplits(month) : split(month, moved, holdings.get()));
    return portions;
  }

  private List<Portion> split(
      YearMonth month, SetMultimap<Stretch, DatasetId> moved, Holdings holdings) {
    return moved.keySet().stream()
        .flatMap(
            days ->
                costs.live(days.in(month), holdings, moved.get(days)::contains).stream()
                    .map(use -> new Portion(use.dataset(), days.domain(), use.room())))
        .toList();
  }

  private List<Portion> frozenSplits(YearMonth month) {
    return sql.first(
            "SELECT json FROM closed_storage_splits WHERE month = ?",
            row -> Json.read(row.text(), PORTIONS),
            month.toString())
        .orElse(List.of());
  }

  /** Comes before the month is noted as closed. */
  void freeze(YearMonth month) {
    List<Portion> all = in(Period.of(month));

    Function<DatasetId, List<Stretch>> placed =
        placements.in(month, Lists.transform(all, Portion::table));
    sql.update(
        "INSERT INTO closed_storage_splits VALUES (?, ?)",
        month.toString(),
        Json.write(all.stream().filter(some -> placed.apply(some.table()).size() > 1).toList()));
  }

  static void thaw(Sql sql, YearMonth month) {
    sql.update("DELETE FROM closed_storage_splits WHERE month = ?", month.toString());
  }
}
