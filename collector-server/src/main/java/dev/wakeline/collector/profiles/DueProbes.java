package dev.wakeline.collector.profiles;

import com.google.common.collect.Comparators;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.sizes.LateWrite;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The profiles and samples that are turned on, and older than the data. */
public final class DueProbes {
  /** A table whose writes nobody sees counts as written so long ago. */
  public static final Duration UNSEEN_WRITES = Duration.ofDays(1);

  /** Of older writes, only the last is worth the load. */
  private static final Duration LATELY = Duration.ofDays(2);

  private static final int MAX_PARTITIONS = 100;

  /** {@code partition} is empty for a table with none. */
  public record Due(ProbeKind kind, String partition) {}

  private final Sql sql;
  private final Instant now;
  private final Consent consent;
  private final Probes probes;

  public DueProbes(Sql sql, Clock clock) {
    this.sql = sql;
    this.now = clock.instant();
    this.consent = new Consent(sql);
    this.probes = new Probes(sql);
  }

  /** False if {@link #of} gives none for any table of that name. */
  public boolean mayCover(Urn name) {
    return Stream.of(ProbeKind.values()).anyMatch(kind -> consent.covers(kind, name));
  }

  public List<Due> of(Dataset table, Definition definition) {
    List<LateWrite> writes = mayCover(table.urn()) ? writesOf(table, definition) : List.of();
    List<Due> due = new ArrayList<>();
    for (ProbeKind kind : ProbeKind.values()) {
      if (!writes.isEmpty() && consent.covers(kind, table)) {
        writes.stream()
            .limit(kind == ProbeKind.SAMPLES ? 1 : writes.size())
            .filter(
                write ->
                    !probes.anySince(
                        table.urn(), kind, write.partition(), write.at().toEpochMilli()))
            .forEach(write -> due.add(new Due(kind, write.partition())));
      }
    }
    return due;
  }

  /** The latest first. A partitioned table is never read whole. */
  private List<LateWrite> writesOf(Dataset table, Definition definition) {
    long keys = definition.columns().stream().filter(Definition.Field::partition).count();
    Sizes sizes = new Sizes(sql);
    List<LateWrite> known =
        sizes.lastWritten(table.id(), MAX_PARTITIONS).stream()
            .filter(
                write -> write.partition().chars().filter(letter -> letter == '=').count() == keys)
            .filter(write -> !write.at().isAfter(now))
            .toList();
    Instant unseen = now.minus(UNSEEN_WRITES);
    if (keys == 0 && (known.isEmpty() || table.urn().platform() == Platform.DATABASE)) {
      Instant at = known.stream().map(LateWrite::at).reduce(unseen, Comparators::max);
      return List.of(new LateWrite(table.id(), "", at));
    } else if (known.isEmpty()) {
      return sizes
          .of(table, now)
          .watermark()
          .map(newest -> new LateWrite(table.id(), newest, Instant.EPOCH))
          .stream()
          .toList();
    }
    return known.stream()
        .filter(write -> write.equals(known.get(0)) || write.at().isAfter(now.minus(LATELY)))
        .toList();
  }
}
