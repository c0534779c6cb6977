package dev.wakeline.inventory.files.footers;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.Column;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.apache.orc.OrcProto;

/** Spells ORC's types as Hive does. They are listed each before its children. */
final class OrcTypes {
  /** A transactional table wraps each row in these. */
  private static final List<String> EVENT =
      List.of("operation", "originalTransaction", "bucket", "rowId", "currentTransaction", "row");

  private final Iterator<OrcProto.Type> types;

  private OrcTypes(List<OrcProto.Type> types) {
    this.types = types.iterator();
  }

  static List<Column> columns(List<OrcProto.Type> types) {
    try {
      int row = types.get(0).getFieldNamesList().equals(EVENT) ? EVENT.size() : 0;
      OrcTypes reader = new OrcTypes(types.subList(row + 1, types.size()));
      List<Column> columns = new ArrayList<>();
      for (String name : types.get(row).getFieldNamesList()) {
        columns.add(Spelling.column(name, reader.next(0), null));
      }
      return columns;
    } catch (RuntimeException noSchema) {
      return List.of();
    }
  }

  private String next(int depth) {
    if (depth > Footer.MAX_DEPTH) {
      throw new IllegalArgumentException("The schema is too deep");
    }
    OrcProto.Type type = types.next();
    return switch (type.getKind()) {
      case LIST -> children("array<", type, depth);
      case MAP -> children("map<", type, depth);
      case UNION -> children("uniontype<", type, depth);
      case STRUCT -> children("struct<", type, depth);
      case BYTE -> "tinyint";
      case SHORT -> "smallint";
      case LONG -> isSparksTimestamp(type) ? "timestamp" : "bigint";
      case TIMESTAMP_INSTANT -> "timestamp with local time zone";
      case DECIMAL -> "decimal(" + type.getPrecision() + "," + type.getScale() + ")";
      case CHAR -> "char(" + type.getMaximumLength() + ")";
      case VARCHAR -> "varchar(" + type.getMaximumLength() + ")";
      default -> type.getKind().name().toLowerCase(Locale.ROOT);
    };
  }

  private String children(String opening, OrcProto.Type type, int depth) {
    StringJoiner children = new StringJoiner(",", opening, ">");
    for (int i = 0; i < type.getSubtypesCount(); i++) {
      children.add(
          (i < type.getFieldNamesCount() ? type.getFieldNames(i) + ":" : "") + next(depth + 1));
    }
    return children.toString();
  }

  private static boolean isSparksTimestamp(OrcProto.Type type) {
    return type.getAttributesList().stream()
        .anyMatch(attribute -> attribute.getValue().equals("timestamp_ntz"));
  }
}
