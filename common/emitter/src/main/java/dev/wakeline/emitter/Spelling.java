package dev.wakeline.emitter;

import dev.wakeline.events.Column;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How every source spells a definition, or two engines would make one table seem to change. */
public final class Spelling {
  /** Stands for a null or empty value in a partition's name. */
  public static final String DEFAULT_PARTITION = "__HIVE_DEFAULT_PARTITION__";

  private static final String ESCAPED = "\"#%'*/:=?\\\u007f{[]^";

  private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");

  private Spelling() {}

  public static Column column(String name, String type, @Nullable String comment) {
    return new Column(columnName(name), type, comment(comment));
  }

  /** The metastore keeps names in lower case, whatever its client sent. */
  public static String columnName(String name) {
    return Redaction.columnName(name.toLowerCase(Locale.ROOT));
  }

  /** A key or a value as it stands in a partition's name. */
  public static String escaped(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character < ' ' || ESCAPED.indexOf(character) >= 0) {
        escaped.append(String.format(Locale.ROOT, "%%%02X", (int) character));
      } else {
        escaped.append(character);
      }
    }
    return escaped.toString();
  }

  /** A key or a value of a partition's name, as it was before {@link #escaped}. */
  public static String unescaped(String text) {
    Matcher code = ESCAPE.matcher(text);
    StringBuilder plain = new StringBuilder();
    int done = 0;
    while (code.find()) {
      plain.append(text, done, code.start()).append((char) Integer.parseInt(code.group(1), 16));
      done = code.end();
    }
    return plain.append(text, done, text.length()).toString();
  }

  public static @Nullable String comment(@Nullable String comment) {
    return comment == null || comment.isEmpty() || comment.equals("from deserializer")
        ? null
        : Redaction.message(comment);
  }

  /** Takes the class of a storage handler or an input format. */
  public static String format(String storageClass) {
    switch (storageClass) {
      case "org.apache.hadoop.hive.ql.io.orc.OrcInputFormat":
        return "orc";
      case "org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat":
        return "parquet";
      case "org.apache.hadoop.hive.ql.io.avro.AvroContainerInputFormat":
        return "avro";
      case "org.apache.hadoop.hive.ql.io.RCFileInputFormat":
        return "rcfile";
      case "org.apache.hadoop.mapred.SequenceFileInputFormat":
        return "sequencefile";
      case "org.apache.hadoop.mapred.TextInputFormat":
        return "text";
      case "org.apache.iceberg.mr.hive.HiveIcebergStorageHandler":
      case "org.apache.iceberg.mr.hive.HiveIcebergInputFormat":
        return "iceberg";
      default:
        return storageClass;
    }
  }
}
