package dev.wakeline.emitter.hive;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Reads the JSON in which Spark keeps a table's schema, and spells its types as Spark's SQL does.
 */
public final class SparkColumns {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Spark reads char and varchar as string, and keeps the true type here. */
  private static final String RAW_TYPE = "__CHAR_VARCHAR_TYPE_STRING";

  private SparkColumns() {}

  /** None if the text is no schema. */
  public static List<Column> parse(String schema) {
    List<Column> columns = new ArrayList<>();
    try {
      for (JsonNode field : JSON.readTree(schema).path("fields")) {
        JsonNode metadata = field.path("metadata");
        columns.add(
            Spelling.column(
                text(field.path("name")),
                metadata.has(RAW_TYPE) ? text(metadata.path(RAW_TYPE)) : type(field.path("type")),
                metadata.path("comment").textValue()));
      }
    } catch (IOException | IllegalArgumentException noSchema) {
      columns.clear();
    }
    return columns;
  }

  private static String type(JsonNode type) {
    switch (type.path("type").asText()) {
      case "array":
        return "array<" + type(type.path("elementType")) + ">";
      case "map":
        return "map<" + type(type.path("keyType")) + "," + type(type.path("valueType")) + ">";
      case "struct":
        StringJoiner fields = new StringJoiner(",", "struct<", ">");
        for (JsonNode field : type.path("fields")) {
          fields.add(text(field.path("name")) + ":" + type(field.path("type")));
        }
        return fields.toString();
      case "udt":
        return type(type.path("sqlType"));
      default:
        return simpleType(text(type));
    }
  }

  private static String simpleType(String name) {
    switch (name) {
      case "byte":
        return "tinyint";
      case "short":
        return "smallint";
      case "integer":
        return "int";
      case "long":
        return "bigint";
      case "null":
        return "void";
      default:
        return name;
    }
  }

  private static String text(JsonNode node) {
    if (!node.isTextual()) {
      throw new IllegalArgumentException("A name or a type is missing");
    }
    return node.textValue();
  }
}
