package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Jobs ask for a name, so the readers of a table that had it before may come to the one that has it
 * now.
 */
final class Namesakes {
  private final Set<DatasetId> fetched = new HashSet<>();
  private final ListMultimap<DatasetId, DatasetId> others = ArrayListMultimap.create();
  private final Existing existing;
  private final Bindings bindings;
  private final Window window;
  private final Demand demand;

  Namesakes(Sql sql, Window window, Demand demand) {
    this.existing = new Existing(sql);
    this.bindings = new Bindings(sql);
    this.window = window;
    this.demand = demand;
  }

  /** Reads ahead for many. */
  void fetch(List<DatasetId> tables) {
    List<DatasetId> wanted = tables.stream().filter(fetched::add).toList();
    if (!wanted.isEmpty()) {
      List<Map.Entry<DatasetId, DatasetId>> pairs = existing.namesakesOf(wanted);
      pairs.forEach(pair -> others.put(pair.getKey(), pair.getValue()));
      demand.fetch(Lists.transform(pairs, Map.Entry::getValue));
    }
  }

  /** Of those in the window, and those of jobs that may come again. */
  Optional<Readings.Last> lastReadingBefore(Dataset table) {
    fetch(List.of(table.id()));
    return others.get(table.id()).stream()
        .flatMap(other -> demand.datasets().find(other).stream())
        .filter(
            other ->
                other.formerNames().contains(table.urn())
                    || (other.dropped() && other.urn().equals(table.urn())))
        .flatMap(
            former ->
                demand.readingsOf(former.id()).stream()
                    .filter(
                        last ->
                            last.time() >= window.start()
                                || demand.jobs().prospectOf(last, window.end())
                                    != Jobs.Prospect.NONE)
                    .filter(last -> mayHaveNamed(table.urn(), former, last)))
        .max(Readings.Last.ORDER);
  }

  /** Not if the table had left that name before the window, and was read under its new one. */
  private boolean mayHaveNamed(Urn name, Dataset former, Readings.Last last) {
    long first = Math.max(window.start(), requireNonNullElse(former.createdAt(), window.start()));
    return Stream.of(last.time(), first)
        .anyMatch(time -> bindings.meant(name, time).equals(former.id()));
  }
}
