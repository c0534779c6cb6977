package dev.wakeline.spark.bus;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.function.ObjLongConsumer;
import org.apache.spark.sql.catalyst.catalog.AlterTableEvent;
import org.apache.spark.sql.catalyst.catalog.AlterTableKind;
import org.apache.spark.sql.catalyst.catalog.CreateTableEvent;
import org.apache.spark.sql.catalyst.catalog.DropTableEvent;
import org.apache.spark.sql.catalyst.catalog.TableEvent;

/**
 * Sorts the session catalog's events, which name no statement and carry no time. A drop outside any
 * statement waits for the next one's start: dated by a bus that lags, it would seem to follow the
 * creation that replaces the table.
 */
final class CatalogEvents {
  private static final long PATIENCE_MILLIS = 1_000;

  private final ObjLongConsumer<TableEvent> dropped;
  private final Deque<Drop> undated = new ArrayDeque<>();

  private static final class Drop {
    final TableEvent event;
    final long heardAt = System.currentTimeMillis();

    Drop(TableEvent event) {
      this.event = event;
    }
  }

  CatalogEvents(ObjLongConsumer<TableEvent> dropped) {
    this.dropped = dropped;
  }

  void accept(TableEvent event, Collection<Execution> running) {
    if (event instanceof DropTableEvent && running.isEmpty()) {
      undated.add(new Drop(event));
    } else if (changesDefinition(event)) {
      running.forEach(execution -> execution.note(event));
    }
  }

  /** All that has been heard so far happened by that time. */
  void happenedBy(long time) {
    for (Drop drop = undated.poll(); drop != null; drop = undated.poll()) {
      dropped.accept(drop.event, Math.min(drop.heardAt, time));
    }
  }

  void tick(long now) {
    if (!undated.isEmpty() && now - undated.getFirst().heardAt >= PATIENCE_MILLIS) {
      happenedBy(now);
    }
  }

  private static boolean changesDefinition(TableEvent event) {
    return event instanceof CreateTableEvent
        || event instanceof DropTableEvent
        || (event instanceof AlterTableEvent
            && ((AlterTableEvent) event).kind().equals(AlterTableKind.TABLE()));
  }
}
