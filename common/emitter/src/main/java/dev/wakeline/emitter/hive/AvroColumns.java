package dev.wakeline.emitter.hive;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import java.util.ArrayList;
import java.util.List;
import org.apache.avro.Schema;

/** Gives the columns that Hive's Avro SerDe makes of a schema. */
public final class AvroColumns {
  /** Named types can hold themselves, or multiply a short text into a huge type. */
  private static final int MAX_DEPTH = 100;

  private static final int MAX_TYPES = 200_000;

  private static final int MAX_NAME_CHARS = 4 << 20;

  private final boolean beyondHive;
  private int types;
  private int nameChars;

  private AvroColumns(boolean beyondHive) {
    this.beyondHive = beyondHive;
  }

  /** None if the text is no schema of a record, or is past the limits. */
  static List<Column> parse(String schema) {
    return new AvroColumns(/* beyondHive= */ false).columns(schema);
  }

  /** The same, with the logical types that other engines write and the SerDe passes over. */
  public static List<Column> ofFile(String schema) {
    return new AvroColumns(/* beyondHive= */ true).columns(schema);
  }

  private List<Column> columns(String schema) {
    List<Column> columns = new ArrayList<>();
    try {
      Schema record = new Schema.Parser().setValidateDefaults(false).parse(schema);
      for (Schema.Field field : withoutNull(record).getFields()) {
        columns.add(Spelling.column(field.name(), type(field.schema(), 0), field.doc()));
      }
    } catch (RuntimeException noSchema) {
      columns.clear();
    }
    return columns;
  }

  private String type(Schema nullable, int depth) {
    if (depth > MAX_DEPTH || ++types > MAX_TYPES || nameChars > MAX_NAME_CHARS) {
      throw new IllegalArgumentException("The schema is too large");
    }
    Schema schema = withoutNull(nullable);
    switch (schema.getType()) {
      case RECORD:
        nameChars += schema.getFields().stream().mapToInt(field -> field.name().length()).sum();
        return schema.getFields().stream()
            .map(field -> field.name() + ":" + type(field.schema(), depth + 1))
            .collect(joining(",", "struct<", ">"));
      case UNION:
        return members(schema).stream()
            .map(member -> type(member, depth + 1))
            .collect(joining(",", "uniontype<", ">"));
      case ARRAY:
        return "array<" + type(schema.getElementType(), depth + 1) + ">";
      case MAP:
        return "map<string," + type(schema.getValueType(), depth + 1) + ">";
      default:
        return simpleType(schema, String.valueOf(schema.getProp("logicalType")));
    }
  }

  private String simpleType(Schema schema, String logical) {
    switch (schema.getType()) {
      case FIXED:
      case BYTES:
        Object scale = schema.getObjectProps().getOrDefault("scale", 0);
        return logical.equals("decimal") && (beyondHive || schema.getType() == Schema.Type.BYTES)
            ? "decimal(" + schema.getObjectProp("precision") + "," + scale + ")"
            : "binary";
      case STRING:
        return logical.equals("char") || logical.equals("varchar")
            ? logical + "(" + schema.getObjectProp("maxLength") + ")"
            : "string";
      case INT:
        return logical.equals("date") ? "date" : "int";
      case LONG:
        return logical.equals("timestamp-millis") || (beyondHive && logical.contains("timestamp-"))
            ? "timestamp"
            : "bigint";
      case ENUM:
        return "string";
      case NULL:
        return "void";
      default:
        return schema.getType().getName();
    }
  }

  private static Schema withoutNull(Schema schema) {
    return schema.isUnion() && schema.isNullable() && members(schema).size() == 1
        ? members(schema).get(0)
        : schema;
  }

  private static List<Schema> members(Schema union) {
    return union.getTypes().stream()
        .filter(member -> member.getType() != Schema.Type.NULL)
        .collect(toList());
  }
}
