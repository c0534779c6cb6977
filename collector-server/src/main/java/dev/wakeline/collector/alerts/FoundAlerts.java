package dev.wakeline.collector.alerts;

import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.changes.Differences;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Trust;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** A poll may find a change before the source that saw it has been heard. That is one alert. */
final class FoundAlerts {
  private final Alerts alerts;
  private final ChangeLog log;
  private final Differences differences;

  FoundAlerts(Sql sql) {
    this.alerts = new Alerts(sql);
    this.log = new ChangeLog(sql);
    this.differences = new Differences(sql);
  }

  /** The alert that a reading raised over this change, before the change was known as such. */
  Optional<Long> tellingOf(Change change) {
    return alerts.foundAround(change).stream()
        .filter(stored -> stored.alert() instanceof ChangeAlert alert && covers(alert, change))
        // If what it stands for is still such a change, this one is the same done again.
        .filter(
            stored ->
                log.find(stored.change())
                    .filter(known -> holdsAllOf(differences.of(known), change))
                    .isEmpty())
        .map(Alerts.Stored::id)
        .findFirst();
  }

  private boolean covers(ChangeAlert alert, Change change) {
    Instant notBefore = alert.actor().notBefore();
    return (notBefore == null || notBefore.minus(Trust.MAX_SKEW).toEpochMilli() <= change.time())
        && holdsAllOf(alert.changes(), change);
  }

  private boolean holdsAllOf(List<Difference> told, Change change) {
    // To a reading, a table that was renamed is gone.
    if (change.kind() == Change.Kind.RENAMED
        && told.contains(Difference.of(Difference.Kind.TABLE_DROPPED))) {
      return true;
    }
    return differences.of(change).stream()
        .allMatch(one -> one.onlyDescribes() || told.contains(one));
  }
}
