package dev.wakeline.polling;

import dev.wakeline.emitter.Settings;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.EventKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificRecord;

/** A state folder with its journal, and a view of what a sender would find there. */
public final class Desk implements AutoCloseable {
  private final Path folder;
  private final Settings settings;
  private StateFolder state;
  Journal journal;

  public Desk(Path folder) throws IOException {
    this(folder, "256m");
  }

  Desk(Path folder, String spoolSize) throws IOException {
    this.folder = folder;
    this.settings = Settings.load(Map.of(Settings.SPOOL_MAX_SIZE, spoolSize), name -> null);
    open();
  }

  private void open() throws IOException {
    state = StateFolder.lock(folder);
    try {
      journal = new Journal(state, "test", null, settings, Clock.systemUTC());
    } catch (IOException e) {
      state.close();
      throw e;
    }
  }

  /** Forgets all that is in memory, as a kill does. */
  void crashAndRestart() throws IOException {
    state.close();
    open();
  }

  /** Returns why the poll failed, if it did. */
  public Optional<String> poll(PolledSource source, Duration timeout) throws InterruptedException {
    return new Poller(source, timeout, journal, delivery())
        .poll("test", System.currentTimeMillis());
  }

  /** It is never started, so what is committed stays in the spool. */
  Delivery delivery() {
    return new Delivery(state.spool(), settings, line -> {});
  }

  public List<Path> batches() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> folder.relativize(file).toString().matches("spool/to-.*avro"))
          .sorted()
          .toList();
    }
  }

  public List<Envelope> events() throws IOException {
    List<Envelope> events = new ArrayList<>();
    for (Path batch : batches()) {
      try (DataFileStream<Envelope> file =
          new DataFileStream<>(
              Files.newInputStream(batch), new SpecificDatumReader<>(Envelope.class))) {
        file.forEach(events::add);
      }
    }
    return events;
  }

  public <T extends SpecificRecord> List<T> bodies(EventKind kind, Class<T> type)
      throws IOException {
    List<T> bodies = new ArrayList<>();
    for (Envelope event : events()) {
      if (event.getKind().equals(kind.wireName())) {
        bodies.add(
            new SpecificDatumReader<>(type)
                .read(null, DecoderFactory.get().binaryDecoder(event.getBody().array(), null)));
      }
    }
    return bodies;
  }

  @Override
  public void close() throws IOException {
    state.close();
  }
}
