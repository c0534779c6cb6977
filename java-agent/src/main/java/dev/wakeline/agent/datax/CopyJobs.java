package dev.wakeline.agent.datax;

import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.events.CopyJob;
import dev.wakeline.events.Plugin;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells how a job between MySQL and HDFS is set up, so that the next can be compared with it. */
final class CopyJobs {
  private static final List<String> PLUGINS =
      Arrays.asList("mysqlreader", "mysqlwriter", "hdfsreader", "hdfswriter");

  /** Any other parameter may hold a secret. */
  private static final List<String> PLAIN =
      Arrays.asList(
          "fileType",
          "fileName",
          "fieldDelimiter",
          "compress",
          "nullFormat",
          "writeMode",
          "splitPk");

  private static final List<String> SQL = Arrays.asList("where", "preSql", "postSql");
  private static final String UNCHECKED = "(cannot be checked for secrets)";

  private CopyJobs() {}

  /** Null for a job with any other plugin. */
  static @Nullable CopyJob of(JsonNode configuration) {
    JsonNode reader = configuration.at("/job/content/0/reader");
    JsonNode writer = configuration.at("/job/content/0/writer");
    if (!PLUGINS.contains(Json.text(reader, "name"))
        || !PLUGINS.contains(Json.text(writer, "name"))) {
      return null;
    }
    int channels = configuration.at("/job/setting/speed/channel").asInt();
    return new CopyJob(plugin(reader), plugin(writer), channels > 0 ? channels : null);
  }

  private static Plugin plugin(JsonNode side) {
    String name = Json.text(side, "name");
    JsonNode parameters = Json.unwrapped(side.path("parameter"));
    Map<String, String> options = new TreeMap<>();
    for (String key : PLAIN) {
      // Not trimmed, since a delimiter may be a tab.
      if (parameters.path(key).isTextual()) {
        options.put(key, parameters.get(key).asText());
      }
    }
    for (String key : SQL) {
      sqlIn(parameters.path(key)).ifPresent(sql -> options.put(key, sql));
    }
    Json.list(parameters.path("connection")).stream()
        .findFirst()
        .flatMap(connection -> sqlIn(Json.unwrapped(connection).path("querySql")))
        .ifPresent(sql -> options.put("querySql", sql));
    JsonNode columns = parameters.path("column");
    return new Plugin(
        name,
        options,
        name.startsWith("mysql")
            ? selected(Json.texts(columns))
            : Json.list(columns).stream().map(CopyJobs::ofFile).collect(toList()));
  }

  private static Optional<String> sqlIn(JsonNode statements) {
    return Json.texts(statements).stream()
        .map(CopyJobs::redacted)
        .reduce((first, second) -> first + "; " + second);
  }

  /** DataX joins the entries with commas, so a call and its key may lie in two of them. */
  private static List<String> selected(List<String> entries) {
    String whole = String.join(", ", entries);
    String redacted = redacted(whole);
    return redacted.equals(whole) ? entries : Collections.singletonList(redacted);
  }

  private static String redacted(String sql) {
    return Redaction.sql(sql).text().orElse(UNCHECKED);
  }

  private static String ofFile(JsonNode column) {
    if (!column.isObject()) {
      return "*";
    }
    String place = column.hasNonNull("value") ? "constant" : Json.text(column, "index", "name");
    return place + " " + Json.text(column, "type");
  }
}
