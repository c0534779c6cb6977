package dev.wakeline.collector.sync;

import static dev.wakeline.collector.sync.ValueType.UNBOUNDED;

import dev.wakeline.collector.sync.ValueType.Kind;
import java.math.BigInteger;

/** MySQL's and MariaDB's types. */
final class MySqlTypes {
  private static final int LAST_YEAR = 2155;
  private static final int MAX_SCALE = 30;
  private static final long TEXT_BYTES = 65_535;

  /** Longer ones would soon fill the 64 KiB that a row may take. */
  private static final int LONGEST_VARCHAR = 255;

  private MySqlTypes() {}

  static ValueType read(String type) {
    TypeName name = TypeName.of(type);
    return switch (name.word()) {
      case "tinyint" -> integer(8, name);
      case "smallint" -> integer(16, name);
      case "mediumint" -> integer(24, name);
      case "int", "integer" -> integer(32, name);
      case "bigint" -> integer(64, name);
      case "year" ->
          ValueType.exact(Kind.INTEGER, BigInteger.ZERO, BigInteger.valueOf(LAST_YEAR), 0);
      case "bit" -> ValueType.unsigned(Kind.BITS, name.sizeOr(1));
      case "decimal", "numeric" -> ValueType.decimal(name.sizeOr(10), name.scale());
      case "float" -> ValueType.FLOAT;
      case "double", "real" -> ValueType.DOUBLE;
      case "char", "varchar" -> ValueType.of(Kind.TEXT, name.sizeOr(1));
      case "tinytext" -> ValueType.of(Kind.TEXT, 255);
      case "text" -> ValueType.of(Kind.TEXT, TEXT_BYTES);
      case "mediumtext", "longtext", "json" -> ValueType.of(Kind.TEXT, UNBOUNDED);
      // No value is longer than the list of them all.
      case "enum", "set" -> ValueType.of(Kind.TEXT, type.length());
      case "binary", "varbinary" -> ValueType.of(Kind.BYTES, 2L * name.sizeOr(1));
      case "tinyblob",
          "blob",
          "mediumblob",
          "longblob",
          "vector",
          "geometry",
          "point",
          "linestring",
          "polygon",
          "multipoint",
          "multilinestring",
          "multipolygon",
          "geometrycollection",
          "geomcollection" ->
          ValueType.of(Kind.BYTES, UNBOUNDED);
      case "date" -> ValueType.DATE;
      case "datetime", "timestamp" -> ValueType.timestamp(name.sizeOr(0));
      case "time" -> ValueType.of(Kind.TIME, 17);
      default -> ValueType.of(Kind.OTHER, UNBOUNDED);
    };
  }

  private static ValueType integer(int bits, TypeName name) {
    return name.unsigned() ? ValueType.unsigned(Kind.INTEGER, bits) : ValueType.signed(bits);
  }

  /** The type for a new column that takes one of Hive's. */
  static String holding(String hiveType) {
    ValueType value = HiveTypes.read(hiveType);
    return switch (value.kind()) {
      case BOOLEAN -> "tinyint(1)";
      case INTEGER, FLOAT, DOUBLE, DATE -> TypeName.of(hiveType).word();
      case DECIMAL ->
          value.scale() <= MAX_SCALE
              ? "decimal(" + value.precision() + "," + value.scale() + ")"
              : "varchar(" + value.width() + ")";
      case TIMESTAMP -> "datetime";
      case BYTES -> "longblob";
      default -> value.width() <= LONGEST_VARCHAR ? "varchar(" + value.width() + ")" : "longtext";
    };
  }
}
