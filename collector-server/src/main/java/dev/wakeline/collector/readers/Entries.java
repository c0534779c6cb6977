package dev.wakeline.collector.readers;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.wakeline.collector.changes.ChangeView;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.ReportedRun;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.RunView;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Run;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells a stored touch, or a change, in full. This decodes the run, so it is done for a page. */
final class Entries {
  private record Way(Entry.Route route, List<String> via, @Nullable List<String> columns) {}

  private final Runs runs;
  private final RunFacts facts;
  private final Subjects subjects;

  Entries(Sql sql, Clock clock, Subjects subjects) {
    this.runs = new Runs(sql, clock);
    this.facts = new RunFacts(sql);
    this.subjects = subjects;
  }

  /** {@code changes} tells, by a run's id, what the run changed in the table's definition. */
  Entry of(Touch touch, Function<String, @Nullable String> changes) {
    ReportedRun reported = facts.get(touch.run());
    Run run = reported.facts();
    Dataset table = subjects.get(touch.dataset());
    RunView view = runs.get(run.getId());
    Way way = touch.uncompiled() ? ofAttempt(table) : ofRun(view, run, table, touch.action());
    boolean changed = touch.action() == Action.DDL || touch.action() == Action.WRITE;
    return new Entry(
        Instant.ofEpochMilli(touch.time()),
        Strings.emptyToNull(touch.user()),
        Strings.emptyToNull(touch.serviceUser()),
        run.getEngine(),
        run.getClientAddress().orElse(null),
        reported.jobName().orElse(null),
        touch.action(),
        touch.outcome(),
        table.urn(),
        table.incarnation(),
        way.route(),
        way.via(),
        way.columns(),
        view.failure() == null && changed
            ? told(changes.apply(run.getId()), table)
            : view.failure(),
        touch.selfReported(),
        run.getId());
  }

  static Entry of(ChangeView change, Dataset table) {
    boolean removesRows =
        change.kind() == Change.Kind.TRUNCATED || change.kind() == Change.Kind.PARTITIONS_DROPPED;
    Way way = byName(change.urn(), table, List.of());
    return new Entry(
        change.time(),
        change.user(),
        null,
        null,
        change.actor().clientAddress(),
        null,
        removesRows ? Action.WRITE : Action.DDL,
        Outcome.SUCCEEDED,
        table.urn(),
        table.incarnation(),
        way.route(),
        way.via(),
        way.columns(),
        told(change.summary() + "; " + change.through(), table),
        change.actor().selfReported(),
        change.runId());
  }

  /** A change's summary may name partitions, whose values an export must be able to hide. */
  private static @Nullable StoredText told(@Nullable String summary, Dataset table) {
    return summary == null ? null : StoredText.sentence(summary, Origin.of(table.id()));
  }

  private Way ofAttempt(Dataset named) {
    return subjects.views().contains(named)
        ? new Way(Entry.Route.VIEW, List.of(named.urn().label()), null)
        : new Way(Entry.Route.DIRECT, List.of(), null);
  }

  private static Way ofRun(RunView view, Run run, Dataset table, Action action) {
    Optional<Way> read =
        view.inputs().stream()
            .filter(input -> is(table, input.urn(), input.incarnation()))
            .findFirst()
            .map(input -> ofInput(input, run, table, action));
    Optional<Way> written =
        view.outputs().stream()
            .filter(output -> is(table, output.urn(), output.incarnation()))
            .findFirst()
            .map(output -> byName(output.reportedAs(), table, columnsOf(output)));
    return (action == Action.READ || action == Action.DEFINE_VIEW ? read : written.or(() -> read))
        .orElse(new Way(Entry.Route.DIRECT, List.of(), null));
  }

  private static Way ofInput(RunView.InputView input, Run run, Dataset table, Action action) {
    List<String> columns = action == Action.DEFINE_VIEW ? List.of() : input.columns();
    if (input.throughTemporaryTable()) {
      return new Way(Entry.Route.TEMPORARY_TABLE, List.of(), columns);
    }
    List<String> views =
        run.getInputs().stream()
            .filter(own -> own.getObject().getName().equalsIgnoreCase(input.reportedAs().name()))
            .flatMap(own -> own.getViews().stream())
            .distinct()
            .toList();
    return input.throughView()
        ? new Way(Entry.Route.VIEW, views, columns)
        : byName(input.reportedAs(), table, columns);
  }

  private static @Nullable List<String> columnsOf(RunView.OutputView output) {
    List<String> columns = Lists.transform(output.columns(), RunView.ColumnView::name);
    return columns.isEmpty() && RunView.writesRows(output.mode()) ? null : List.copyOf(columns);
  }

  private static Way byName(Urn reported, Dataset table, @Nullable List<String> columns) {
    if (reported.equals(table.urn())) {
      return new Way(Entry.Route.DIRECT, List.of(), columns);
    }
    Entry.Route route = reported.isPath() ? Entry.Route.PATH : Entry.Route.OTHER_NAME;
    return new Way(route, List.of(reported.label()), columns);
  }

  private static boolean is(Dataset table, Urn urn, int incarnation) {
    return table.urn().equals(urn) && table.incarnation() == incarnation;
  }
}
