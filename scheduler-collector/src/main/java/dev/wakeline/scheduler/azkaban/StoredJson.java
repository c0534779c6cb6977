package dev.wakeline.scheduler.azkaban;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.scheduler.sending.Limits;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A column of JSON, plain or gzipped. It holds secrets, and so may any exception about it. */
final class StoredJson {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int GZIP = 2;

  /** Works on the JSON, and may throw anything at what it does not expect. */
  interface Decoder<T> {
    T decode(ObjectNode json) throws Unreadable;
  }

  private final int encoding;
  private final long size;
  private final byte @Nullable [] bytes;

  /** Reads the {@link #columns}. */
  StoredJson(ResultSet row) throws SQLException {
    encoding = row.getInt("stored_encoding");
    size = row.getLong("stored_size");
    bytes = row.getBytes("stored_bytes");
  }

  /** What to select, so that an oversize value stays in the database. */
  static String columns(String encoding, String json) {
    return encoding
        + " AS stored_encoding, LENGTH("
        + json
        + ") AS stored_size, CASE WHEN LENGTH("
        + json
        + ") <= "
        + Limits.MAX_BYTES
        + " THEN "
        + json
        + " END AS stored_bytes";
  }

  /** Azkaban inserts a row first, and fills it after. */
  boolean isEmpty() {
    return size == 0;
  }

  <T> T decode(Decoder<T> decoder) throws Unreadable {
    if (bytes == null) {
      throw isEmpty() ? new Unreadable("it is empty") : Limits.tooLarge();
    }
    InputStream stored = new ByteArrayInputStream(bytes);
    try (InputStream content = encoding == GZIP ? new GZIPInputStream(stored) : stored) {
      return decoder.decode((ObjectNode) JSON.readTree(Limits.read(content)));
    } catch (IOException | RuntimeException e) {
      throw new Unreadable("it is not the JSON that Azkaban 3.58 writes");
    }
  }

  /** As Azkaban's model takes it. */
  static Object plain(JsonNode json) {
    return JSON.convertValue(json, Object.class);
  }
}
