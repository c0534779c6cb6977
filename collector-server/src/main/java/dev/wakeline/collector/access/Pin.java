package dev.wakeline.collector.access;

import com.google.common.collect.Range;
import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Shards;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.Names;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The table that was asked for. Ranger grants by name, so a grant may stand only while the name
 * still means this table.
 *
 * @param owner whom the engine named as its owner then; null if nobody
 */
record Pin(Urn name, long meantAt, @Nullable String owner) {
  static Pin to(Dataset table, Sql sql, Instant now) {
    return new Pin(
        table.urn(),
        new Bindings(sql).timeMeaning(table, now.toEpochMilli()),
        new Definitions(sql).ownerOf(table).orElse(null));
  }

  /** Why the dataset cannot be asked for, if it cannot. */
  static Optional<String> obstacleTo(Dataset table, Sql sql) {
    String name = table.urn().name();
    if (!table.urn().isInMetastore()) {
      return Optional.of("Only Hive's tables and views can be asked for.");
    } else if (table.dropped()) {
      return Optional.of("The table is dropped.");
    } else if (!table.declared() || !new Shards(sql).of(table).isEmpty()) {
      return Optional.of("Hive is not known to have a table of this very name.");
    } else if (!Names.isPlain(name) || name.indexOf('.') != name.lastIndexOf('.')) {
      return Optional.of(
          "Ranger would read this name as a pattern, which could match other tables.");
    }
    return Optional.empty();
  }

  Optional<Dataset> table(Sql sql) {
    return new Datasets(sql).find(new Bindings(sql).table(name, meantAt).dataset());
  }

  /** Why the name no longer means the table, if it does not. */
  Optional<String> lapse(Sql sql) {
    Dataset table = table(sql).orElse(null);
    if (table == null) {
      return Optional.of("The catalog does not have the table now.");
    } else if (table.dropped()) {
      return Optional.of("The table is dropped.");
    } else if (!table.urn().equals(name)) {
      return Optional.of("The table now goes by the name %s.".formatted(table.urn().label()));
    } else if (!new Bindings(sql).table(name, Times.FOREVER - 1).dataset().equals(table.id())
        || wasRefilledByAStranger(table, sql)) {
      return Optional.of("Another table has taken its name.");
    }
    return Optional.empty();
  }

  /**
   * A name that is soon refilled keeps its page, whoever refills it. It must not keep its grants.
   */
  private boolean wasRefilledByAStranger(Dataset table, Sql sql) {
    return !Objects.equals(owner, new Definitions(sql).ownerOf(table).orElse(null))
        && !new ChangeLog(sql)
            .between(name, Change.Kind.REPLACED, Range.closed(meantAt, Times.FOREVER), 1)
            .isEmpty();
  }
}
