package dev.wakeline.inventory.files.footers;

import static dev.wakeline.inventory.files.Samples.avro;
import static dev.wakeline.inventory.files.Samples.orc;
import static dev.wakeline.inventory.files.Samples.orcAround;
import static dev.wakeline.inventory.files.Samples.parquet;
import static dev.wakeline.inventory.files.Samples.parquetAround;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import org.apache.orc.OrcProto;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;

class FooterTest {
  private record Bytes(byte[] all) implements Contents {
    @Override
    public long length() {
      return all.length;
    }

    @Override
    public byte[] read(long offset, int count) {
      assertThat(offset + count).isLessThanOrEqualTo(all.length);
      return Arrays.copyOfRange(all, (int) offset, (int) offset + count);
    }
  }

  private static Footer read(byte[] file) throws IOException, BadFooter {
    return Footer.read("f", new Bytes(file));
  }

  private static List<String> columns(byte[] file) throws IOException, BadFooter {
    return read(file).columns().get().stream()
        .map(
            column ->
                column.getName()
                    + " "
                    + column.getType()
                    + column.getComment().map(" "::concat).orElse(""))
        .toList();
  }

  @Test
  void anAvroFileHasItsLogicalTypesAndComments() throws Exception {
    String schema =
        """
        {"type": "record", "name": "r", "fields": [
          {"name": "At", "doc": "When", "type": ["null", {"type": "long", "logicalType": "timestamp-micros"}]},
          {"name": "price", "type": {"type": "fixed", "name": "p", "size": 5, "logicalType": "decimal", "precision": 9, "scale": 2}},
          {"name": "days", "type": {"type": "map", "values": {"type": "array", "items": {"type": "int", "logicalType": "date"}}}}]}""";

    assertThat(columns(avro(schema)))
        .containsExactly("at timestamp When", "price decimal(9,2)", "days map<string,array<date>>");
    assertThat(read(avro(schema)).rows()).isEmpty();
  }

  @Test
  void parquetsOlderListsAreArraysToo() throws Exception {
    List<SchemaElement> schema =
        List.of(
            new SchemaElement("row").setNum_children(3),
            new SchemaElement("bare")
                .setType(Type.INT32)
                .setRepetition_type(FieldRepetitionType.REPEATED),
            new SchemaElement("two").setNum_children(1).setConverted_type(ConvertedType.LIST),
            new SchemaElement("array")
                .setType(Type.INT96)
                .setRepetition_type(FieldRepetitionType.REPEATED),
            new SchemaElement("rows").setNum_children(1).setConverted_type(ConvertedType.LIST),
            new SchemaElement("rows_tuple")
                .setNum_children(1)
                .setRepetition_type(FieldRepetitionType.REPEATED),
            new SchemaElement("n").setType(Type.INT32).setConverted_type(ConvertedType.UINT_32));

    assertThat(columns(parquet(1, schema)))
        .containsExactly("bare array<int>", "two array<timestamp>", "rows array<struct<n:bigint>>");
  }

  @Test
  void textThatStartsLikeAFormatIsText() throws Exception {
    assertThat(read("ORCHARD,1\n".getBytes(UTF_8)).format()).isEqualTo("text");
  }

  @Test
  void aFooterLongerThanTheFirstReadIsReadWhole() throws Exception {
    String[] names = IntStream.range(0, 5_000).mapToObj(n -> "column" + n).toArray(String[]::new);

    assertThat(columns(orc(1, names))).hasSize(5_000).isEqualTo(columns(parquet(1, names)));
  }

  @Test
  void aFooterThatUnpacksPastTheLimitIsRefused() throws Exception {
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    try (DeflaterOutputStream out = new DeflaterOutputStream(chunk, new Deflater(9, true))) {
      out.write(new byte[1 << 22]);
    }
    ByteArrayOutputStream bomb = new ByteArrayOutputStream();
    for (int n = 0; n < 1_000; n++) {
      int header = chunk.size() << 1;
      bomb.write(new byte[] {(byte) header, (byte) (header >> 8), (byte) (header >> 16)});
      chunk.writeTo(bomb);
    }

    assertThatThrownBy(() -> read(orcAround(bomb.toByteArray(), OrcProto.CompressionKind.ZLIB)))
        .hasMessage("has a footer of over 32 MiB");
  }

  @Test
  void aLengthInAFileIsNotTrusted() throws Exception {
    byte[] twoBillionTypes = {0x29, (byte) 0xfc, -1, -1, -1, -1, 0x07};
    byte[] twoBillionBytesOfName = {0x29, 0x1c, 0x48, -1, -1, -1, -1, 0x07};
    byte[] twoBillionBytesOfKey = {'O', 'b', 'j', 1, 2, -2, -1, -1, -1, 0x0f};

    for (byte[] file :
        List.of(
            parquetAround(twoBillionTypes),
            parquetAround(twoBillionBytesOfName),
            twoBillionBytesOfKey)) {
      assertThatThrownBy(() -> read(file)).isInstanceOf(BadFooter.class);
    }
  }

  @Test
  void anOrcFooterWhoseCountIsMissingOrNotItsStripesIsDamaged() {
    OrcProto.Footer.Builder footer =
        OrcProto.Footer.newBuilder()
            .addTypes(OrcProto.Type.newBuilder().setKind(OrcProto.Type.Kind.STRUCT));

    for (OrcProto.Footer bad : List.of(footer.build(), footer.setNumberOfRows(5).build())) {
      assertThatThrownBy(() -> read(orcAround(bad.toByteArray(), OrcProto.CompressionKind.NONE)))
          .hasMessage("has a damaged footer");
    }
  }

  @Test
  void aFileCutAnywhereHasNoCount() throws Exception {
    for (byte[] file : List.of(orc(7, "a", "b"), parquet(7, "a", "b"))) {
      assertThat(read(file).rows()).hasValue(7);
      for (int length = 5; length < file.length; length++) {
        byte[] cut = Arrays.copyOf(file, length);
        assertThatThrownBy(() -> read(cut)).isInstanceOf(BadFooter.class);
      }
    }
  }

  @Test
  void noDamageGivesAnyOtherFailure() throws Exception {
    Random random = new Random(7);
    String record =
        "{\"type\": \"record\", \"name\": \"r\", \"fields\": [{\"name\": \"a\", \"type\": \"int\"}]}";
    for (byte[] file : List.of(orc(7, "a", "b"), parquet(7, "a", "b"), avro(record))) {
      for (int n = 0; n < 2_000; n++) {
        byte[] damaged = file.clone();
        damaged[random.nextInt(file.length)] = (byte) random.nextInt();
        damaged[random.nextInt(file.length)] = (byte) random.nextInt();
        assertThat(catchThrowable(() -> columns(damaged)))
            .satisfiesAnyOf(
                failure -> assertThat(failure).isNull(),
                failure -> assertThat(failure).isInstanceOf(BadFooter.class));
      }
    }
  }
}
