package dev.wakeline.collector.readers;

import com.google.common.collect.Collections2;
import com.google.common.collect.Comparators;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.util.List;
import java.util.stream.Stream;

/** Reads the stored touches of one history. Each query is a range of one index. */
final class Touches {
  private static final String TALLY =
      """
      SELECT count(*) FILTER (WHERE outcome = 'SUCCEEDED' AND action = 'READ'),
        count(*) FILTER (WHERE outcome = 'SUCCEEDED' AND action IN ('WRITE', 'DDL')),
        count(*) FILTER (WHERE outcome = 'DENIED'),
        count(*), sum(self_reported), min(time), max(time),
        json_group_array(DISTINCT service_user) FILTER (WHERE service_user <> user), user
      FROM accesses INDEXED BY\s""";

  private final Sql sql;
  private final Subjects subjects;
  private final HistoryQuery query;

  Touches(Sql sql, Subjects subjects, HistoryQuery query) {
    this.sql = sql;
    this.subjects = subjects;
    this.query = query;
  }

  /** The first so many of each dataset that come after the position. */
  Stream<Touch> after(Position position, int limit) {
    String index = query.user().isPresent() ? "INDEXED BY accesses_by_user WHERE" : "WHERE";
    return Stream.concat(
        subjects.tables().stream().flatMap(table -> of(table, index, position, limit)),
        subjects.views().stream()
            .flatMap(
                view ->
                    of(
                        view,
                        "INDEXED BY accesses_uncompiled WHERE uncompiled = 1 AND",
                        position,
                        limit)));
  }

  private Stream<Touch> of(Dataset dataset, String where, Position position, int limit) {
    Position start =
        Comparators.max(position, new Position(query.period().upperEndpoint() + 1, Long.MIN_VALUE));
    return sql
        .list(
            """
            SELECT * FROM accesses %s dataset = ? AND %s AND time >= ? AND (time, key) < (?, ?)
            AND action IN (SELECT value FROM json_each(?)) AND outcome IN (SELECT value FROM json_each(?))
            ORDER BY time DESC, key DESC LIMIT ?"""
                .formatted(where, query.user().isPresent() ? "user = ?" : "? IS NULL"),
            Touch::read,
            dataset.id(),
            query.user().orElse(null),
            query.period().lowerEndpoint(),
            start.time(),
            start.key(),
            Collections2.transform(query.only().actions(), Action::name),
            Collections2.transform(query.only().outcomes(), Outcome::name),
            limit)
        .stream();
  }

  /** One for each user and dataset. */
  Stream<Tally> tallies() {
    return Stream.concat(
        subjects.tables().stream().flatMap(this::talliesOfTable),
        subjects.views().stream()
            .flatMap(
                view ->
                    sql
                        .list(
                            TALLY
                                + "accesses_uncompiled WHERE uncompiled = 1 AND dataset = ? AND time BETWEEN ? AND ? GROUP BY user",
                            Tally::read,
                            view.id(),
                            query.period().lowerEndpoint(),
                            query.period().upperEndpoint())
                        .stream()));
  }

  /** It steps from user to user, so that it sorts nothing and reads nothing outside the period. */
  private Stream<Tally> talliesOfTable(Dataset table) {
    List<String> users =
        sql.list(
            """
            WITH RECURSIVE users (name) AS (
              SELECT min(user) FROM accesses WHERE dataset = ?1
              UNION ALL
              SELECT (SELECT min(user) FROM accesses WHERE dataset = ?1 AND user > name)
              FROM users WHERE name IS NOT NULL)
            SELECT name FROM users WHERE name IS NOT NULL""",
            Row::text,
            table.id());
    return users.stream()
        .flatMap(
            user ->
                sql
                    .first(
                        TALLY
                            + "accesses_by_user WHERE dataset = ? AND user = ? AND time BETWEEN ? AND ? HAVING count(*) > 0",
                        Tally::read,
                        table.id(),
                        user,
                        query.period().lowerEndpoint(),
                        query.period().upperEndpoint())
                    .stream());
  }

  /** Whether the history has the run, under the dataset. */
  boolean include(String runId, DatasetId dataset) {
    return sql.exists(
        "SELECT 1 FROM accesses INDEXED BY accesses_by_run WHERE run = ? AND dataset = ?",
        RunKey.of(runId),
        dataset);
  }
}
