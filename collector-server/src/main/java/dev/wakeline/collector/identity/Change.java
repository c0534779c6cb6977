package dev.wakeline.collector.identity;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.store.Keys;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to a table or a database, however many sources told of it.
 *
 * @param place orders the changes of one millisecond
 * @param name what it was called just before
 * @param dataset null for a database
 * @param before the key of a definition, like {@code after}; null if there is none or it is unknown
 * @param otherName the far end of a rename or a swap
 * @param report null if it was only noticed
 * @param witness the word of the hook whose statement made what the metastore reported
 */
public record Change(
    String place,
    Urn name,
    @Nullable DatasetId dataset,
    long time,
    Kind kind,
    Setting setting,
    @Nullable Long before,
    @Nullable Long after,
    @Nullable Urn otherName,
    Detail detail,
    @Nullable Report report,
    @Nullable Report witness) {
  /** What happened. */
  public enum Kind {
    CREATED,
    ALTERED,
    /** The name was emptied and soon filled again, by a create or a rename. */
    REPLACED,
    RENAMED,
    DROPPED,
    /** The table turned out to have other columns than were known. */
    NOTICED,
    /** A setting changed that says how its files are read, such as a delimiter. */
    STORAGE_SET,
    PROPERTIES_SET,
    PARTITIONS_SET,
    PARTITIONS_DROPPED,
    TRUNCATED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** What the changes around it make of it. */
  public enum Setting {
    PLAIN,
    /** It emptied a name that was soon filled again. */
    CAME_BACK,
    /** The table was built to take another's place, or is the old copy that such a swap left. */
    WORKING_COPY,
    /**
     * A user's job reported it of a table that the metastore speaks for, and the metastore did not.
     */
    OVERRULED
  }

  /** {@code partitions} are the first few of {@code partitionCount}. */
  public record Detail(List<String> partitions, int partitionCount, List<String> properties) {
    public static final Detail NONE = new Detail(List.of(), 0, List.of());
  }

  public long key() {
    return keyOf(place, name);
  }

  /** The key that it had while only its witness had told of it. */
  public Optional<Long> witnessKey() {
    return Optional.ofNullable(witness).map(hook -> keyOf(hook.id(), name));
  }

  private static long keyOf(String place, Urn name) {
    return Keys.of(place, name.toString());
  }

  public @Nullable String user() {
    return Report.userOf(report, witness);
  }

  /** The report that knows most of who made it, and how. */
  public Optional<Report> nearestReport() {
    return Optional.ofNullable(witness == null ? report : witness);
  }

  public boolean confirmed() {
    return report != null && report.trust() == Trust.METASTORE;
  }

  /** Present if no source reported it, and a reading of its site found it. */
  public Optional<Finding> finding() {
    return Optional.ofNullable(report).map(Report::finding);
  }

  /** When the collector first heard of it. */
  public long receivedAt() {
    return Stream.of(report, witness)
        .filter(Objects::nonNull)
        .mapToLong(Report::receivedAt)
        .min()
        .orElse(time);
  }

  public Change in(DatasetId other) {
    return new Change(
        place, name, other, time, kind, setting, before, after, otherName, detail, report, witness);
  }

  /** The same change, as one of the table that its own is a part or a copy of. */
  public Change under(Urn table) {
    return new Change(
        place, table, dataset, time, kind, setting, before, after, otherName, detail, report,
        witness);
  }

  public Change witnessedBy(@Nullable Report hook) {
    return new Change(
        place, name, dataset, time, kind, setting, before, after, otherName, detail, report, hook);
  }
}
