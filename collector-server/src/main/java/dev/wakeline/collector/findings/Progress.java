package dev.wakeline.collector.findings;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where every covered table stands. Making one looks at the whole catalog. */
public final class Progress {
  /** {@code sampledAt} and {@code failure} are of the last try. */
  public record Table(
      Urn urn, SamplingState state, @Nullable Instant sampledAt, @Nullable String failure) {}

  /** The counts are of all covered tables, whatever the list is narrowed to. */
  public record Report(
      Instant workedOutAt,
      int covered,
      int sampled,
      int waiting,
      int failed,
      int noPartition,
      List<Table> items,
      @Nullable String next) {}

  private final List<Table> tables = new ArrayList<>();
  private final Instant workedOutAt;

  public Progress(Sql sql, Clock clock) {
    this.workedOutAt = clock.instant();
    Schedule schedule = new Schedule(sql, clock);
    Datasets datasets = new Datasets(sql);
    sql
        .list(
            "SELECT DISTINCT urn FROM datasets WHERE dropped_at IS NULL ORDER BY urn",
            row -> Urn.stored(row.text()))
        .stream()
        .filter(schedule::mayCover)
        .flatMap(name -> datasets.incarnations(name).stream())
        .map(table -> tableOf(table, schedule, sql))
        .filter(table -> table.state() != SamplingState.NOT_COVERED)
        .sorted(Comparator.comparing(Table::state))
        .forEachOrdered(tables::add);
  }

  static Table tableOf(Dataset table, Schedule schedule, Sql sql) {
    Schedule.Standing standing =
        schedule.standingOf(table, new Definitions(sql).of(table).orElse(Definition.UNKNOWN));
    Optional<Screenings.Entry> last = Optional.ofNullable(standing.last());
    return new Table(
        table.urn(),
        standing.state(),
        last.map(entry -> Instant.ofEpochMilli(entry.startedAt())).orElse(null),
        last.map(Screenings.Entry::failure).orElse(null));
  }

  /** Reads state, limit and cursor. The failed come first, and each state is by name. */
  public Report report(Parameters parameters) {
    List<Table> wanted =
        parameters.optional("state").isEmpty()
            ? tables
            : in(parameters.choice("state", SamplingState.FAILED));
    Page<Table> page =
        Page.counted(
            Paging.from(parameters),
            (offset, limit) -> wanted.stream().skip(offset).limit(limit).toList());
    return new Report(
        workedOutAt,
        tables.size(),
        in(SamplingState.SAMPLED).size(),
        in(SamplingState.WAITING).size(),
        in(SamplingState.FAILED).size(),
        in(SamplingState.NO_PARTITION).size(),
        page.items(),
        page.next());
  }

  private List<Table> in(SamplingState state) {
    return tables.stream().filter(table -> table.state() == state).toList();
  }
}
