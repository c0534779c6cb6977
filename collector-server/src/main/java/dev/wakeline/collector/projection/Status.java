package dev.wakeline.collector.projection;

import dev.wakeline.collector.ingest.DeadLetters;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Sql;

/** How far the catalog is behind the log. */
public record Status(long events, long pendingEvents, long deadLetters) {
  public static Status read(Sql sql) {
    EventLog log = new EventLog(sql);
    return new Status(log.end(), log.pendingCount(), new DeadLetters(sql).count());
  }
}
