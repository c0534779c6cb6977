package dev.wakeline.benchmarks;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Source;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.avro.specific.SpecificRecord;

/** The events of one made-up source. Each batch is applied before the next is sent. */
final class EventBatches implements AutoCloseable {
  private final Source source;
  private final int size;
  private final ServedCollector collector;
  private final List<Envelope> unsent = new ArrayList<>();
  private long sequence;

  EventBatches(String sourceType, int size, ServedCollector collector) {
    this.source =
        new Source(UUID.randomUUID().toString(), sourceType, "localhost", "default", "0", null);
    this.size = size;
    this.collector = collector;
  }

  void emit(Instant time, SpecificRecord body) {
    unsent.add(BatchFormat.envelope(source, ++sequence, time.toEpochMilli(), body));
    if (unsent.size() == size) {
      send();
    }
  }

  @Override
  public void close() {
    if (!unsent.isEmpty()) {
      send();
    }
  }

  private void send() {
    collector.post("events", BatchFormat.write(unsent));
    unsent.clear();
    collector.awaitApplied();
  }
}
