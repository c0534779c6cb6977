package dev.wakeline.collector.sizes;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.inventory.Measurement;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Answers what was measured. */
public final class Sizes {
  /** {@code watermark} is the newest partition with data. It may be known with no measurement. */
  public record Present(Optional<TableSize> size, Optional<String> watermark) {}

  private final Sql sql;
  private final StoredParts parts;
  private final StoredTotals totals;
  private final Touches touches;

  public Sizes(Sql sql) {
    this.sql = sql;
    this.parts = new StoredParts(sql);
    this.totals = new StoredTotals(sql);
    this.touches = new Touches(sql);
  }

  /** It reads all of the dataset's parts. For many datasets, {@link #totalsAt} is the quick one. */
  public Present of(Dataset dataset, Instant now) {
    Optional<Definition> definition = new Definitions(sql).of(dataset);
    List<SizedPart> all = parts.all(dataset.id());
    Registry registry = new PartitionWords(sql).of(dataset);
    boolean external =
        definition.filter(known -> known.type().equals("external table")).isPresent();
    // Dropping a managed table's partition deletes its folder, so a folder that nobody has spoken
    // of is
    // most likely older than the hooks. That cannot be if they have named each partition from the
    // start.
    boolean doubtsUnheardOf =
        !dataset.urn().isPath()
            && (external || (dataset.createdAt() != null && registry.namesEach()));
    Contents contents = new Contents(all, registry, doubtsUnheardOf);
    boolean partitioned =
        contents.partitions() > 0
            || definition.filter(known -> !partitionKeys(known).isEmpty()).isPresent();
    return new Present(
        SizeState.of(dataset.id(), sql).map(state -> sizeOf(dataset, state, contents, partitioned)),
        contents.newestPartition(now.toEpochMilli()));
  }

  private TableSize sizeOf(Dataset table, SizeState state, Contents contents, boolean partitioned) {
    DatasetId dataset = table.id();
    Optional<Totals> last = totalsAt(dataset, Times.FOREVER);
    Optional<String> unknown =
        state.complete()
            ? contents.whyRowsAreUnknown().or(() -> whyRowsNoLongerHold(table, state))
            : Optional.of(
                state.measuredAt() == null
                    ? "it could not be measured"
                    : "only some of its partitions were measured");
    return new TableSize(
        last.map(Totals::bytes).orElse(null),
        last.map(Totals::files).orElse(null),
        unknown.isEmpty() ? contents.rows() : null,
        unknown.orElse(null),
        partitioned && state.complete() ? contents.partitions() : null,
        contents.strays(),
        parts.lastModified(dataset, 1).stream().findFirst().map(SizedPart::modifiedAt).orElse(null),
        Times.instantOrNull(state.measuredAt()),
        isOutdated(dataset),
        state.failure());
  }

  private Optional<String> whyRowsNoLongerHold(Dataset dataset, SizeState state) {
    long measuredAt = requireNonNull(state.measuredAt());
    // A swap, a rebuild or a new location leaves it with other files than those that were measured.
    boolean replaced =
        dataset.contents().stream().anyMatch(stay -> stay.since() > measuredAt)
            && new Measurements(sql)
                .namesOf(dataset.id(), measuredAt).stream()
                    .noneMatch(name -> dataset.holdsWriteTo(name, measuredAt));
    return replaced || touches.anyWriteUncounted(dataset.id(), state)
        ? Optional.of("it was written after it was last measured")
        : Optional.empty();
  }

  public static List<String> partitionKeys(Definition definition) {
    return definition.columns().stream()
        .filter(Definition.Field::partition)
        .map(Definition.Field::name)
        .toList();
  }

  /** Whether a change is known that the last measurement has not seen. */
  public boolean isOutdated(DatasetId dataset) {
    return SizeState.of(dataset, sql)
        .filter(
            state ->
                state.confirmedAt() == null
                    ? touches.anyCountDue(dataset)
                    : touches.anyUnseenBy(dataset, requireNonNull(state.measuredAt())))
        .isPresent();
  }

  /** The start of its last measurement that succeeded, whether or not that found a change. */
  public Optional<Instant> measuredAt(DatasetId dataset) {
    return SizeState.of(dataset, sql).map(SizeState::measuredAt).map(Instant::ofEpochMilli);
  }

  /** The start of its last measurement up to the time, unless that failed. */
  public Optional<Long> measuredBy(DatasetId dataset, long time) {
    return new Measurements(sql)
        .lastEventOf(dataset, time)
        .map(position -> (Measurement) new EventLog(sql).at(position).body())
        .filter(measurement -> measurement.getFailure().isEmpty())
        .map(Measurement::getStartedAt);
  }

  /** Of any dataset. */
  public Optional<Instant> firstMeasuredAt() {
    return sql.first(
        "SELECT time FROM size_totals WHERE bytes IS NOT NULL AND stored = 0 ORDER BY time LIMIT 1",
        row -> Instant.ofEpochMilli(row.number()));
  }

  /** How many present datasets last had all their files measured before that time. */
  public long confirmedBefore(Instant time) {
    return sql.first(
            "SELECT count(*) FROM size_states JOIN datasets ON key = dataset WHERE confirmed_at < ? AND dropped_at IS NULL",
            Row::number,
            time.toEpochMilli())
        .orElseThrow();
  }

  public Optional<Totals> totalsAt(DatasetId dataset, long time) {
    return totals.upTo(dataset, time, 1).stream().findFirst();
  }

  /** The present size of each that has one. */
  public Map<DatasetId, Long> bytesOf(Collection<DatasetId> datasets) {
    return totals.latestBytesOf(datasets);
  }

  /** Each change of the totals up to that time, the latest first. */
  public List<Totals> history(DatasetId dataset, long until, int limit) {
    return totals.upTo(dataset, until, limit);
  }

  /** The last name first. */
  public Page<SizedPart> parts(DatasetId dataset, Paging paging) {
    return Page.of(
        parts.before(dataset, paging.cursor(), paging.rowsToFetch()), paging, SizedPart::partition);
  }

  public Optional<SizedPart> part(DatasetId dataset, String partition) {
    return parts.find(dataset, partition);
  }

  /** Given dt=2026-03-09, that partition or those under it. */
  public List<SizedPart> partsWithin(DatasetId dataset, String partition) {
    return parts.atOrUnder(dataset, partition);
  }

  /** The latest first, by the word of runs, the metastore or the files' own times. */
  public List<LateWrite> lastWritten(DatasetId dataset, int limit) {
    Set<String> seen = new HashSet<>();
    return Stream.concat(
            touches.lastWritten(dataset, limit).stream(),
            parts.lastModified(dataset, limit).stream()
                .map(
                    part ->
                        new LateWrite(
                            dataset, part.partition(), requireNonNull(part.modifiedAt()))))
        .sorted(Comparator.comparing(LateWrite::at).thenComparing(LateWrite::partition).reversed())
        .filter(write -> seen.add(write.partition()))
        .limit(limit)
        .toList();
  }

  /** The latest time that any of its files had when they were measured. */
  public Optional<Instant> filesModifiedAt(DatasetId dataset) {
    return parts.lastModified(dataset, 1).stream()
        .findFirst()
        .map(part -> requireNonNull(part.modifiedAt()));
  }
}
