package dev.wakeline.collector.sizes;

import dev.wakeline.events.inventory.PartSize;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The data of one partition or, with an empty name, that which lies in none.
 *
 * @param bytes null, like the files and their time, if only its rows were counted
 * @param rowsUnknown why the rows are null
 * @param queried whether a query gave the rows or failed to, and not the files' footers
 * @param measuredAt when it was last found to be so
 */
public record SizedPart(
    String partition,
    @Nullable Long bytes,
    @Nullable Long files,
    @Nullable Instant modifiedAt,
    @Nullable Long rows,
    @Nullable String rowsUnknown,
    boolean queried,
    Instant measuredAt) {
  /** A count holds for as long as the files are those that were counted. */
  static SizedPart ofFiles(PartSize found, Instant time, Optional<SizedPart> before) {
    Instant modifiedAt = found.getModifiedAt().map(Instant::ofEpochMilli).orElse(null);
    SizedPart part =
        new SizedPart(
            found.getPartition(),
            found.getByteCount().orElse(null),
            found.getFiles().orElse(null),
            modifiedAt,
            found.getRows().orElse(null),
            found.getRowsUnknown().orElse(null),
            /* queried= */ false,
            time);
    return before
        .filter(counted -> part.rows == null && counted.queried && counted.stillHoldsFor(part))
        .map(counted -> part.withCount(counted.rows, counted.rowsUnknown, time))
        .orElse(part);
  }

  static SizedPart ofCount(PartSize found, Instant time, Optional<SizedPart> before) {
    return before
        .orElse(
            new SizedPart(
                found.getPartition(), null, null, null, null, null, /* queried= */ true, time))
        .withCount(found.getRows().orElse(null), found.getRowsUnknown().orElse(null), time);
  }

  private boolean stillHoldsFor(SizedPart now) {
    if (bytes == null) {
      return now.modifiedAt != null && now.modifiedAt.isBefore(measuredAt);
    }
    return bytes.equals(now.bytes)
        && Objects.equals(files, now.files)
        && Objects.equals(modifiedAt, now.modifiedAt);
  }

  private SizedPart withCount(@Nullable Long count, @Nullable String unknown, Instant time) {
    return new SizedPart(
        partition, bytes, files, modifiedAt, count, unknown, /* queried= */ true, time);
  }

  boolean holdsNothing() {
    return rows == null ? Objects.equals(bytes, 0L) : rows == 0;
  }

  PartSize asKnown() {
    return new PartSize(
        partition,
        bytes,
        files,
        modifiedAt == null ? null : modifiedAt.toEpochMilli(),
        rows,
        rowsUnknown);
  }
}
