package dev.wakeline.collector.unused;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.RunKey;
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

  private final Readings readings;
  private final Window window;
  private final Survey survey;
  private final Demand demand;
  private final Dataset table;

  TableReads(Sql sql, Window window, Survey survey, Dataset table) {
    this.readings = new Readings(sql);
    this.window = window;
    this.survey = survey;
    this.demand = survey.demand();
    this.table = table;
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
    return visits(
        Stream.concat(
            demand.readingsOf(table.id()).stream(), demand.ownReadingsOf(table.id()).stream()));
  }

  private List<Visit> visits(Stream<Readings.Last> lasts) {
    Map<RunKey, Visit> byRun = new HashMap<>();
    lasts
        .filter(this::counts)
        .forEach(
            last -> {
              boolean named = last.key().dataset().equals(table.id());
              long since = last.time() < window.start() ? last.time() - Window.DAY : window.start();
              for (Readings.One one : readings.since(last.key(), since)) {
                byRun.merge(
                    one.run(),
                    new Visit(one, named),
                    (first, second) -> first.named() ? second : first);
              }
            });
    return List.copyOf(byRun.values());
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
    if (!demand.tables().containsKey(table.id())) {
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
                                + demand.labelOf(view)
                                + " take is not known."));
  }

  /** A hook reports a view's tables with it. A declaration and an audit log do not. */
  private boolean hidesItsSources(DatasetId view) {
    Map<List<Object>, Long> own = new HashMap<>();
    Stream.concat(demand.readingsOf(table.id()).stream(), demand.ownReadingsOf(table.id()).stream())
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
