package dev.wakeline.inventory.sync;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Is written several times in each poll, so it holds nothing for each table: see {@link Ledger}.
 */
final class Checkpoint {
  static final class ShelfState {
    /** The number of its page in the ledger; 0 for none. */
    public long page;

    public int tables;
    public String stamp = SiteReader.NO_STAMP;
    public @Nullable String unread;
  }

  /** The last table that a pass over all of them has read. */
  static final class Position {
    public String shelf = "";
    public String table = "";
    public @Nullable Long startedAt;
  }

  /** Of the site and the cluster that all this is about. */
  public String site = "";

  public String scope = "";
  public NavigableMap<String, ShelfState> shelves = new TreeMap<>();
  public long lastPage;
  public @Nullable String cursor;
  public Position position = new Position();

  /** Whether the site, with this scope, has never been read to its end. */
  public boolean first = true;

  /** Whether a full reading is under way. */
  public boolean reading;

  /** When the last full reading started. */
  public long readingAt;

  public long listedAt;

  /** The position of the server that was last read, and when that was. */
  public long progress;

  public long progressAt;

  /** When the last whole survey started, and the last whole pass over the tables. */
  public @Nullable Long surveyedAt;

  public @Nullable Long passedAt;

  /** Whether there is news that only a listing can carry. */
  public boolean listingOwed;
}
