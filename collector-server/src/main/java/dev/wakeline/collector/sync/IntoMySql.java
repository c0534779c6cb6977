package dev.wakeline.collector.sync;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.collector.identity.Definition.Field;
import dev.wakeline.collector.sync.JobFile.Plugin;
import dev.wakeline.collector.sync.SyncPlan.Fate;
import dev.wakeline.collector.sync.ValueType.Kind;
import java.util.List;

/** Writes the job of hdfsreader and mysqlwriter. */
final class IntoMySql {
  /** Else MySQL cuts what does not fit, and only warns. */
  private static final String STRICT =
      "SET SESSION sql_mode = CONCAT_WS(',', NULLIF(@@sql_mode, ''), 'STRICT_ALL_TABLES')";

  /** What Hive reads: not _SUCCESS, nor the staging folder of a query. */
  private static final String VISIBLE_FILES = "/[^._]*";

  /** The number that DataX's CSV reader has for this mode. */
  private static final int BACKSLASH_ESCAPES = 2;

  private final Ends ends;
  private final SyncQuestion asked;
  private final Account account;

  IntoMySql(Ends ends, SyncQuestion asked, Account account) {
    this.ends = ends;
    this.asked = asked;
    this.account = account;
  }

  JobFile job() {
    if (asked.where().isPresent()) {
      throw Refusal.of("where: DataX reads Hive's files whole. Choose rows by partition.");
    }
    Plugin reader = reader();
    Plugin writer = writer();
    ArrayNode read = reader.parameters().putArray("column");
    ArrayNode written = writer.parameters().putArray("column");
    List<String> names = ends.hive().columns().stream().map(Field::name).toList();
    for (Match match : ends.matches()) {
      if (match.isCopied()) {
        ObjectNode entry = read.addObject();
        String ofPartition = ends.folder().partition().get(match.name());
        if (ofPartition == null) {
          entry.put("index", names.indexOf(match.name()));
        } else {
          entry.put("value", ofPartition);
        }
        describe(entry, match);
        written.add(Quoting.name(match.name()));
      } else if (match.fate() == Fate.LEFT_EMPTY) {
        account.remark(Remark.LEFT_TO_DEFAULT, match.name());
      }
    }
    return new JobFile(reader, writer);
  }

  private void describe(ObjectNode entry, Match match) {
    ValueType from = HiveTypes.read(match.sourceType());
    ValueType to = MySqlTypes.read(match.targetType());
    if (!canCopy(from, to, match)) {
      throw Refusal.ofColumn(match.name(), match.sourceType(), match.targetType());
    }
    judge(match, from, to);
    if (to.isDated() || to.kind() == Kind.TIME) {
      // With a format of its own it is read in the zone that it is written in, and not in GMT+8.
      entry.put("type", "date").put("format", pattern(from.isDated() ? from.kind() : to.kind()));
      return;
    }
    // In text files DataX itself leaves NULL numbers empty, which only a string survives.
    boolean typed = !ends.format().isText();
    entry.put(
        "type",
        switch (from.kind()) {
          case BOOLEAN -> "boolean";
          case INTEGER -> typed ? "long" : "string";
          case FLOAT, DOUBLE -> typed ? "double" : "string";
          default -> "string";
        });
  }

  /** hdfsreader garbles bytes, and mysqlwriter takes any bits for a boolean. */
  private static boolean canCopy(ValueType from, ValueType to, Match match) {
    if (to.kind() == Kind.BITS) {
      return from.kind() == Kind.BOOLEAN && to.fits(from);
    }
    return switch (from.kind()) {
      case NESTED, BYTES, OTHER -> false;
      case BOOLEAN -> to.kind() == Kind.TEXT || match.targetType().startsWith("tinyint");
      default -> true;
    };
  }

  private void judge(Match match, ValueType from, ValueType to) {
    String name = match.name();
    if (to.kind() == Kind.TIME) {
      account.remarkOn(name, Remark.TIME_OF_DAY);
    }
    if ((to.kind() == Kind.TIMESTAMP || to.kind() == Kind.TIME) && from.kind() != Kind.DATE) {
      account.remarkOn(name, Remark.WHOLE_SECONDS);
    } else if (!from.fits(to)) {
      account.remarkOn(name, Remark.MAY_NOT_FIT_MYSQL);
    }
    if (to.kind() == Kind.BITS) {
      account.remarkOn(name, Remark.NULL_FAILS);
    }
    if (to.kind() == Kind.BYTES) {
      account.remarkOn(name, Remark.BYTES_OF_TEXT);
    }
    if (match.targetType().startsWith("timestamp")) {
      account.remarkOn(name, Remark.SERVER_ZONE);
    }
  }

  private static String pattern(Kind kind) {
    return switch (kind) {
      case DATE -> "yyyy-MM-dd";
      case TIME -> "HH:mm:ss";
      default -> "yyyy-MM-dd HH:mm:ss";
    };
  }

  private Plugin reader() {
    FileFormat format = ends.format();
    Plugin reader =
        Plugin.ofHdfs("hdfsreader", ends.folder(), ends.folder().path() + VISIBLE_FILES);
    ObjectNode parameters = reader.parameters();
    if (!format.isText()) {
      parameters.put("fileType", "orc");
      return reader;
    }
    // As "text" it would strip quotes and spaces, and only "csv" can be told not to.
    parameters.put("fileType", "csv");
    parameters
        .putObject("csvReaderConfig")
        .put("useTextQualifier", false)
        .put("trimWhitespace", false)
        .put("skipEmptyRecords", false)
        .put("safetySwitch", false);
    if (format.escape().isPresent()) {
      parameters.withObjectProperty("csvReaderConfig").put("escapeMode", BACKSLASH_ESCAPES);
    }
    parameters.put("fieldDelimiter", format.delimiter());
    parameters.put("nullFormat", format.nullFormat());
    parameters.put(
        "encoding", Quoting.withoutVariable(format.layout().map(Layout::encoding).orElse("UTF-8")));
    if (format.layout().filter(layout -> layout.headerLines() == 1).isPresent()) {
      parameters.put("skipHeader", true);
    }
    if (!format.compress().equals(FileFormat.UNCOMPRESSED)) {
      parameters.put("compress", format.compress());
    }
    return reader;
  }

  private Plugin writer() {
    if (ends.mySql().sharded()) {
      throw Refusal.of(
          "The target is sharded, and DataX cannot tell which shard a row belongs in.");
    }
    Plugin writer = Plugin.ofMySql("mysqlwriter");
    ObjectNode parameters = writer.parameters();
    MySqlTables.Connection connection = ends.mySql().connections().get(0);
    // Its other addresses may be replicas.
    ObjectNode entry = parameters.putArray("connection").addObject();
    entry.put("jdbcUrl", connection.urls().get(0));
    connection.tables().forEach(entry.putArray("table")::add);
    parameters.putArray("session").add(STRICT);
    parameters.put("writeMode", asked.modeAmong(account, "insert", "update", "replace"));
    return writer;
  }
}
