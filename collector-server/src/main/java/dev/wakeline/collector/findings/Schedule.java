package dev.wakeline.collector.findings;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Glob;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Shards;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sizes.LateWrite;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.CustomPattern;
import dev.wakeline.events.inventory.ClassPattern;
import dev.wakeline.events.inventory.ScreeningOrder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which tables are sampled, and which are due, by the patterns and classes of one moment. */
public final class Schedule {
  /** After a failure, or a sample of no rows. */
  private static final Duration RETRY = Duration.ofDays(1);

  private static final int WRITES_LOOKED_AT = 10;

  /** {@code partition} is empty for a table with none. */
  public record Due(String partition, ScreeningOrder order) {}

  /** Where a table stands. {@code due} is null unless the source is to sample it now. */
  record Standing(SamplingState state, Screenings.@Nullable Entry last, @Nullable Due due) {}

  private record Cover(Glob names, Duration period) {}

  private final Sql sql;
  private final Instant now;
  private final Bindings bindings;
  private final Shards sharding;
  private final List<Cover> covers;
  private final List<CustomPattern> patterns;

  public Schedule(Sql sql, Clock clock) {
    this.sql = sql;
    this.now = clock.instant();
    this.bindings = new Bindings(sql);
    this.sharding = new Shards(sql);
    this.patterns = new DataClasses(sql).patterns();
    this.covers =
        new SamplingPatterns(sql)
            .all().stream()
                .map(entry -> new Cover(new Glob(entry.pattern()), Duration.ofDays(entry.days())))
                .sorted(Comparator.comparing(Cover::period))
                .toList();
  }

  /** False if no table of that name is sampled. */
  public boolean mayCover(Urn name) {
    return periodOf(name).isPresent();
  }

  public Optional<Due> dueOf(Dataset table, Definition definition) {
    return Optional.ofNullable(standingOf(table, definition).due());
  }

  Standing standingOf(Dataset table, Definition definition) {
    Screenings.Entry last =
        new Screenings(sql)
            .lastUnder(table.urn(), bindings.table(table.urn(), now.toEpochMilli()).dataset())
            .orElse(null);
    Duration period = periodOf(table.urn()).orElse(null);
    if (period == null || !hasRowsOfItsOwn(table, definition)) {
      return new Standing(SamplingState.NOT_COVERED, last, null);
    }
    boolean failed = last != null && last.failure() != null;
    String edition = editionOf(definition);
    if (last != null && last.edition().equals(edition) && isFresh(last, period)) {
      return new Standing(failed ? SamplingState.FAILED : SamplingState.SAMPLED, last, null);
    }
    List<ClassPattern> own =
        patterns.stream().map(one -> new ClassPattern(one.name(), one.regex())).toList();
    return partitionOf(table, definition)
        .map(partition -> new Due(partition, new ScreeningOrder(edition, own)))
        .map(due -> new Standing(failed ? SamplingState.FAILED : SamplingState.WAITING, last, due))
        .orElseGet(() -> new Standing(SamplingState.NO_PARTITION, last, null));
  }

  /** The shortest, if several patterns cover it. */
  private Optional<Duration> periodOf(Urn name) {
    return covers.stream()
        .filter(cover -> cover.names().matches(name))
        .map(Cover::period)
        .findFirst();
  }

  /**
   * A view may cost any amount of work. A foreign table's rows are elsewhere, as are a sharded
   * one's.
   */
  private boolean hasRowsOfItsOwn(Dataset table, Definition definition) {
    Platform platform = table.urn().platform();
    List<Urn> shards = sharding.of(table);
    return !table.dropped()
        && (shards.isEmpty() || shards.contains(table.urn()))
        && !definition.columns().isEmpty()
        && (platform == Platform.WAREHOUSE
            ? definition.type().endsWith("table")
            : platform == Platform.DATABASE && definition.type().equals("table"));
  }

  private boolean isFresh(Screenings.Entry last, Duration period) {
    Duration lasts = last.failure() != null || last.rows() == 0 ? RETRY : period;
    return Instant.ofEpochMilli(last.startedAt()).plus(lasts).isAfter(now);
  }

  private String editionOf(Definition definition) {
    List<String> columns =
        definition.columns().stream().map(field -> field.name() + " " + field.type()).toList();
    return Keys.hex(Keys.of(Json.write(columns), Json.write(patterns)));
  }

  /**
   * The one with the newest date, or else the last written. A partitioned table is never read
   * whole.
   */
  private Optional<String> partitionOf(Dataset table, Definition definition) {
    int keys = Sizes.partitionKeys(definition).size();
    if (keys == 0 || table.urn().platform() == Platform.DATABASE) {
      return Optional.of("");
    }
    Sizes sizes = new Sizes(sql);
    return sizes
        .of(table, now)
        .watermark()
        .or(
            () ->
                sizes.lastWritten(table.id(), WRITES_LOOKED_AT).stream()
                    .map(LateWrite::partition)
                    .filter(name -> name.chars().filter(letter -> letter == '=').count() == keys)
                    .findFirst());
  }
}
