package dev.wakeline.inventory.sync;

import dev.wakeline.events.Partition;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Site;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A metastore or a database, for the length of one poll. A shelf is a database or a schema, and a
 * table's full name is its shelf's, a dot, and its own.
 *
 * <p>A stamp is any text that changes when the thing does. {@link Refusal} is about one shelf or
 * table, and the rest go on. Any other exception fails the poll.
 */
public interface SiteReader {
  /** The stamp of what has to be read to tell whether it has changed. */
  String NO_STAMP = "";

  Site site();

  /** Empty if the server does not tell. */
  default Optional<Progress> progress() throws IOException, InterruptedException {
    return Optional.empty();
  }

  /** Each with its stamp. A quick poll passes over a shelf whose stamp is the same. */
  Map<String, String> shelves() throws IOException, InterruptedException;

  /** Their own names, each with its stamp; none for a shelf that does not exist. */
  Map<String, String> tables(String shelf) throws IOException, InterruptedException;

  /**
   * Reads up to 100 tables, and gives them by their own names. One that is left out is taken not to
   * exist. After a refusal they are asked for in smaller groups.
   */
  Map<String, FoundTable> read(String shelf, List<String> tables)
      throws IOException, InterruptedException;

  /**
   * Says what may have changed on those shelves.
   *
   * @param cursor that of the last hint
   */
  default Hint hint(@Nullable String cursor, Set<String> shelves)
      throws IOException, InterruptedException {
    return Hint.NONE;
  }

  /** Takes from a listing's scope what the site may have and not show. */
  default void qualify(Listing listing) throws IOException, InterruptedException {}

  /** Empty if the site keeps none for that table. */
  default Optional<List<String>> partitionNames(String shelf, String table, FoundTable found)
      throws IOException, InterruptedException {
    return Optional.empty();
  }

  /**
   * Adds their locations, which costs far more than the names.
   *
   * @param afresh whether to ask again about those whose location was read before
   */
  default List<Partition> partitions(
      String shelf, String table, FoundTable found, List<String> names, boolean afresh)
      throws IOException, InterruptedException {
    return List.of();
  }
}
