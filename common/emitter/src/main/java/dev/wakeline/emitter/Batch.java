package dev.wakeline.emitter;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.EventKind;
import dev.wakeline.events.Loss;
import dev.wakeline.events.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificRecord;

/** Consecutive events of one source, in the format of the spool and the wire. */
final class Batch {
  /** Keeps a report far inside the limits of a batch. */
  static final int MAX_RANGES_IN_A_REPORT = 4_000;

  final byte[] bytes;
  final String sourceId;
  final long first;
  final long last;
  final SpoolFile.Type type;

  /** For a report, the claimed notes of loss that it replaces once it is safe. */
  final List<SpoolFile> notes;

  private Batch(List<Envelope> events, SpoolFile.Type type, List<SpoolFile> notes) {
    this.bytes = BatchFormat.write(events);
    this.sourceId = events.get(0).getSource().getId();
    this.first = events.get(0).getSequence();
    this.last = events.get(events.size() - 1).getSequence();
    this.type = type;
    this.notes = notes;
  }

  static Batch of(List<Envelope> events) {
    boolean named = !events.get(0).getSource().getCluster().equals(Sources.NO_CLUSTER);
    return new Batch(
        events, named ? SpoolFile.Type.EVENTS : SpoolFile.Type.NO_CLUSTER, Collections.emptyList());
  }

  /** Numbers the bodies from {@code first}. */
  static Batch report(
      Source source, long first, List<SpecificRecord> bodies, List<SpoolFile> notes) {
    List<Envelope> events = new ArrayList<>();
    for (SpecificRecord body : bodies) {
      events.add(
          BatchFormat.envelope(source, first + events.size(), System.currentTimeMillis(), body));
    }
    return new Batch(events, SpoolFile.Type.REPORT, notes);
  }

  static List<SpecificRecord> losses(List<LostRange> ranges) {
    List<SpecificRecord> losses = new ArrayList<>();
    for (LostRange range : LostRange.merge(ranges)) {
      losses.add(new Loss(range.sourceId, range.first, range.last, range.reason.sentence));
    }
    return losses;
  }

  /** The ranges that a report tells of; none if it is damaged. */
  static List<LostRange> rangesIn(byte[] report) {
    List<LostRange> ranges = new ArrayList<>();
    try {
      SortedMap<String, String> schemas = new TreeMap<>();
      for (Envelope event : read(report, schemas)) {
        if (event.getKind().equals(EventKind.LOSS.wireName())) {
          Schema written = new Schema.Parser().parse(schemas.get(event.getKind()));
          Loss loss =
              new SpecificDatumReader<Loss>(
                      written, Loss.getClassSchema(), new Loss().getSpecificData())
                  .read(null, DecoderFactory.get().binaryDecoder(event.getBody().array(), null));
          ranges.add(
              new LostRange(
                  loss.getSourceId(),
                  loss.getFirstSequence(),
                  loss.getLastSequence(),
                  LostRange.Reason.told(loss.getReason())));
        }
      }
      return ranges;
    } catch (IOException damaged) {
      return new ArrayList<>();
    }
  }

  static byte[] withCluster(byte[] batch, String cluster) throws IOException {
    SortedMap<String, String> schemas = new TreeMap<>();
    List<Envelope> events = read(batch, schemas);
    events.forEach(event -> event.getSource().setCluster(cluster));
    return BatchFormat.write(events, schemas);
  }

  private static List<Envelope> read(byte[] batch, SortedMap<String, String> schemas)
      throws IOException {
    try (DataFileStream<Envelope> file =
        new DataFileStream<>(
            new ByteArrayInputStream(batch), new SpecificDatumReader<>(Envelope.class))) {
      for (String key : file.getMetaKeys()) {
        if (key.startsWith(BatchFormat.SCHEMA_KEY_PREFIX)) {
          schemas.put(
              key.substring(BatchFormat.SCHEMA_KEY_PREFIX.length()), file.getMetaString(key));
        }
      }
      List<Envelope> events = new ArrayList<>();
      file.forEach(events::add);
      if (file.getMetaLong(BatchFormat.CHECKSUM_KEY) != BatchFormat.checksum(events, schemas)) {
        throw new IOException("the batch's checksum is wrong");
      }
      return events;
    } catch (RuntimeException e) {
      throw new IOException("the batch is damaged", e);
    }
  }
}
