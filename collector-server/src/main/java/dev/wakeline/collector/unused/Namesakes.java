package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Jobs ask for a name, so the readers of a table that had it before may come to the one that has it
 * now.
 */
final class Namesakes {
  private final ListMultimap<Urn, Dataset> formerHolders = ArrayListMultimap.create();
  private final Bindings bindings;
  private final Window window;
  private final Demand demand;

  Namesakes(Sql sql, Window window, Demand demand) {
    this.bindings = new Bindings(sql);
    this.window = window;
    this.demand = demand;
    for (Dataset dataset : demand.allKnown()) {
      dataset.formerNames().forEach(name -> formerHolders.put(name, dataset));
      if (dataset.dropped()) {
        formerHolders.put(dataset.urn(), dataset);
      }
    }
  }

  /** Of those in the window, and those of jobs that may come again. */
  Optional<Readings.Last> lastReadingBefore(Dataset table) {
    return formerHolders.get(table.urn()).stream()
        .filter(former -> !former.id().equals(table.id()))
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
