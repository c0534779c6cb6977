package dev.wakeline.collector.listings;

import java.time.Instant;
import java.util.List;

/**
 * One full reading of a site.
 *
 * @param shelves its databases, schemas or folders
 * @param missing the tables that the catalog had and it lacks
 * @param held whether it lacks so many that it drops none, until an admin accepts it
 * @param unread the first few of {@code unreadCount}
 */
public record FullSync(
    String id,
    Instant startedAt,
    Instant endedAt,
    int shelves,
    int tables,
    int missing,
    boolean held,
    int unreadCount,
    List<Unreadable> unread) {
  /** A table or a shelf that could not be read. */
  public record Unreadable(String name, String reason) {}
}
