package dev.wakeline.collector.systems;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.listings.SiteState;
import dev.wakeline.collector.sources.Fleet;
import dev.wakeline.collector.sources.PollerView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A system in full.
 *
 * @param items a page of its databases
 * @param inventories one for a server or a metastore, or for each database of a PostgreSQL
 * @param pollers the sources that pull from it
 * @param hooks for a cluster, the other sources that were heard in the last day
 * @param collectCommand starts its inventory; null if it has one, or if no source can read it
 */
public record SystemDetails(
    @JsonUnwrapped SystemView system,
    List<Database> items,
    @Nullable String next,
    List<SiteState> inventories,
    List<PollerView> pollers,
    List<Fleet> hooks,
    @Nullable String collectCommand) {
  /** A database, or where there are schemas, a schema of one. */
  public record Database(String name, long tables, long onlyNamed) {}
}
