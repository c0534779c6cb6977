package dev.wakeline.inventory.files.footers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wakeline.events.Column;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a file says of itself, at its start or its end.
 *
 * @param format as in a table's definition; null if it cannot be told
 * @param columns none if the format has no schema, or it cannot be read
 */
public record Footer(@Nullable String format, OptionalLong rows, Supplier<List<Column>> columns) {
  public static final String ORC = "orc";
  public static final String PARQUET = "parquet";

  static final int MAX_BYTES = 32 << 20;
  static final int MAX_SCHEMA_BYTES = 2 << 20;
  static final int MAX_DEPTH = 100;

  private static final int HEAD_BYTES = 512;
  private static final Pattern TEXT_ENDING =
      Pattern.compile(".*\\.(csv|json)(\\.(gz|bz2|deflate|snappy|lz4|zst))?");

  /** Goes by the first bytes, since Hive's files have no extension. The file must not be empty. */
  public static Footer read(String name, Contents file) throws IOException, BadFooter {
    String head = new String(file.read(0, (int) Math.min(HEAD_BYTES, file.length())), ISO_8859_1);
    boolean binary = head.indexOf(0) >= 0;
    try {
      if (head.startsWith("ORC")) {
        return OrcFooter.read(file);
      } else if (head.startsWith("PAR1")) {
        return ParquetFooter.read(file);
      }
    } catch (BadFooter bad) {
      // A line of text may start with the same letters.
      if (binary || !head.contains("\n")) {
        throw bad;
      }
    }
    if (head.startsWith("Obj\1")) {
      return AvroHeader.read(file);
    } else if (binary && head.startsWith("PARE")) {
      throw new BadFooter("has an encrypted footer");
    }
    return new Footer(plainFormat(name, head, binary), OptionalLong.empty(), List::of);
  }

  private static @Nullable String plainFormat(String name, String head, boolean binary) {
    Matcher ending = TEXT_ENDING.matcher(name.toLowerCase(Locale.ROOT));
    if (head.startsWith("RCF\1")) {
      return "rcfile";
    } else if (head.startsWith("SEQ\6")) {
      return head.contains(".RCFile$") ? "rcfile" : "sequencefile";
    } else if (ending.matches()) {
      return ending.group(1);
    }
    return binary ? null : "text";
  }
}
