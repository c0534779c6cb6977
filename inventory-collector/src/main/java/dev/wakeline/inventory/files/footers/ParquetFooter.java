package dev.wakeline.inventory.files.footers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wakeline.emitter.hive.SparkColumns;
import dev.wakeline.events.Column;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.TFieldIdEnum;
import shaded.parquet.org.apache.thrift.protocol.TCompactProtocol;
import shaded.parquet.org.apache.thrift.protocol.TField;
import shaded.parquet.org.apache.thrift.protocol.TProtocol;
import shaded.parquet.org.apache.thrift.protocol.TProtocolUtil;
import shaded.parquet.org.apache.thrift.transport.TIOStreamTransport;

/** Reads a Parquet footer field by field, so that its column chunks take no memory. */
final class ParquetFooter {
  private static final int END_BYTES = 8;
  private static final byte STOP = 0;
  private static final int MAX_TYPES = 100_000;
  private static final String SPARK_SCHEMA = "org.apache.spark.sql.parquet.row.metadata";

  private interface Step {
    void take() throws TException;
  }

  private final TProtocol in;
  private final List<SchemaElement> schema = new ArrayList<>();
  private String sparkSchema = "";
  private long rows;

  private ParquetFooter(byte[] bytes) throws TException {
    this.in =
        new TCompactProtocol(
            new TIOStreamTransport(new ByteArrayInputStream(bytes)), bytes.length, bytes.length);
  }

  static Footer read(Contents file) throws IOException, BadFooter {
    Tail tail = new Tail(file);
    byte[] end = tail.bytes(END_BYTES, 0);
    if (!new String(end, ISO_8859_1).endsWith("PAR1")) {
      throw BadFooter.missing();
    }
    byte[] bytes =
        tail.bytes(ByteBuffer.wrap(end).order(ByteOrder.LITTLE_ENDIAN).getInt(), END_BYTES);
    try {
      return new ParquetFooter(bytes).parse();
    } catch (TException | RuntimeException | StackOverflowError e) {
      throw BadFooter.damaged();
    }
  }

  private Footer parse() throws TException {
    struct(
        Map.of(
            FileMetaData._Fields.SCHEMA, () -> list(this::schemaElement),
            FileMetaData._Fields.ROW_GROUPS, () -> list(this::rowGroup),
            FileMetaData._Fields.KEY_VALUE_METADATA, () -> list(this::keyValue)));
    if (schema.isEmpty()) {
      throw new TException("No schema");
    }
    return new Footer(Footer.PARQUET, OptionalLong.of(rows), this::columns);
  }

  private void schemaElement() throws TException {
    SchemaElement element = new SchemaElement();
    element.read(in);
    if (schema.size() < MAX_TYPES) {
      schema.add(element);
    }
  }

  /** The engines count by the groups, and not by the file's own total. */
  private void rowGroup() throws TException {
    struct(Map.of(RowGroup._Fields.NUM_ROWS, this::addRows));
  }

  private void addRows() throws TException {
    long more = in.readI64();
    if (more < 0) {
      throw new TException("Fewer than no rows");
    }
    rows = Math.addExact(rows, more);
  }

  private void keyValue() throws TException {
    KeyValue pair = new KeyValue();
    pair.read(in);
    if (pair.getKey().equals(SPARK_SCHEMA)
        && pair.isSetValue()
        && pair.getValue().length() <= Footer.MAX_SCHEMA_BYTES) {
      sparkSchema = pair.getValue();
    }
  }

  private void list(Step item) throws TException {
    for (int left = in.readListBegin().size; left > 0; left--) {
      item.take();
    }
    in.readListEnd();
  }

  private void struct(Map<TFieldIdEnum, Step> wanted) throws TException {
    Map<Short, Step> steps = new HashMap<>();
    wanted.forEach((field, step) -> steps.put(field.getThriftFieldId(), step));
    in.readStructBegin();
    for (TField field = in.readFieldBegin(); field.type != STOP; field = in.readFieldBegin()) {
      Step step = steps.get(field.id);
      if (step == null) {
        TProtocolUtil.skip(in, field.type, Footer.MAX_DEPTH);
      } else {
        step.take();
      }
      in.readFieldEnd();
    }
    in.readStructEnd();
  }

  /** Parquet has no comments, but Spark adds its own schema, which has. */
  private List<Column> columns() {
    Map<String, String> comments = new HashMap<>();
    for (Column column : SparkColumns.parse(sparkSchema)) {
      column.getComment().ifPresent(comment -> comments.put(column.getName(), comment));
    }
    List<Column> columns = ParquetTypes.columns(schema);
    columns.forEach(column -> column.setComment(comments.get(column.getName())));
    return columns;
  }
}
