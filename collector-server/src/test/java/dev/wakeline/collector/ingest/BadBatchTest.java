package dev.wakeline.collector.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Problem;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.SourceState;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificDatumWriter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BadBatchTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  @BeforeEach
  void writeOneRun() {
    story.append("dw.t").from("ods.a").rows(3).succeeds();
  }

  @AfterEach
  void nothingWasStoredAndAGoodBatchStillArrives() {
    assertThat(collector.get("status").get("events").asLong()).isZero();
    collector.send(story);
    assertThat(collector.edges("dw.t")).containsExactly("ods.a > dw.t");
  }

  private void assertRefused(byte[] batch, int status, String reason) {
    HttpResponse<String> response = collector.post(batch, TestCollector.INGEST);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    assertThat(response.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("application/problem+json");
    assertThat(Json.read(response.body(), Problem.Body.class).detail()).contains(reason);
  }

  @Test
  void whatIsNoBatchIsRefused() {
    assertRefused("{\"events\": []}".getBytes(UTF_8), 400, "no Avro container file");
    assertRefused(new byte[0], 400, "ends too early");
  }

  @Test
  void aBatchCutAtAnyByteIsRefused() {
    byte[] whole = BatchFormat.write(story.events());
    assertRefused(Arrays.copyOf(whole, whole.length - 20), 400, "ends too early");
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatThrownBy(() -> BatchReader.read(cut))
          .as("cut at %s", length)
          .isInstanceOf(Problem.class);
    }
  }

  @Test
  void aFlippedBitIsRefusedOrChangesNothing() {
    byte[] whole = BatchFormat.write(story.events());
    Batch original = BatchReader.read(whole);
    Random random = new Random(7);
    int refused = 0;
    for (int index = 0; index < whole.length; index++) {
      byte[] damaged = whole.clone();
      damaged[index] ^= (byte) (1 << random.nextInt(8));
      try {
        assertThat(BatchReader.read(damaged)).isEqualTo(original);
      } catch (Problem refusal) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 2);
  }

  @Test
  void aDecompressionBombIsRefused() throws IOException {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    try (OutputStream zeros = new DeflaterOutputStream(deflated, new Deflater(1, true))) {
      for (int mebibyte = 0; mebibyte < 256; mebibyte++) {
        zeros.write(new byte[1 << 20]);
      }
    }

    assertRefused(
        container(
            Envelope.getClassSchema(), CodecFactory.deflateCodec(1), 1, deflated.toByteArray()),
        413,
        "inflates");
  }

  @Test
  void aLengthThatTheBytesDoNotBackIsRefused() throws IOException {
    assertRefused(
        container(Envelope.getClassSchema(), CodecFactory.nullCodec(), 1, varint(2_000_000_000)),
        400,
        "ends too early");
  }

  @Test
  void anEndlessArrayOfNothingIsRefused() throws IOException {
    Schema nulls = Schema.createArray(Schema.create(Schema.Type.NULL));

    assertRefused(
        container(nulls, CodecFactory.nullCodec(), 1, varint(2_000_000_000)), 400, "values");
  }

  @Test
  void aSchemaThatHoldsItselfIsRefused() throws IOException {
    Schema endless =
        new Schema.Parser()
            .parse(
                "{\"type\":\"record\",\"name\":\"R\",\"fields\":[{\"name\":\"r\",\"type\":\"R\"}]}");

    assertRefused(container(endless, CodecFactory.nullCodec(), 1, new byte[1]), 400, "nested");
  }

  @Test
  void tooManyEventsOrTooLargeAnEventIsRefused() {
    Envelope event = story.events().get(0);
    assertRefused(
        BatchFormat.write(Collections.nCopies(BatchFormat.MAX_EVENTS + 1, beat())),
        413,
        "10000 events");
    Envelope huge =
        Envelope.newBuilder(event)
            .setBody(ByteBuffer.allocate(BatchFormat.MAX_BODY_BYTES + 1))
            .build();
    assertRefused(BatchFormat.write(List.of(huge)), 413, "larger than 8 MiB");
  }

  private Envelope beat() {
    return new Story().emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
  }

  @Test
  void anOversizedBodyIsRefusedWithOrWithoutItsLength() {
    byte[] oversized = new byte[3 * BatchFormat.MAX_BATCH_BYTES];
    assertRefused(oversized, 413, "16 MiB");
    HttpResponse<String> chunked =
        collector.call(
            collector
                .request(BatchFormat.ROUTE, TestCollector.INGEST)
                .POST(
                    HttpRequest.BodyPublishers.ofInputStream(
                        () -> new ByteArrayInputStream(oversized))));
    assertThat(chunked.statusCode()).isEqualTo(413);
  }

  @Test
  void aDeclaredLengthOverTheLimitIsRefusedBeforeTheBodyComes() throws IOException {
    try (Socket socket = startUpload(10_000_000_000L)) {
      socket.setSoTimeout(20_000);
      assertThat(
              new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
          .contains("413");
    }
  }

  @Test
  void uploadsThatStallKeepNoOtherSenderWaiting() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    for (int upload = 0; upload < 20; upload++) {
      stalled.add(startUpload(BatchFormat.MAX_BATCH_BYTES));
    }

    assertRefused(new byte[100], 400, "no Avro container file");

    for (Socket socket : stalled) {
      socket.close();
    }
  }

  private Socket startUpload(long length) throws IOException {
    URI url = collector.collector().url();
    Socket socket = new Socket(url.getHost(), url.getPort());
    String head =
        "POST %s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %s\r\n\r\nObj";
    socket
        .getOutputStream()
        .write(head.formatted(BatchFormat.ROUTE, TestCollector.INGEST, length).getBytes(UTF_8));
    return socket;
  }

  /** A container file whose one block holds exactly these bytes. */
  private static byte[] container(Schema schema, CodecFactory codec, long count, byte[] block)
      throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    byte[] sync = new byte[DataFileConstants.SYNC_SIZE];
    new DataFileWriter<>(new SpecificDatumWriter<>(schema))
        .setCodec(codec)
        .create(schema, file, sync)
        .close();
    file.write(varint(count));
    file.write(varint(block.length));
    file.write(block);
    file.write(sync);
    return file.toByteArray();
  }

  private static byte[] varint(long value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    EncoderFactory.get().directBinaryEncoder(bytes, null).writeLong(value);
    return bytes.toByteArray();
  }
}
