package dev.wakeline.emitter;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Where batches and losses wait between the writer and the sender: in the spool, or in memory, on
 * the queue's budget, for as long as the spool cannot take them.
 */
final class Outbox {
  private static final int OVERHEAD_BYTES = 128;

  private final @Nullable Spool spool;
  private final EventQueue queue;
  private final Queue<Batch> held = new ConcurrentLinkedQueue<>();
  private final List<LostRange> losses = new ArrayList<>();
  private final Outage unwritable = new Outage("Wakeline can write its spool again.");

  /** While the collector takes events, a full spool is no reason to drop any. */
  private volatile boolean draining;

  private volatile boolean closing;

  Outbox(@Nullable Spool spool, EventQueue queue) {
    this.spool = spool;
    this.queue = queue;
  }

  void setDraining(boolean draining) {
    this.draining = draining;
  }

  void beginClosing() {
    closing = true;
  }

  boolean isClosing() {
    return closing;
  }

  void store(Batch batch) {
    if (!spooled(batch)) {
      queue.charge(batch.bytes.length + (long) OVERHEAD_BYTES);
      held.add(batch);
    }
  }

  /** Moves what waits in memory to the spool, if that works by now. */
  void spoolHeld() {
    for (Batch batch = held.peek(); batch != null && spooled(batch); batch = held.peek()) {
      forget(batch);
      if (held.isEmpty()) {
        unwritable.end();
      }
    }
  }

  @Nullable Batch oldestHeld() {
    return held.peek();
  }

  /** Lets the others go first, in case the trouble lies with this batch. */
  void postpone(Batch batch) {
    if (held.remove(batch)) {
      held.add(batch);
    }
  }

  void forget(Batch batch) {
    if (held.remove(batch)) {
      queue.charge(-(batch.bytes.length + (long) OVERHEAD_BYTES));
    }
    deleteNotes(batch);
  }

  /** Counts what is still in memory as lost, and returns how many events that is. */
  long giveUpHeld() {
    long events = 0;
    for (Batch batch = held.poll(); batch != null; batch = held.poll()) {
      lose(new LostRange(batch.sourceId, batch.first, batch.last, LostRange.Reason.UNWRITTEN));
      events += batch.last - batch.first + 1;
    }
    return events;
  }

  synchronized void lose(LostRange range) {
    range.appendTo(losses);
  }

  synchronized boolean hasLosses() {
    return !losses.isEmpty();
  }

  /** Takes as many of the losses in memory as one report holds. */
  synchronized List<LostRange> takeLosses() {
    List<LostRange> oldest =
        losses.subList(0, Math.min(losses.size(), Batch.MAX_RANGES_IN_A_REPORT - 1));
    List<LostRange> taken = new ArrayList<>(oldest);
    oldest.clear();
    return taken;
  }

  /** Notes losses in the spool, where they outlive this process. */
  synchronized void spoolLosses() {
    if (spool == null || losses.isEmpty()) {
      return;
    }
    try {
      SpoolFolder folder = spool.open();
      while (!losses.isEmpty()) {
        folder.noteLoss(losses.get(losses.size() - 1));
        losses.remove(losses.size() - 1);
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  /** The source's folder, unless it cannot be used or trusted. */
  Optional<SpoolFolder> folder() {
    try {
      return spool == null ? Optional.empty() : Optional.of(spool.open());
    } catch (IOException e) {
      failed(e);
      return Optional.empty();
    }
  }

  void adoptUnaddressed() {
    try {
      if (spool != null) {
        spool.adoptUnaddressed();
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  void enforceCaps() {
    try {
      if (spool != null) {
        spool.open();
        spool.caps.enforce();
      }
    } catch (IOException e) {
      failed(e);
    }
  }

  void leftSpool(long bytes) {
    if (spool != null) {
      spool.caps.release(bytes);
    }
  }

  void failed(IOException failure) {
    unwritable.begin(
        "Wakeline cannot use its spool ("
            + failure
            + "). Events wait in memory for the collector,"
            + " and those that do not fit are counted as lost. Check "
            + Settings.SPOOL_DIR
            + ".");
  }

  private boolean spooled(Batch batch) {
    if (spool == null) {
      return false;
    }
    try {
      SpoolFolder folder = spool.openForWriting();
      int bytes = batch.bytes.length;
      boolean fits =
          batch.type == SpoolFile.Type.REPORT
              || ((draining && !closing)
                  ? spool.caps.reserve(bytes)
                  : spool.caps.reserveByDropping(bytes));
      if (fits) {
        write(spool, folder, batch);
      }
      return fits;
    } catch (IOException e) {
      failed(e);
      return false;
    }
  }

  private void write(Spool spool, SpoolFolder folder, Batch batch) throws IOException {
    try {
      folder.write(batch);
    } catch (IOException e) {
      spool.caps.release(batch.bytes.length);
      throw e;
    }
    deleteNotes(batch);
    if (held.isEmpty()) {
      unwritable.end();
    }
  }

  private void deleteNotes(Batch batch) {
    try {
      for (SpoolFile note : batch.notes) {
        note.delete();
      }
    } catch (IOException e) {
      failed(e);
    }
  }
}
