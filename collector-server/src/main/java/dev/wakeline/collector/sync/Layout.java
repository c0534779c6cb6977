package dev.wakeline.collector.sync;

import com.google.common.primitives.Ints;
import dev.wakeline.events.FileLayout;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** How rows lie in a Hive table's files, with Hive's defaults for what the table leaves unsaid. */
record Layout(String format, String serDe, SortedMap<String, String> properties, boolean bucketed) {
  static final String USUAL_DELIMITER = "\u0001";
  static final String USUAL_NULL = "\\N";

  static Layout of(String format, FileLayout told) {
    return new Layout(
        format, told.getSerDe(), new TreeMap<>(told.getProperties()), told.getBucketed());
  }

  boolean isDelimited() {
    return serDe.endsWith(".LazySimpleSerDe");
  }

  boolean isTransactional() {
    return Boolean.parseBoolean(properties.get("transactional"));
  }

  boolean lastColumnTakesRest() {
    return Boolean.parseBoolean(properties.get("serialization.last.column.takes.rest"));
  }

  String delimiter() {
    return character("field.delim")
        .or(() -> character("serialization.format"))
        .orElse(USUAL_DELIMITER);
  }

  Optional<String> escape() {
    return character("escape.delim");
  }

  String nullFormat() {
    return properties.getOrDefault("serialization.null.format", USUAL_NULL);
  }

  String encoding() {
    return properties.getOrDefault("serialization.encoding", "UTF-8");
  }

  Optional<String> orcCodec() {
    return Optional.ofNullable(properties.get("orc.compress"));
  }

  int headerLines() {
    return count("skip.header.line.count");
  }

  int footerLines() {
    return count("skip.footer.line.count");
  }

  private int count(String property) {
    Integer count = Ints.tryParse(properties.getOrDefault(property, "").strip());
    return count == null ? 0 : count;
  }

  /** Hive takes a small number for the character of that code, and else the first character. */
  private Optional<String> character(String property) {
    return Optional.ofNullable(properties.get(property))
        .filter(text -> !text.isEmpty())
        .map(
            text -> {
              Integer code = Ints.tryParse(text);
              return code != null && code == code.byteValue()
                  ? Character.toString(code & 0xff)
                  : text.substring(0, 1);
            });
  }
}
