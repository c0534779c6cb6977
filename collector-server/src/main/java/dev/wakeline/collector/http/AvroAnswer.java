package dev.wakeline.collector.http;

import dev.wakeline.events.BatchFormat;
import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;

/** An answer to a source. It holds its own schema, so that either end can be upgraded first. */
public final class AvroAnswer {
  private AvroAnswer() {}

  public static void send(Context context, SpecificRecord answer) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataFileWriter<SpecificRecord> file =
        new DataFileWriter<>(new SpecificDatumWriter<SpecificRecord>(answer.getSchema()))) {
      file.setCodec(CodecFactory.deflateCodec(1)).create(answer.getSchema(), bytes).append(answer);
    }
    context.contentType(BatchFormat.CONTENT_TYPE).result(bytes.toByteArray());
  }
}
