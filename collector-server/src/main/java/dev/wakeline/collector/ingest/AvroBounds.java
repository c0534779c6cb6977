package dev.wakeline.collector.ingest;

import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;

/**
 * Walks over one Avro value without building it. Avro allocates whatever a length or count claims,
 * and follows a writer's schema to any depth, so nothing is decoded before it has passed here.
 */
final class AvroBounds {
  private static final int MAX_DEPTH = 32;

  private final long maxValues;
  private long values;

  /** The limit covers all the values that this instance skips. */
  AvroBounds(long maxValues) {
    this.maxValues = maxValues;
  }

  void skip(Schema schema, Decoder in) throws IOException {
    skip(schema, in, 0);
  }

  private void skip(Schema schema, Decoder in, int depth) throws IOException {
    if (++values > maxValues) {
      throw new IOException("it holds more than " + maxValues + " values");
    }
    if (depth > MAX_DEPTH) {
      throw new IOException("it is nested more than " + MAX_DEPTH + " deep");
    }
    switch (schema.getType()) {
      case RECORD -> {
        for (Schema.Field field : schema.getFields()) {
          skip(field.schema(), in, depth + 1);
        }
      }
      case ARRAY -> {
        for (long count = in.readArrayStart(); count > 0; count = in.arrayNext()) {
          for (long item = 0; item < count; item++) {
            skip(schema.getElementType(), in, depth + 1);
          }
        }
      }
      case MAP -> {
        for (long count = in.readMapStart(); count > 0; count = in.mapNext()) {
          for (long entry = 0; entry < count; entry++) {
            skipBytes(in);
            skip(schema.getValueType(), in, depth + 1);
          }
        }
      }
      case UNION -> skip(schema.getTypes().get(in.readIndex()), in, depth + 1);
      case STRING, BYTES -> skipBytes(in);
      case FIXED -> in.skipFixed(schema.getFixedSize());
      case INT, LONG, ENUM -> in.readLong();
      case FLOAT -> in.readFloat();
      case DOUBLE -> in.readDouble();
      case BOOLEAN -> in.readBoolean();
      case NULL -> in.readNull();
    }
  }

  private static void skipBytes(Decoder in) throws IOException {
    long length = in.readLong();
    if (length < 0 || length > Integer.MAX_VALUE) {
      throw new IOException("a value claims a length of " + length);
    }
    in.skipFixed((int) length);
  }
}
