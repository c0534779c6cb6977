package dev.wakeline.inventory.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.orc.OrcProto;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/** Files with a footer and no data. FilesIT reads those that real engines write. */
public final class Samples {
  private Samples() {}

  /** Each column is a bigint. */
  public static byte[] orc(long rows, String... columns) throws IOException {
    OrcProto.Type.Builder struct = OrcProto.Type.newBuilder().setKind(OrcProto.Type.Kind.STRUCT);
    OrcProto.Footer.Builder footer = OrcProto.Footer.newBuilder().setNumberOfRows(rows);
    footer.addStripes(OrcProto.StripeInformation.newBuilder().setNumberOfRows(rows));
    for (String column : columns) {
      struct.addFieldNames(column).addSubtypes(struct.getFieldNamesCount());
      footer.addTypes(OrcProto.Type.newBuilder().setKind(OrcProto.Type.Kind.LONG));
    }
    return orcAround(
        footer.addTypes(0, struct).build().toByteArray(), OrcProto.CompressionKind.NONE);
  }

  public static byte[] orcAround(byte[] footer, OrcProto.CompressionKind codec) throws IOException {
    byte[] postScript =
        OrcProto.PostScript.newBuilder()
            .setFooterLength(footer.length)
            .setCompression(codec)
            .setCompressionBlockSize(1 << 22)
            .setMagic("ORC")
            .build()
            .toByteArray();
    return join("ORC\0".getBytes(UTF_8), footer, postScript, new byte[] {(byte) postScript.length});
  }

  public static byte[] parquet(long rows, String... columns) throws IOException {
    List<SchemaElement> schema =
        new ArrayList<>(List.of(new SchemaElement("row").setNum_children(columns.length)));
    for (String column : columns) {
      schema.add(
          new SchemaElement(column)
              .setType(Type.INT64)
              .setRepetition_type(FieldRepetitionType.OPTIONAL));
    }
    return parquet(rows, schema);
  }

  /** In two row groups. */
  public static byte[] parquet(long rows, List<SchemaElement> schema) throws IOException {
    List<RowGroup> groups =
        List.of(new RowGroup(List.of(), 0, rows / 2), new RowGroup(List.of(), 0, rows - rows / 2));
    ByteArrayOutputStream footer = new ByteArrayOutputStream();
    Util.writeFileMetaData(new FileMetaData(1, schema, rows, groups), footer);
    return parquetAround(footer.toByteArray());
  }

  public static byte[] parquetAround(byte[] footer) throws IOException {
    byte[] length =
        ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(footer.length).array();
    return join("PAR1\0".getBytes(UTF_8), footer, length, "PAR1".getBytes(UTF_8));
  }

  public static byte[] avro(String schema) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    new DataFileWriter<>(new GenericDatumWriter<>())
        .create(new Schema.Parser().parse(schema), file)
        .close();
    return file.toByteArray();
  }

  public static byte[] text() {
    return "1,one\n2,two\n".getBytes(UTF_8);
  }

  private static byte[] join(byte[]... pieces) throws IOException {
    ByteArrayOutputStream whole = new ByteArrayOutputStream();
    for (byte[] piece : pieces) {
      whole.write(piece);
    }
    return whole.toByteArray();
  }
}
