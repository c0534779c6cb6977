package dev.wakeline.collector.runs;

import dev.wakeline.collector.columns.Copies;
import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.columns.RunJoins;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Says which datasets a run joined. A key is followed through temporary tables and JDBC queries,
 * and a join with a view is also one with the tables that the view takes the key from.
 */
final class JoinTracer {
  private static final int MAX_JOINS = 1000;

  /** How many tables, views and temporary tables one side of a join is followed to. */
  private static final int MAX_STEPS = 100;

  /** One side of a join, at a run's input: what each key that got this far is called there. */
  private record Place(ReportedRun run, int input, Map<Integer, String> columns) {}

  private record End(DatasetId dataset, Map<Integer, String> columns) {}

  private final TemporaryTables.Trace trace;
  private final Function<TemporaryTables.Feed, List<Target>> targets;

  JoinTracer(TemporaryTables.Trace trace, Function<TemporaryTables.Feed, List<Target>> targets) {
    this.trace = trace;
    this.targets = targets;
  }

  List<Join<DatasetId>> joinsOf(ReportedRun run) {
    if (!RunJoins.mayBeIn(run.facts())) {
      return List.of();
    }
    Set<Join<DatasetId>> joins = new LinkedHashSet<>();
    for (Join<Integer> join : run.columns().joins().all()) {
      List<End> rights = endsOf(start(run, join.right(), join.keys(), Join.Key::right));
      for (End left : endsOf(start(run, join.left(), join.keys(), Join.Key::left))) {
        rights.forEach(right -> between(left, right, join).ifPresent(joins::add));
      }
      if (joins.size() > MAX_JOINS) {
        break;
      }
    }
    return joins.stream().limit(MAX_JOINS).toList();
  }

  private static Place start(
      ReportedRun run, int input, List<Join.Key> keys, Function<Join.Key, String> side) {
    Map<Integer, String> columns = new LinkedHashMap<>();
    keys.forEach(key -> columns.put(columns.size(), side.apply(key)));
    return new Place(run, input, columns);
  }

  /** A key that is computed on the way, or comes from a third table, is a further condition. */
  private static Optional<Join<DatasetId>> between(End left, End right, Join<Integer> written) {
    List<Join.Key> keys = new ArrayList<>();
    left.columns.forEach(
        (key, name) ->
            Optional.ofNullable(right.columns.get(key))
                .ifPresent(other -> keys.add(new Join.Key(name, other))));
    boolean partial = written.partial() || keys.size() < written.keys().size();
    return keys.isEmpty()
        ? Optional.empty()
        : Optional.of(new Join<>(left.dataset, right.dataset, keys, partial));
  }

  private List<End> endsOf(Place start) {
    List<End> ends = new ArrayList<>();
    List<Place> places = new ArrayList<>(List.of(start));
    for (int step = 0; step < Math.min(places.size(), MAX_STEPS); step++) {
      Place place = places.get(step);
      Input input = place.run.columns().inputs().get(place.input);
      ObjectType type = input.getObject().getType();
      if (type == ObjectType.TEMPORARY_TABLE) {
        for (TemporaryTables.Fill fill : trace.contentsOf(place.run, input).fills()) {
          places.addAll(
              behind(place, fill.run(), fill.run().columns().joins().ofOutput(fill.output())));
        }
        continue;
      }
      if (type != ObjectType.JDBC_QUERY && !input.getByPosition()) {
        targets
            .apply(new TemporaryTables.Feed(place.run, input))
            .forEach(target -> ends.add(new End(target.dataset(), place.columns)));
      }
      places.addAll(behind(place, place.run, place.run.columns().joins().ofStage(place.input)));
    }
    return ends;
  }

  /** Keys stay together if the query takes them from the same mention of a table. */
  private static Collection<Place> behind(Place place, ReportedRun maker, Copies copies) {
    Map<List<Integer>, Place> mentions = new LinkedHashMap<>();
    place.columns.forEach(
        (key, name) -> {
          for (Copies.Copied copied : copies.behind(name)) {
            mentions
                .computeIfAbsent(
                    List.of(copied.input(), copied.mention()),
                    first -> new Place(maker, copied.input(), new LinkedHashMap<>()))
                .columns
                .put(key, copied.column());
          }
        });
    return mentions.values();
  }
}
