package dev.wakeline.collector.cost;

import static java.util.stream.Collectors.toMap;

import dev.wakeline.collector.attribution.Dimension;
import dev.wakeline.collector.attribution.Measure;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A way of dividing usage into the lines of a ranking. */
interface Breakdown {
  /** It has at least these keys' if they have anything in the period. Null keys stand for all. */
  Map<String, Tally> tallies(
      Period period, List<Measure> measures, @Nullable Collection<String> keys);

  Label labelOf(String key);

  /** By key, where the lines show storage. */
  default Map<String, Room> storage() {
    return Map.of();
  }

  /** A line for each account of a dimension. */
  record ByAccount(Books books, Dimension dimension, TableNames names) implements Breakdown {
    @Override
    public Map<String, Tally> tallies(
        Period period, List<Measure> measures, @Nullable Collection<String> keys) {
      return books.tallies(period, dimension, measures, keys);
    }

    @Override
    public Label labelOf(String key) {
      return Label.of(dimension, key, names);
    }
  }

  /** A line for each domain, under its name, and one for the tables in none. */
  record ByDomain(DomainBooks books, DomainNames names, List<DomainStorage.Portion> stored)
      implements Breakdown {
    @Override
    public Map<String, Tally> tallies(
        Period period, List<Measure> measures, @Nullable Collection<String> keys) {
      return books.tallies(period, measures, null, (table, domain) -> names.of(domain));
    }

    @Override
    public Label labelOf(String key) {
      return new Label(key, "domain", null);
    }

    @Override
    public Map<String, Room> storage() {
      return stored.stream()
          .collect(toMap(some -> names.of(some.domain()), DomainStorage.Portion::room, Room::plus));
    }
  }

  /** A line for each table of one domain, with the days on which it was in it. */
  record TablesOf(String domain, ByDomain all, TableNames names) implements Breakdown {
    @Override
    public Map<String, Tally> tallies(
        Period period, List<Measure> measures, @Nullable Collection<String> keys) {
      return all.books().tallies(period, measures, keys, (table, in) -> isIt(in) ? table : null);
    }

    @Override
    public Label labelOf(String key) {
      return Label.of(Dimension.TABLE, key, names);
    }

    @Override
    public Map<String, Room> storage() {
      return all.stored().stream()
          .filter(some -> isIt(some.domain()))
          .collect(toMap(some -> some.table().toString(), DomainStorage.Portion::room, Room::plus));
    }

    private boolean isIt(long other) {
      return all.names().of(other).equals(domain);
    }
  }
}
