package dev.wakeline.collector.unused;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Each read of one table that counts in a window, and why there may have been others. */
final class TableReads {
  /**
   * One run's read.
   *
   * @param named false if it named another dataset with the same files, which hides what it took
   */
  record Visit(Readings.One reading, boolean named) {}

  private final Window window;
  private final Survey survey;
  private final Demand demand;
  private final Dataset table;
  private final ListMultimap<Reading.Key, Readings.One> counted;

  TableReads(Sql sql, Window window, Survey survey, Dataset table) {
    this.window = window;
    this.survey = survey;
    this.demand = survey.demand();
    this.table = table;
    Map<Reading.Key, Long> starts =
        allLastReadings().filter(this::counts).collect(toMap(Readings.Last::key, this::startOf));
    this.counted = Multimaps.index(new Readings(sql).since(starts), Readings.One::key);
  }

  private Stream<Readings.Last> allLastReadings() {
    return Stream.concat(
        demand.readingsOf(table.id()).stream(), demand.ownReadingsOf(table.id()).stream());
  }

  private long startOf(Readings.Last last) {
    return last.time() < window.start() ? last.time() - Window.DAY : window.start();
  }

  /** With the last run of each scheduled job that has not come within the window. */
  List<Visit> ofOthers() {
    return visits(demand.readingsOf(table.id()).stream());
  }

  /** The runs that read it to write it. */
  List<Visit> ofItsRewrites() {
    return visits(
        demand.ownReadingsOf(table.id()).stream().filter(last -> last.key().feedsItself()));
  }

  List<Visit> withItsOwnJobs() {
    return visits(allLastReadings());
  }

  private List<Visit> visits(Stream<Readings.Last> lasts) {
    return List.copyOf(
        lasts
            .flatMap(last -> counted.get(last.key()).stream())
            .collect(
                toMap(
                    Readings.One::run,
                    one -> new Visit(one, one.key().dataset().equals(table.id())),
                    (first, second) -> first.named() ? second : first))
            .values());
  }

  private boolean counts(Readings.Last last) {
    return last.time() >= window.start()
        || demand.jobs().prospectOf(last, window.end()) == Jobs.Prospect.SCHEDULED;
  }

  Set<Declaration> declaredReaders() {
    return demand.declaredReadersOf(table.id());
  }

  /** Why a part that no counted read took may still be needed. */
  Optional<String> doubt() {
    if (!demand.datasets().isTable(table.id())) {
      return Optional.of(Survey.whyUnseen(table));
    }
    return survey
        .watch()
        .of(table.urn().authority())
        .doubt()
        .or(() -> survey.uncertainReaderOf(table))
        .or(
            () ->
                Streams.stream(
                        Traverser.forGraph(demand::viewsOver)
                            .breadthFirst(demand.viewsOver(table.id())))
                    .filter(this::hidesItsSources)
                    .findFirst()
                    .map(
                        view ->
                            "What the readers of the view "
                                + demand.datasets().labelOf(view)
                                + " take is not known."));
  }

  /** A hook reports a view's tables with it. A declaration and an audit log do not. */
  private boolean hidesItsSources(DatasetId view) {
    Map<List<Object>, Long> own = new HashMap<>();
    allLastReadings()
        .forEach(
            last ->
                own.merge(List.of(last.key().job(), last.key().target()), last.time(), Math::max));
    return !demand.declaredReadersOf(view).isEmpty()
        || demand.readingsOf(view).stream()
            .filter(this::counts)
            .anyMatch(
                last ->
                    own.getOrDefault(List.of(last.key().job(), last.key().target()), 0L)
                        < last.time());
  }
}
