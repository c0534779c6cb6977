package dev.wakeline.sql.resolve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A type as Hive spells it, taken apart only when a statement reaches inside it. */
record DataType(String spelling) {
  static final DataType UNKNOWN = new DataType("?");
  static final DataType STRING = new DataType("string");
  private static final int LONGEST_INFERRED = 10_000;
  private static final Pattern PRIMITIVE =
      Pattern.compile(
          "(tiny|small|big)?int|boolean|float|double|string|binary|date|timestamp"
              + "|(decimal|char|varchar)(\\(.*\\))?");

  static DataType parse(String spelling) {
    return new DataType(spelling.strip().toLowerCase(Locale.ROOT));
  }

  /** Such as {@code of("array", "int")}. */
  static DataType of(String kind, String... parts) {
    String inner = String.join(",", parts);
    return inner.length() > LONGEST_INFERRED ? UNKNOWN : new DataType(kind + "<" + inner + ">");
  }

  boolean is(String kind) {
    return spelling.startsWith(kind + "<") && spelling.endsWith(">");
  }

  boolean isPrimitive() {
    return PRIMITIVE.matcher(spelling).matches();
  }

  /** What a subscript gives: an array's element or a map's value. */
  DataType element() {
    List<String> parts = is("array") || is("map") ? parts() : List.of();
    return parts.isEmpty() ? UNKNOWN : parse(parts.get(parts.size() - 1));
  }

  DataType key() {
    return is("map") ? parse(parts().get(0)) : UNKNOWN;
  }

  /** A struct's fields in their order, or none if this is not known to be a struct. */
  Map<String, DataType> fields() {
    Map<String, DataType> fields = new LinkedHashMap<>();
    for (String part : is("struct") ? parts() : List.<String>of()) {
      int colon =
          part.indexOf(
              ':', part.strip().startsWith("`") ? part.indexOf('`', part.indexOf('`') + 1) : 0);
      if (colon < 0) {
        return Map.of();
      }
      fields.put(
          part.substring(0, colon).strip().replace("`", ""), parse(part.substring(colon + 1)));
    }
    return fields;
  }

  /** Gives nothing if the type is known to have no such field. */
  Optional<DataType> field(String name) {
    if (is("array")) {
      // Hive takes the field of each element.
      DataType element = element();
      return element.is("array")
          ? Optional.empty()
          : element.field(name).map(field -> of("array", field.spelling));
    }
    Map<String, DataType> fields = fields();
    if (fields.isEmpty()) {
      return isPrimitive() || is("map") ? Optional.empty() : Optional.of(UNKNOWN);
    }
    return Optional.ofNullable(fields.get(name));
  }

  private List<String> parts() {
    List<String> parts = new ArrayList<>();
    int start = spelling.indexOf('<') + 1;
    int nesting = 0;
    for (int i = start; i < spelling.length() - 1; i++) {
      char c = spelling.charAt(i);
      nesting += c == '<' || c == '(' ? 1 : c == '>' || c == ')' ? -1 : 0;
      if (c == ',' && nesting == 0) {
        parts.add(spelling.substring(start, i));
        start = i + 1;
      }
    }
    parts.add(spelling.substring(start, spelling.length() - 1));
    return parts;
  }
}
