package dev.wakeline.inventory.files.footers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.emitter.hive.AvroColumns;
import java.io.IOException;
import java.util.OptionalLong;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;

/** Finds the schema in an Avro file's header. Avro's own reader would trust the lengths in it. */
final class AvroHeader {
  private AvroHeader() {}

  static Footer read(Contents file) throws IOException, BadFooter {
    byte[] head = file.read(0, (int) Math.min(Footer.MAX_SCHEMA_BYTES, file.length()));
    BinaryDecoder in = DecoderFactory.get().binaryDecoder(head, null);
    try {
      in.skipFixed(DataFileConstants.MAGIC.length);
      for (long left = in.readMapStart(); left > 0; left = left > 1 ? left - 1 : in.mapNext()) {
        String key = text(in);
        String value = text(in);
        if (key.equals(DataFileConstants.SCHEMA)) {
          return new Footer("avro", OptionalLong.empty(), () -> AvroColumns.ofFile(value));
        }
      }
    } catch (IOException | RuntimeException e) {
      // It ends before its schema.
    }
    throw new BadFooter(
        "has a damaged header, or a schema of over " + (Footer.MAX_SCHEMA_BYTES >> 20) + " MiB");
  }

  private static String text(BinaryDecoder in) throws IOException {
    int length = in.readInt();
    if (length > Footer.MAX_SCHEMA_BYTES) {
      throw new IOException("Too long");
    }
    byte[] bytes = new byte[length];
    in.readFixed(bytes);
    return new String(bytes, UTF_8);
  }
}
