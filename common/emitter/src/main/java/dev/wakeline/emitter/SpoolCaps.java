package dev.wakeline.emitter;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Holds a whole spool, all destinations together, to its caps on size and age.
 *
 * <p>It counts the files only after a share of the cap has been written, and then frees a share, so
 * the cost for each batch does not grow with their number.
 */
final class SpoolCaps {
  /** A file takes whole blocks. Counting those also bounds the number of files. */
  private static final long BLOCK_BYTES = 4096;

  private final Path root;
  private final long maxBytes;
  private final long maxAgeMillis;
  private final long claimMillis;
  private final AtomicLong usedBytes = new AtomicLong();
  private final Outage full = new Outage("Wakeline's spool has room again.");
  private final Outage expiring = new Outage("Wakeline's spool is sent in time again.");
  private long writtenSinceCount;

  SpoolCaps(Path root, Settings settings, Tuning tuning) {
    this.root = root;
    this.maxBytes = settings.spoolMaxBytes();
    this.maxAgeMillis = settings.spoolMaxAge().toMillis();
    this.claimMillis = tuning.claimMillis;
    this.writtenSinceCount = maxBytes;
  }

  /** Takes room for a batch, if there is some. */
  synchronized boolean reserve(long bytes) throws IOException {
    if (writtenSinceCount > maxBytes / 16) {
      enforce();
    }
    if (usedBytes.get() + blocks(bytes) > maxBytes) {
      warnFull();
      return false;
    }
    writtenSinceCount += blocks(bytes);
    if (usedBytes.addAndGet(blocks(bytes)) < maxBytes / 2 && maxBytes > 64 * BLOCK_BYTES) {
      full.end();
    }
    return true;
  }

  /** Takes room for a batch, and drops the oldest ones to make it. */
  synchronized boolean reserveByDropping(long bytes) throws IOException {
    if (reserve(bytes)) {
      return true;
    }
    if (blocks(bytes) > maxBytes) {
      return false;
    }
    trim(blocks(bytes));
    return reserve(bytes);
  }

  void release(long bytes) {
    usedBytes.addAndGet(-blocks(bytes));
    expiring.end();
  }

  synchronized void enforce() throws IOException {
    trim(0);
  }

  private void trim(long wantedBytes) throws IOException {
    List<SpoolFolder> folders = SpoolFolder.under(root);
    List<SpoolFile> setAside = new ArrayList<>();
    List<SpoolFile> waiting = new ArrayList<>();
    for (SpoolFolder folder : folders) {
      folder.dropOrphans();
      setAside.addAll(folder.setAsideFiles());
      folder.files().stream().filter(SpoolFile::isBatch).forEach(waiting::add);
    }
    setAside.sort(SpoolFile.OLDEST_FIRST);
    waiting.sort(SpoolFile.OLDEST_FIRST);
    long used = bytesOf(setAside) + bytesOf(waiting);
    long target = used + wantedBytes > maxBytes ? maxBytes - maxBytes / 10 - wantedBytes : maxBytes;
    long expiry = System.currentTimeMillis() - maxAgeMillis;
    // What is set aside goes first, since its loss is reported already.
    for (SpoolFile file : setAside) {
      if (used > target || file.createdAt < expiry) {
        used -= blocks(file.size());
        SpoolFolder.deleteWithExplanation(file);
      }
    }
    for (SpoolFile file : waiting) {
      boolean expired = file.createdAt < expiry;
      if ((expired || used > target)
          && file.type != SpoolFile.Type.REPORT
          && file.isFree(claimMillis)) {
        used -= blocks(file.size());
        drop(file, expired);
      }
    }
    usedBytes.set(used);
    writtenSinceCount = 0;
    for (SpoolFolder folder : folders) {
      folder.mergeNotes(claimMillis);
    }
  }

  private void drop(SpoolFile file, boolean expired) throws IOException {
    if (expired && file.drop(LostRange.Reason.EXPIRED)) {
      expiring.begin(
          "Wakeline drops events that have waited in "
              + root
              + " for longer than "
              + Settings.SPOOL_MAX_AGE
              + ", and counts them as lost.");
    } else if (!expired && file.drop(LostRange.Reason.SPOOL_FULL)) {
      warnFull();
    }
  }

  private void warnFull() {
    full.begin(
        "Wakeline's spool "
            + root
            + " is full ("
            + Settings.SPOOL_MAX_SIZE
            + " is "
            + maxBytes
            + " bytes). While the collector cannot be reached, the oldest events are dropped and counted as lost.");
  }

  private static long bytesOf(List<SpoolFile> files) throws IOException {
    long bytes = 0;
    for (SpoolFile file : files) {
      bytes += blocks(file.size());
    }
    return bytes;
  }

  private static long blocks(long bytes) {
    return (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
  }
}
