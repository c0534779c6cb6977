package dev.wakeline.collector.sync;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.collector.store.Json;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** The frame of a DataX job file. */
public final class JobFile {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

  /** A reader or a writer. */
  record Plugin(String name, ObjectNode parameters) {
    static Plugin ofMySql(String name) {
      ObjectNode parameters = Json.MAPPER.createObjectNode();
      parameters.put("username", "${mysql_user}").put("password", "${mysql_password}");
      return new Plugin(name, parameters);
    }

    static Plugin ofHdfs(String name, Folder folder, String path) {
      ObjectNode parameters = Json.MAPPER.createObjectNode();
      parameters.put("defaultFS", folder.fileSystem());
      folder
          .hadoopConfig()
          .forEach((key, value) -> parameters.withObjectProperty("hadoopConfig").put(key, value));
      parameters.put("path", path);
      return new Plugin(name, parameters);
    }
  }

  private final Plugin reader;
  private final Plugin writer;

  JobFile(Plugin reader, Plugin writer) {
    this.reader = reader;
    this.writer = writer;
  }

  Plugin reader() {
    return reader;
  }

  Plugin writer() {
    return writer;
  }

  /** DataX passes over the warnings and notes, which are there for whoever has only the file. */
  JsonNode toJson(int channels, List<SyncPlan.Note> notes) {
    ObjectNode file = Json.MAPPER.createObjectNode();
    ObjectNode job = file.putObject("job");
    ObjectNode setting = job.putObject("setting");
    setting.putObject("speed").put("channel", channels);
    // Without a limit, DataX skips the records that it cannot write, and succeeds.
    setting.putObject("errorLimit").put("record", 0);
    ObjectNode content = job.putArray("content").addObject();
    content.putObject("reader").put("name", reader.name).set("parameter", reader.parameters);
    content.putObject("writer").put("name", writer.name).set("parameter", writer.parameters);
    for (SyncPlan.Note note : notes) {
      String subjects = note.subjects().isEmpty() ? "" : " " + note.subjects();
      // Not even here may a name be taken for a variable.
      file.withArrayProperty(note.warning() ? "warnings" : "notes")
          .add((note.text() + subjects).replace('$', '＄'));
    }
    return file;
  }

  static List<String> variablesIn(JsonNode file) {
    return VARIABLE
        .matcher(file.toString())
        .results()
        .map(found -> found.group(1))
        .distinct()
        .toList();
  }

  /** With one entry on each line, so that two files compare well. */
  public static String print(JsonNode file) {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    DefaultPrettyPrinter printer =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withArrayIndenter(lines)
            .withObjectIndenter(lines);
    try {
      return Json.MAPPER.writer(printer).writeValueAsString(file) + "\n";
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
