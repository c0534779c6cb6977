package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.events.Envelope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.specific.SpecificDatumReader;

/** Reads a spool as text, to look for words in it. */
final class SpoolContents {
  private SpoolContents() {}

  /** Every event's source and body. Throws if the sender renames a batch meanwhile. */
  static String of(Path spool) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(spool)) {
      for (Path batch : files.filter(file -> file.toString().contains(".avro")).toList()) {
        try (DataFileStream<Envelope> events =
            new DataFileStream<>(
                Files.newInputStream(batch), new SpecificDatumReader<>(Envelope.class))) {
          for (Envelope event : events) {
            text.append(event.getSource()).append(UTF_8.decode(event.getBody()));
          }
        }
      }
    }
    return text.toString();
  }
}
