package dev.wakeline.collector.sync;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import dev.wakeline.collector.sync.JobFile.Plugin;
import dev.wakeline.collector.sync.SyncPlan.Fate;
import dev.wakeline.collector.sync.SyncPlan.Origin;
import java.util.Optional;

/** Writes the job of mysqlreader and hdfswriter. */
final class IntoHive {
  private static final String WITH_ESCAPES =
      "SET SESSION sql_mode = REPLACE(@@sql_mode, 'NO_BACKSLASH_ESCAPES', '')";

  /** Hive passes over a file whose name begins with a dot or an underscore. */
  private static final String FILE_NAME = "[\\p{L}\\p{N}][\\p{L}\\p{N}_.-]*";

  private final Ends ends;
  private final SyncQuestion asked;
  private final Optional<SeenJob> seen;
  private final Account account;

  IntoHive(Ends ends, SyncQuestion asked, Optional<SeenJob> seen, Account account) {
    this.ends = ends;
    this.asked = asked;
    this.seen = seen;
    this.account = account;
  }

  JobFile job() {
    Plugin reader = reader();
    Plugin writer = writer();
    ArrayNode selected = reader.parameters().putArray("column");
    ArrayNode written = writer.parameters().putArray("column");
    // The files' columns go by position, so each of the table's has its entry on both sides.
    for (Match match : ends.matches()) {
      if (match.isCopied() || match.fate() == Fate.LEFT_EMPTY) {
        Selection selection = Selection.of(match, ends.format(), account);
        selected.add(selection.sql());
        written
            .addObject()
            .put("name", Quoting.withoutVariable(match.name()))
            .put("type", selection.writtenAs());
      }
      if (match.fate() == Fate.LEFT_EMPTY) {
        account.remark(Remark.FILLED_WITH_NULL, match.name());
      } else if (match.fate() == Fate.PARTITION
          && match.source() != null
          && asked.where().isEmpty()) {
        account.remark(Remark.PARTITION_FROM_PATH, match.name());
      }
    }
    if (!ends.folder().partition().isEmpty()) {
      account.remark(Remark.PARTITION_FIRST);
    }
    return new JobFile(reader, writer);
  }

  private Plugin reader() {
    Plugin reader = Plugin.ofMySql("mysqlreader");
    ObjectNode parameters = reader.parameters();
    ArrayNode connections = parameters.putArray("connection");
    for (MySqlTables.Connection connection : ends.mySql().connections()) {
      ObjectNode entry = connections.addObject();
      connection.urls().forEach(entry.putArray("jdbcUrl")::add);
      connection.tables().forEach(entry.putArray("table")::add);
      if (connection.urls().size() > 1) {
        account.remark(Remark.REPLICAS);
      }
    }
    if (ends.format().isText()) {
      parameters.putArray("session").add(WITH_ESCAPES);
    }
    asked.where().ifPresent(where -> parameters.put("where", where));
    if (asked.where().isEmpty() && seen.filter(SeenJob::choseRows).isPresent()) {
      account.remark(Remark.LAST_JOB_CHOSE_ROWS);
    }
    seen.flatMap(job -> job.option("splitPk"))
        .filter(key -> key.matches("\\w+") && isInSource(key))
        .ifPresent(
            key -> parameters.put("splitPk", account.setting("splitPk", key, Origin.LAST_JOB)));
    return reader;
  }

  private boolean isInSource(String column) {
    return ends.matches().stream()
        .anyMatch(match -> match.source() != null && match.name().equalsIgnoreCase(column));
  }

  private Plugin writer() {
    FileFormat format = ends.format();
    Plugin writer = Plugin.ofHdfs("hdfswriter", ends.folder(), ends.folder().path());
    ObjectNode parameters = writer.parameters();
    parameters.put("fileName", fileName());
    parameters.put("writeMode", asked.modeAmong(account, "nonConflict", "append", "truncate"));
    parameters.put("fileType", format.type());
    // It is demanded for ORC too, and not used.
    parameters.put("fieldDelimiter", format.delimiter());
    String codec = Ascii.toUpperCase(format.compress());
    if (!format.isText()) {
      // ORC's writer takes its codec from here, and none from hdfswriter's own option.
      parameters.withObjectProperty("hadoopConfig").put("orc.compress", codec);
    } else if (!format.compress().equals(FileFormat.UNCOMPRESSED)) {
      parameters.put("compress", codec);
    }
    return writer;
  }

  /** The write modes look only at files of the job's own name, so it keeps the last one's. */
  private String fileName() {
    String table = ends.hive().urn().name().replaceFirst("^[^.]*\\.", "");
    return seen.flatMap(job -> job.option("fileName"))
        .filter(name -> name.matches(FILE_NAME))
        .map(name -> account.setting("fileName", name, Origin.LAST_JOB))
        .orElseGet(
            () ->
                account.setting(
                    "fileName", table.matches(FILE_NAME) ? table : "part", Origin.DEFAULT));
  }
}
