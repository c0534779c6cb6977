package dev.wakeline.collector.readers;

import com.google.common.base.Strings;
import com.google.common.collect.ObjectArrays;
import com.google.common.collect.Range;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Counts a period's touches. It steps through the index from one kind to the next, so that it sorts
 * nothing, and of what lies outside the period reads one row for each kind.
 */
final class Tallies {
  private static final String KIND = "user, service_user, action, outcome, self_reported";

  /** Touches that differ only in their run and time. */
  private record Kind(
      String user, String serviceUser, Action action, Outcome outcome, boolean selfReported) {
    static Kind read(Row row) {
      return new Kind(
          row.text(),
          row.text(),
          Action.valueOf(row.text()),
          Outcome.valueOf(row.text()),
          row.flag());
    }

    /** Reads their count, and their first and last time. */
    Tally tally(Row row) {
      long count = row.number();
      long succeeded = outcome == Outcome.SUCCEEDED ? count : 0;
      return new Tally(
          Strings.emptyToNull(user),
          serviceUser.isEmpty() ? List.of() : List.of(serviceUser),
          action == Action.READ ? succeeded : 0,
          action == Action.WRITE || action == Action.DDL ? succeeded : 0,
          outcome == Outcome.DENIED ? count : 0,
          count,
          selfReported ? count : 0,
          Instant.ofEpochMilli(row.number()),
          Instant.ofEpochMilli(row.number()));
    }
  }

  private final Sql sql;
  private final Range<Long> period;

  Tallies(Sql sql, Range<Long> period) {
    this.sql = sql;
    this.period = period;
  }

  /** Several for each user. */
  Stream<Tally> of(Subjects subjects) {
    return Stream.concat(
        subjects.tables().stream().flatMap(this::ofTable),
        subjects.views().stream().flatMap(this::ofAttemptsOn));
  }

  private Stream<Tally> ofTable(Dataset table) {
    Optional<Kind> first =
        sql.first(
            "SELECT %1$s FROM accesses WHERE dataset = ? ORDER BY %1$s LIMIT 1".formatted(KIND),
            Kind::read,
            table.id());
    return Stream.iterate(first, Optional::isPresent, kind -> next(table, kind.orElseThrow()))
        .flatMap(kind -> count(table, kind.orElseThrow()).stream());
  }

  /** With the time in it, SQLite seeks past the kind, and does not walk through it. */
  private Optional<Kind> next(Dataset table, Kind kind) {
    return sql.first(
        "SELECT %1$s FROM accesses WHERE dataset = ? AND (%1$s, time) > (?, ?, ?, ?, ?, ?) ORDER BY %1$s LIMIT 1"
            .formatted(KIND),
        Kind::read,
        arguments(table, kind, Times.FOREVER));
  }

  private Optional<Tally> count(Dataset table, Kind kind) {
    return sql.first(
        """
        SELECT count(*), min(time), max(time) FROM accesses INDEXED BY accesses_by_kind
        WHERE (dataset, %s) = (?, ?, ?, ?, ?, ?) AND time BETWEEN ? AND ? HAVING count(*) > 0"""
            .formatted(KIND),
        kind::tally,
        arguments(table, kind, period.lowerEndpoint(), period.upperEndpoint()));
  }

  private static Object[] arguments(Dataset table, Kind kind, Object... times) {
    Object[] key = {
      table.id(), kind.user, kind.serviceUser, kind.action, kind.outcome, kind.selfReported
    };
    return ObjectArrays.concat(key, times, Object.class);
  }

  private Stream<Tally> ofAttemptsOn(Dataset view) {
    return sql
        .list(
            """
            SELECT %1$s, count(*), min(time), max(time) FROM accesses INDEXED BY accesses_uncompiled
            WHERE uncompiled = 1 AND dataset = ? AND time BETWEEN ? AND ? GROUP BY %1$s"""
                .formatted(KIND),
            row -> Kind.read(row).tally(row),
            view.id(),
            period.lowerEndpoint(),
            period.upperEndpoint())
        .stream();
  }
}
