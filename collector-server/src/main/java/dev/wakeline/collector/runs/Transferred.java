package dev.wakeline.collector.runs;

import dev.wakeline.events.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * What a job that copies records counted. Bytes are those of the records' values.
 *
 * @param partial whether it failed, so that these may be too low and what it wrote is not known
 */
public record Transferred(
    long recordsRead,
    @Nullable Long recordsWritten,
    long recordsDirty,
    long recordsFiltered,
    long bytesRead,
    @Nullable Long bytesWritten,
    boolean partial) {

  public static Transferred of(Transfer counted) {
    return new Transferred(
        counted.getRecordsRead(),
        counted.getRecordsWritten().orElse(null),
        counted.getRecordsDirty(),
        counted.getRecordsFiltered(),
        counted.getBytesRead(),
        counted.getBytesWritten().orElse(null),
        counted.getRecordsWritten().isEmpty());
  }

  public Transferred and(Transferred other) {
    return new Transferred(
        recordsRead + other.recordsRead,
        Scan.sum(recordsWritten, other.recordsWritten),
        recordsDirty + other.recordsDirty,
        recordsFiltered + other.recordsFiltered,
        bytesRead + other.bytesRead,
        Scan.sum(bytesWritten, other.bytesWritten),
        partial || other.partial);
  }
}
