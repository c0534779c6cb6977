package dev.wakeline.collector.quality;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.sizes.DueFiles;
import dev.wakeline.collector.sizes.LateWrite;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Holds the answers to one table's rules against its latest writes. */
final class RuleChecks {
  private static final int MAX_PARTITIONS = 100;

  /** Partitions written within so long before the last one are judged with it. */
  private static final long TOGETHER = 12 * Phrases.HOUR;

  /**
   * A partition, or with an empty name the table, and its last answer. That counts if it began
   * after the write.
   */
  record Part(String partition, long writtenAt, Optional<Inspections.Answer> answer) {
    boolean isDue() {
      return answer.filter(last -> last.startedAt() >= writtenAt).isEmpty();
    }

    long violations() {
      return answer.map(Inspections.Answer::violations).orElse(0L);
    }
  }

  private final Dataset table;
  private final Sql sql;
  private final Inspections inspections;
  private final boolean partitioned;
  private final List<LateWrite> writes;
  private final long now;

  RuleChecks(Dataset table, Sql sql, long now) {
    this.table = table;
    this.sql = sql;
    this.now = now;
    this.inspections = new Inspections(sql);
    List<String> keys = new Definitions(sql).of(table).map(Sizes::partitionKeys).orElse(List.of());
    this.partitioned = !keys.isEmpty();
    this.writes = latestWrites(keys);
  }

  /**
   * The latest first. A file's time may lie in the future, and must not keep a query due until
   * then.
   */
  private List<LateWrite> latestWrites(List<String> keys) {
    Sizes sizes = new Sizes(sql);
    List<LateWrite> all =
        sizes.lastWritten(table.id(), MAX_PARTITIONS).stream()
            .filter(write -> write.at().toEpochMilli() <= now + Trust.MAX_SKEW.toMillis())
            .toList();
    Instant last = all.isEmpty() ? Instant.EPOCH : all.get(0).at();
    if (!partitioned) {
      return List.of(new LateWrite(table.id(), "", last));
    }
    List<LateWrite> recent =
        all.stream()
            .filter(write -> Duration.between(write.at(), last).toMillis() < TOGETHER)
            .toList();
    List<LateWrite> named =
        recent.stream()
            .filter(write -> DueFiles.namesOnePartition(write.partition(), keys))
            .toList();
    return all.isEmpty()
        ? sizes
            .of(table, Instant.ofEpochMilli(now))
            .watermark()
            .map(name -> new LateWrite(table.id(), name, last))
            .stream()
            .toList()
        : named;
  }

  /** A new rule begins with the last write. */
  List<Part> partsFor(Rule rule) {
    return writes.stream()
        .filter(
            write -> write.at().equals(writes.get(0).at()) || write.at().isAfter(rule.addedAt()))
        .map(
            write ->
                new Part(
                    write.partition(),
                    write.at().toEpochMilli(),
                    inspections.last(table, rule.demand(), write.partition())))
        .toList();
  }

  /**
   * Nothing tells of an application's writes to its database, so such a table is asked daily too.
   */
  boolean isDue(Part part) {
    boolean unwatched = part.writtenAt() == 0 || !table.urn().isInMetastore();
    return part.isDue()
        || (unwatched && now - part.answer().orElseThrow().startedAt() >= Phrases.DAY);
  }

  Finding judge(Rule rule) {
    Optional<String> misfit = Misfit.of(rule.demand(), table, sql);
    if (misfit.isPresent()) {
      return Finding.unknown("The rule no longer fits: " + misfit.get());
    }
    List<Part> parts = partsFor(rule);
    if (parts.isEmpty()) {
      return Finding.unknown(
          "It is not known which partition was written last. wakeline collect hdfs finds that out from the files.");
    }
    boolean waiting = parts.stream().anyMatch(Part::isDue);
    Finding finding =
        parts.stream().anyMatch(part -> part.violations() > 0)
            ? broken(rule, parts)
            : waiting ? unanswered() : answered(parts);
    return waiting ? finding.awaitingAQuery() : finding;
  }

  private Finding broken(Rule rule, List<Part> parts) {
    List<Part> broken = parts.stream().filter(part -> part.violations() > 0).toList();
    Part part = broken.get(0);
    Inspections.Answer answer = part.answer().orElseThrow();
    String how =
        switch (rule.demand().kind()) {
          case NOT_NULL -> "Null";
          case UNIQUE -> "A key is repeated";
          case RANGE -> "Out of range";
          default -> "Another value";
        };
    return Finding.failed(
            "%s in %s of %s%s, queried on %s.%s%s"
                .formatted(
                    how,
                    Phrases.number(part.violations()),
                    Phrases.rows(requireNonNull(answer.rows())),
                    where(part),
                    Phrases.time(answer.startedAt()),
                    broken.size() > 1 ? " Partitions that break it: " + broken.size() + "." : "",
                    part.isDue() ? " It has been written since, and is to be queried again." : ""))
        .on(delivered(part));
  }

  private Finding unanswered() {
    return Finding.unknown(
        inspections.anyOf(table)
            ? "Its last write is yet to be queried."
            : "No query of this table has been answered. Rules are run by wakeline collect sql --from JDBC_URL.");
  }

  private Finding answered(List<Part> parts) {
    for (Part part : parts) {
      String failure = part.answer().orElseThrow().failure();
      if (failure != null) {
        return Finding.unknown("The query" + where(part) + " failed: " + failure)
            .on(delivered(part));
      }
    }
    long rows =
        parts.stream()
            .map(part -> requireNonNull(part.answer().orElseThrow().rows()))
            .reduce(0L, LongMath::saturatedAdd);
    Part last = parts.get(0);
    if (rows == 0) {
      return Finding.unknown("The query" + where(last) + " found no rows to check.")
          .on(delivered(last));
    }
    return Finding.passed(
            "It holds for %s%s, queried on %s."
                .formatted(
                    Phrases.rows(rows),
                    parts.size() > 1 ? " of " + parts.size() + " partitions" : where(last),
                    Phrases.time(last.answer().orElseThrow().startedAt())))
        .on(delivered(last));
  }

  private static String where(Part part) {
    return part.partition().isEmpty() ? "" : " of " + part.partition();
  }

  private static Finding.Delivered delivered(Part part) {
    long at = part.answer().orElseThrow().startedAt();
    return new Finding.Delivered(part.partition() + " " + at, at, at, at, null);
  }
}
