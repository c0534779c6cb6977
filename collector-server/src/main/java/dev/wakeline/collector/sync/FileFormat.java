package dev.wakeline.collector.sync;

import com.google.common.base.Ascii;
import dev.wakeline.collector.sync.SyncPlan.Origin;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How the job is to write or read a Hive table's files. The table's own word comes first, then what
 * was asked for, and then the job last seen.
 *
 * @param compress in lower case
 */
record FileFormat(
    String type,
    String delimiter,
    String nullFormat,
    Optional<String> escape,
    String compress,
    Optional<Layout> layout) {
  static final String UNCOMPRESSED = "none";

  private static final String BACKSLASH = "\\";
  private static final List<String> ORC_CODECS = List.of("zlib", "snappy", UNCOMPRESSED);
  private static final List<String> WRITTEN_CODECS = List.of(UNCOMPRESSED, "gzip", "bzip2");
  private static final List<String> READ_CODECS =
      List.of(
          UNCOMPRESSED, "gzip", "bzip2", "hadoop-snappy", "framing-snappy", "lzo", "lzo_deflate");

  /** {@code seen} holds the options of the last job's HDFS plugin. */
  static FileFormat of(
      HiveTable table, SyncQuestion asked, Map<String, String> seen, Account account) {
    Optional<Layout> layout = table.layout();
    if (table.exists() && layout.isEmpty()) {
      account.remark(Remark.LAYOUT_UNKNOWN);
    }
    Chooser chooser = new Chooser(table.exists(), account);
    Optional<String> seenType =
        Optional.ofNullable(seen.get("fileType"))
            .map(word -> Ascii.toLowerCase(word).replace("csv", "text"));
    String type = chooser.needed("format", table.format(), asked.format(), seenType, "orc");
    if (!type.equals("orc") && !type.equals("text")) {
      throw Refusal.of("Jobs are written for text and ORC, and the table's format is: " + type);
    }
    if (layout.filter(Layout::isTransactional).isPresent()) {
      throw Refusal.of(
          "The table is transactional, so its files are not its rows. Go through an external table.");
    }
    // What a job in another format had says nothing of these files.
    Map<String, String> alike = seenType.equals(Optional.of(type)) ? seen : Map.of();
    FileFormat format =
        type.equals("orc") ? orc(asked, layout, chooser) : text(asked, layout, alike, chooser);
    layout.ifPresent(asked.isIntoHive() ? format::checkWritable : format::checkReadable);
    return format;
  }

  private static FileFormat orc(SyncQuestion asked, Optional<Layout> layout, Chooser chooser) {
    if (asked.delimiter().isPresent() || asked.nullFormat().isPresent()) {
      throw Refusal.of("The format is ORC, and only text has a delimiter or a null format.");
    }
    String compress = UNCOMPRESSED;
    // Each ORC file names its own codec, so any will do, and a reader needs none.
    if (asked.isIntoHive()) {
      Optional<String> own =
          layout.flatMap(Layout::orcCodec).map(Ascii::toLowerCase).filter(ORC_CODECS::contains);
      compress =
          chooser.optional("compress", own, codec(asked, ORC_CODECS), Optional.empty(), "zlib");
    }
    return new FileFormat(
        "orc", Layout.USUAL_DELIMITER, Layout.USUAL_NULL, Optional.empty(), compress, layout);
  }

  private static FileFormat text(
      SyncQuestion asked, Optional<Layout> layout, Map<String, String> seen, Chooser chooser) {
    if (layout.filter(known -> !known.isDelimited()).isPresent()) {
      throw Refusal.of(
          "The table's text is not plainly delimited. Its SerDe is: " + layout.get().serDe());
    }
    String delimiter =
        chooser.needed(
            "delimiter",
            layout.map(Layout::delimiter),
            asked.delimiter(),
            Optional.ofNullable(seen.get("fieldDelimiter")).filter(text -> text.length() == 1),
            Layout.USUAL_DELIMITER);
    // Hive parts a row at one byte, and the others stand in numbers and dates.
    if (!delimiter.matches("[\\p{ASCII}&&[^\\p{Alnum}\\n\\r\\\\.:+ -]]") && asked.isIntoHive()) {
      throw Refusal.of(
          "Rows cannot be written safely with the delimiter: " + Visible.of(delimiter));
    }
    // hdfswriter takes no notice of a nullFormat, so a job that has one proves nothing.
    String nullFormat =
        chooser.optional(
            "nullFormat",
            layout.map(Layout::nullFormat),
            asked.nullFormat(),
            Optional.ofNullable(seen.get("nullFormat")).filter(any -> !asked.isIntoHive()),
            Layout.USUAL_NULL);
    List<String> codecs = asked.isIntoHive() ? WRITTEN_CODECS : READ_CODECS;
    Optional<String> seenCodec =
        Optional.ofNullable(seen.get("compress")).map(Ascii::toLowerCase).filter(codecs::contains);
    if (!asked.isIntoHive() && asked.compress().isEmpty() && seen.isEmpty()) {
      chooser.account().remark(Remark.COMPRESSION_UNKNOWN);
    }
    String compress =
        chooser.optional(
            "compress", Optional.empty(), codec(asked, codecs), seenCodec, UNCOMPRESSED);
    // Without one, a new table could hold no line break and no delimiter in a value.
    Optional<String> escape =
        chooser.tableExists() ? layout.flatMap(Layout::escape) : Optional.of(BACKSLASH);
    return new FileFormat(
        "text", delimiter, Quoting.withoutVariable(nullFormat), escape, compress, layout);
  }

  private static Optional<String> codec(SyncQuestion asked, List<String> codecs) {
    if (asked.compress().filter(given -> !codecs.contains(given)).isPresent()) {
      throw Refusal.of("compress: give one of " + codecs + ".");
    }
    return asked.compress();
  }

  private void checkWritable(Layout known) {
    if (known.bucketed()) {
      throw Refusal.of("The table is bucketed, and DataX cannot write buckets.");
    }
    if (isText() && known.headerLines() + known.footerLines() > 0) {
      throw Refusal.of(
          "Hive skips a header or footer in the table's files, and DataX writes none, so rows would be lost.");
    }
    if (isText() && !known.encoding().matches("(?i)utf-?8")) {
      throw Refusal.of("DataX writes only UTF-8, and the table's encoding is: " + known.encoding());
    }
  }

  private void checkReadable(Layout known) {
    if (!isText()) {
      return;
    }
    if (known.headerLines() > 1 || known.footerLines() > 0) {
      throw Refusal.of("DataX cannot read text that has a footer, or a header of several lines.");
    }
    if (known.lastColumnTakesRest()) {
      throw Refusal.of(
          "Hive gives the rest of each line to the table's last column, and DataX would cut it at the delimiter.");
    }
    // It takes the escapes out before it looks for NULL, so \N would be the same as N.
    if (escape.filter(mark -> !mark.equals(BACKSLASH) || nullFormat.contains(mark)).isPresent()) {
      throw Refusal.of(
          "DataX reads text that has escapes only if the escape character is a backslash and the null format has none. Go through an ORC table.");
    }
  }

  boolean isText() {
    return type.equals("text");
  }

  /** Settles each setting, and puts down where it is from. */
  private record Chooser(boolean tableExists, Account account) {
    /** For what cannot be guessed of a table that exists. */
    String needed(
        String name,
        Optional<String> own,
        Optional<String> given,
        Optional<String> seen,
        String ofANewTable) {
      if (tableExists && own.isEmpty() && given.isEmpty() && seen.isEmpty()) {
        throw Refusal.of(
            "%s: no source has told the table's, and no job was seen that does. Give it, or take an inventory of the metastore."
                .formatted(name));
      }
      return optional(name, own, given, seen, ofANewTable);
    }

    String optional(
        String name,
        Optional<String> own,
        Optional<String> given,
        Optional<String> seen,
        String fallback) {
      if (own.isPresent() && given.isPresent() && !own.equals(given)) {
        throw Refusal.ofSetting(name, Visible.of(own.get()));
      }
      return own.map(value -> account.setting(name, value, Origin.TABLE))
          .or(() -> given.map(value -> account.setting(name, value, Origin.GIVEN)))
          .or(() -> seen.map(value -> account.setting(name, value, Origin.LAST_JOB)))
          .orElseGet(() -> account.setting(name, fallback, Origin.DEFAULT));
    }
  }
}
