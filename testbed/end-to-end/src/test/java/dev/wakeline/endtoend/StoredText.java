package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wakeline.events.Envelope;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.specific.SpecificDatumReader;

/**
 * All that a folder holds, to be searched. A plain search would miss the events, which are
 * deflated.
 */
final class StoredText {
  private StoredText() {}

  static String under(Path folder) throws IOException, SQLException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String bytes = Files.readString(file, ISO_8859_1);
        text.append(bytes);
        if (bytes.startsWith("Obj\1")) {
          addBatch(bytes.getBytes(ISO_8859_1), text);
        } else if (bytes.startsWith("SQLite format 3")) {
          addLog(file, text);
        }
      }
    }
    return text.toString();
  }

  private static void addBatch(byte[] batch, StringBuilder text) throws IOException {
    try (DataFileStream<Envelope> events =
        new DataFileStream<>(
            new ByteArrayInputStream(batch), new SpecificDatumReader<>(Envelope.class))) {
      events.forEach(event -> text.append(ISO_8859_1.decode(event.getBody())));
    }
  }

  private static void addLog(Path catalog, StringBuilder text) throws IOException, SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + catalog);
        Statement statement = connection.createStatement();
        ResultSet bodies = statement.executeQuery("SELECT deflated_body FROM events")) {
      while (bodies.next()) {
        try (InflaterInputStream body = new InflaterInputStream(bodies.getBinaryStream(1))) {
          text.append(new String(body.readAllBytes(), ISO_8859_1));
        }
      }
    }
  }
}
