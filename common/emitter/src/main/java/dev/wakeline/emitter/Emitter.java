package dev.wakeline.emitter;

import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Takes a source's events to the collector. No method throws. */
public final class Emitter implements AutoCloseable {
  private final EventQueue queue = new EventQueue(16 << 20);

  private Emitter() {}

  /** Starts a source, such as ("hive-hook", "Hive 4.0.1"). It closes itself when the JVM exits. */
  public static Emitter start(String sourceType, @Nullable String engine, Settings settings) {
    return new Emitter();
  }

  /** False while the off-switch file exists. A volatile read. */
  public boolean isCapturing() {
    return queue.isCapturing();
  }

  /** Queues an event that holds about that many bytes of heap. The body is built on our thread. */
  public void emit(long estimatedBytes, Supplier<? extends SpecificRecord> body) {
    queue.offer(estimatedBytes, body);
  }

  @Override
  public void close() {
    queue.setCapturing(false);
  }
}
