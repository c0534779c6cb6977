package dev.wakeline.collector.ingest;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificRecord;

/** Reads untrusted records that a source wrote with its own version of one of our schemas. */
final class RecordReader {
  private static final int MAX_CACHED_CHARACTERS = 2 << 20;

  private record Schemas(String writer, String readerName) {}

  // A handful of schemas recur, and a reader is dear to make.
  private static final Cache<Schemas, RecordReader> READERS =
      CacheBuilder.newBuilder()
          .concurrencyLevel(1)
          .maximumWeight(MAX_CACHED_CHARACTERS)
          .<Schemas, RecordReader>weigher((schemas, reader) -> schemas.writer().length())
          .build();

  private final Schema writerSchema;
  private final ForgetfulReader reader;

  private RecordReader(Schema writerSchema, Schema ours) {
    this.writerSchema = writerSchema;
    this.reader = new ForgetfulReader(writerSchema, ours);
  }

  static RecordReader of(String writerJson, Schema ours) {
    return READERS
        .asMap()
        .computeIfAbsent(
            new Schemas(writerJson, ours.getName()),
            schemas -> new RecordReader(new Schema.Parser().parse(writerJson), ours));
  }

  List<SpecificRecord> read(byte[] bytes, long count, AvroBounds bounds) throws IOException {
    BinaryDecoder scout = DecoderFactory.get().binaryDecoder(bytes, null);
    BinaryDecoder decoder = DecoderFactory.get().binaryDecoder(bytes, null);
    List<SpecificRecord> records = new ArrayList<>();
    try {
      for (long index = 0; index < count; index++) {
        bounds.skip(writerSchema, scout);
        records.add(reader.read(null, decoder));
      }
    } finally {
      reader.forgetInput();
    }
    return records;
  }

  /** Avro keeps a resolver for each thread, and with it the last bytes that the thread has read. */
  private static final class ForgetfulReader extends SpecificDatumReader<SpecificRecord> {
    ForgetfulReader(Schema writer, Schema ours) {
      super(writer, ours);
    }

    void forgetInput() throws IOException {
      getResolver(getSchema(), getExpected()).configure(null);
    }
  }
}
