package dev.wakeline.emitter;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Numbers events and holds them, within a budget of bytes. All that the host's thread touches. */
final class EventQueue {
  /** An event whose body is not built yet. */
  static final class Pending {
    final long sequence;
    final long time;
    final long bytes;
    final Supplier<?> body;

    Pending(long sequence, long time, long bytes, Supplier<?> body) {
      this.sequence = sequence;
      this.time = time;
      this.bytes = bytes;
      this.body = body;
    }
  }

  /** The body of an event that is numbered only to be counted as lost. */
  static final Supplier<?> NO_BODY = Optional::empty;

  private static final int OVERHEAD_BYTES = 128;

  /** The first number belongs to the first heartbeat, which the writer makes. */
  private static final long FIRST_QUEUED = 2;

  private final long capacityBytes;
  private final Deque<Pending> events = new ArrayDeque<>();

  /** The first and last number of each run of events that found no room. */
  private final Deque<long[]> overflow = new ArrayDeque<>();

  private long usedBytes;
  private long nextSequence = FIRST_QUEUED;
  private volatile boolean capturing = true;

  /** False for a source that has been off from its start, and so has begun nothing. */
  private boolean hasCaptured = true;

  EventQueue(long capacityBytes) {
    this.capacityBytes = capacityBytes;
  }

  boolean isCapturing() {
    return capturing;
  }

  synchronized void setCapturing(boolean capturing) {
    this.capturing = capturing;
    hasCaptured |= capturing;
  }

  /** Forgets what was offered before the off-switch could first be read. */
  synchronized void restartPaused() {
    capturing = false;
    hasCaptured = false;
    events.clear();
    overflow.clear();
    usedBytes = 0;
    nextSequence = FIRST_QUEUED;
  }

  synchronized void offer(long estimatedBytes, Supplier<?> body) {
    if (capturing) {
      add(estimatedBytes, body);
    }
  }

  synchronized void offerEnding(long time, long estimatedBytes, Supplier<?> body) {
    if (hasCaptured) {
      add(time, estimatedBytes, body);
    }
  }

  /** Adds an event even while capture is off. */
  synchronized void add(long estimatedBytes, Supplier<?> body) {
    add(System.currentTimeMillis(), estimatedBytes, body);
  }

  private void add(long time, long estimatedBytes, Supplier<?> body) {
    // A statement's start, DDL and end must all fit, however large: building them may shrink them.
    long bytes = Math.min(Math.max(estimatedBytes, 0), capacityBytes / 4) + OVERHEAD_BYTES;
    long sequence = nextSequence++;
    if (usedBytes + bytes <= capacityBytes) {
      usedBytes += bytes;
      events.add(new Pending(sequence, time, bytes, body));
    } else if (!overflow.isEmpty() && overflow.getLast()[1] == sequence - 1) {
      overflow.getLast()[1] = sequence;
    } else {
      overflow.add(new long[] {sequence, sequence});
    }
  }

  /** Takes numbers for events that bypass the queue, and returns the first. */
  synchronized long reserve(int count) {
    nextSequence += count;
    return nextSequence - count;
  }

  synchronized long lastSequence() {
    return nextSequence - 1;
  }

  synchronized @Nullable Pending poll() {
    Pending event = events.poll();
    if (event != null) {
      usedBytes -= event.bytes;
    }
    return event;
  }

  synchronized int size() {
    return events.size();
  }

  synchronized List<long[]> takeOverflow() {
    List<long[]> runs = new ArrayList<>(overflow);
    overflow.clear();
    return runs;
  }

  /** Counts memory held elsewhere against the same budget; a negative number gives it back. */
  synchronized void charge(long bytes) {
    usedBytes += bytes;
  }
}
