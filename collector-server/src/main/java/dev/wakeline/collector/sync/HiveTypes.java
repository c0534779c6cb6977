package dev.wakeline.collector.sync;

import static dev.wakeline.collector.sync.ValueType.UNBOUNDED;

import dev.wakeline.collector.sync.ValueType.Kind;
import java.util.stream.Stream;

/** Hive's types. */
final class HiveTypes {
  private static final int MAX_PRECISION = 38;

  private HiveTypes() {}

  static ValueType read(String type) {
    TypeName name = TypeName.of(type);
    return switch (name.word()) {
      case "boolean" -> ValueType.BOOLEAN;
      case "tinyint" -> ValueType.signed(8);
      case "smallint" -> ValueType.signed(16);
      case "int" -> ValueType.signed(32);
      case "bigint" -> ValueType.signed(64);
      case "decimal" -> ValueType.decimal(name.sizeOr(10), name.scale());
      case "float" -> ValueType.FLOAT;
      case "double" -> ValueType.DOUBLE;
      case "char", "varchar" -> ValueType.of(Kind.TEXT, name.sizeOr(1));
      case "string" -> ValueType.of(Kind.TEXT, UNBOUNDED);
      case "binary" -> ValueType.of(Kind.BYTES, UNBOUNDED);
      case "date" -> ValueType.DATE;
      case "timestamp" ->
          type.contains("zone") ? ValueType.of(Kind.OTHER, UNBOUNDED) : ValueType.timestamp(9);
      case "array", "map", "struct", "uniontype" -> ValueType.of(Kind.NESTED, UNBOUNDED);
      default -> ValueType.of(Kind.OTHER, UNBOUNDED);
    };
  }

  /** The narrowest type that holds every value of one of MySQL's. */
  static String holding(String mySqlType) {
    ValueType value = MySqlTypes.read(mySqlType);
    return switch (value.kind()) {
      case INTEGER, BITS ->
          Stream.of("boolean", "tinyint", "smallint", "int", "bigint")
              .filter(type -> value.fits(read(type)))
              .findFirst()
              .orElseGet(() -> decimal(value));
      case DECIMAL -> decimal(value);
      case FLOAT -> "float";
      case DOUBLE -> "double";
      case DATE -> "date";
      case TIMESTAMP -> "timestamp";
      default -> "string";
    };
  }

  private static String decimal(ValueType value) {
    return value.precision() <= MAX_PRECISION
        ? "decimal(" + value.precision() + "," + value.scale() + ")"
        : "string";
  }
}
