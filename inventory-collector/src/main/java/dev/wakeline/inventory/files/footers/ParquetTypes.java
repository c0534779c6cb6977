package dev.wakeline.inventory.files.footers;

import static java.util.stream.Collectors.joining;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;

/** Spells Parquet's types as Hive does. They are listed each before its children. */
final class ParquetTypes {
  private static final Map<ConvertedType, String> LOGICAL =
      Map.ofEntries(
          Map.entry(ConvertedType.UTF8, "string"),
          Map.entry(ConvertedType.ENUM, "string"),
          Map.entry(ConvertedType.JSON, "string"),
          Map.entry(ConvertedType.DATE, "date"),
          Map.entry(ConvertedType.TIMESTAMP_MILLIS, "timestamp"),
          Map.entry(ConvertedType.TIMESTAMP_MICROS, "timestamp"),
          Map.entry(ConvertedType.INT_8, "tinyint"),
          Map.entry(ConvertedType.INT_16, "smallint"),
          Map.entry(ConvertedType.UINT_8, "smallint"),
          Map.entry(ConvertedType.UINT_32, "bigint"),
          Map.entry(ConvertedType.UINT_64, "decimal(20,0)"));

  private record Node(SchemaElement element, List<Node> children) {
    String name() {
      return element.getName();
    }

    boolean is(ConvertedType type) {
      return element.getConverted_type() == type;
    }
  }

  private ParquetTypes() {}

  static List<Column> columns(List<SchemaElement> schema) {
    try {
      return tree(schema.iterator(), 0).children().stream()
          .map(field -> Spelling.column(field.name(), field(field), null))
          .toList();
    } catch (RuntimeException noSchema) {
      return List.of();
    }
  }

  private static Node tree(Iterator<SchemaElement> elements, int depth) {
    if (depth > Footer.MAX_DEPTH) {
      throw new IllegalArgumentException("The schema is too deep");
    }
    Node node = new Node(elements.next(), new ArrayList<>());
    for (int i = 0; i < node.element().getNum_children(); i++) {
      node.children().add(tree(elements, depth + 1));
    }
    return node;
  }

  private static String field(Node node) {
    return node.element().getRepetition_type() == FieldRepetitionType.REPEATED
        ? "array<" + type(node) + ">"
        : type(node);
  }

  private static String type(Node node) {
    if (node.children().isEmpty()) {
      return simpleType(node.element());
    } else if (node.is(ConvertedType.LIST)) {
      return "array<" + item(node) + ">";
    } else if (node.is(ConvertedType.MAP) || node.is(ConvertedType.MAP_KEY_VALUE)) {
      List<Node> pair = node.children().get(0).children();
      return "map<" + field(pair.get(0)) + "," + field(pair.get(1)) + ">";
    }
    return node.children().stream()
        .map(child -> child.name() + ":" + field(child))
        .collect(joining(",", "struct<", ">"));
  }

  /** Older writers leave out the level between a list and its item. */
  private static String item(Node list) {
    Node repeated = list.children().get(0);
    boolean isItem =
        repeated.children().size() != 1
            || repeated.name().equals("array")
            || repeated.name().equals(list.name() + "_tuple");
    return isItem ? type(repeated) : field(repeated.children().get(0));
  }

  private static String simpleType(SchemaElement element) {
    ConvertedType logical = element.getConverted_type();
    if (logical == ConvertedType.DECIMAL) {
      return "decimal(" + element.getPrecision() + "," + element.getScale() + ")";
    } else if (element.isSetLogicalType() && element.getLogicalType().isSetTIMESTAMP()) {
      return "timestamp";
    }
    String physical =
        switch (element.getType()) {
          case BOOLEAN -> "boolean";
          case INT32 -> "int";
          case INT64 -> "bigint";
          case INT96 -> "timestamp";
          case FLOAT -> "float";
          case DOUBLE -> "double";
          case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> "binary";
        };
    return logical == null ? physical : LOGICAL.getOrDefault(logical, physical);
  }
}
