package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Keys;
import java.util.Comparator;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * One thing known about a table's name at one time, as it was reported.
 *
 * @param partition empty for a fact about the table itself
 * @param tiebreak orders facts of one millisecond: changes first, as their source sent them
 * @param otherName the far end of a rename
 * @param startedAt when the statement behind it began
 */
record TableFact(
    Urn name,
    String partition,
    long time,
    String tiebreak,
    Kind kind,
    @Nullable Urn otherName,
    Definitions.@Nullable Ref definition,
    @Nullable Urn location,
    long startedAt,
    @Nullable String user,
    @Nullable String runId) {

  static final Comparator<TableFact> ORDER =
      Comparator.comparingLong(TableFact::time)
          .thenComparing(TableFact::tiebreak)
          .thenComparing(TableFact::name)
          .thenComparing(TableFact::partition);

  enum Kind {
    /** A statement was compiled against the table, so it existed. */
    SEEN,
    CREATED,
    ALTERED,
    /** Filed under the old name. */
    RENAMED_AWAY,
    /** The same rename, filed under the new name. */
    RENAMED_HERE,
    DROPPED,
    /** Says nothing of a name that no table is known to bear. */
    DROPPED_IF_PRESENT,
    /** A statement used a partition that lies outside the table's location. */
    PARTITION_SEEN,
    /** A partition was put outside the table's location. */
    PARTITION_PLACED,
    /** A partition was dropped, or put inside the table's location. */
    PARTITION_RELEASED
  }

  static TableFact seen(Urn name, long time, Definitions.Ref definition, @Nullable Urn location) {
    String tiebreak = "1" + Keys.hex(definition.key());
    return new TableFact(
        name, "", time, tiebreak, Kind.SEEN, null, definition, location, time, null, null);
  }

  static TableFact partitionSeen(Urn name, String partition, long time, Urn location) {
    String tiebreak = "2" + Keys.hex(Keys.of(location.toString()));
    return new TableFact(
        name,
        partition,
        time,
        tiebreak,
        Kind.PARTITION_SEEN,
        null,
        null,
        location,
        time,
        null,
        null);
  }

  static String tiebreakOfChange(String sourceId, long sequence, int index) {
    return "0" + sourceId + ":" + Keys.hex(sequence) + HexFormat.of().toHexDigits(index);
  }

  boolean isDrop() {
    return kind == Kind.DROPPED || kind == Kind.DROPPED_IF_PRESENT;
  }

  boolean isSighting() {
    return kind == Kind.SEEN || kind == Kind.PARTITION_SEEN;
  }
}
