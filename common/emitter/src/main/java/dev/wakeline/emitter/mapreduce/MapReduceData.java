package dev.wakeline.emitter.mapreduce;

import dev.wakeline.emitter.JdbcUrls;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.WriteMode;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from its formats what a job of either MapReduce API read and wrote. */
final class MapReduceData {
  private static final int MAX_QUERY_CHARS = 1 << 20;
  private static final String OOZIE_LAUNCHER = "org.apache.oozie.action.hadoop.LauncherMapper";
  private static final String HADOOP = "org\\.apache\\.hadoop\\.";

  /** Formats that are known to read the input paths, or to write the output path. */
  private static final Pattern OF_FILES =
      Pattern.compile(
          HADOOP
              + "(mapred(\\.lib)?|mapreduce\\.lib\\.(in|out)put|streaming(\\.mapreduce)?)\\.\\w++"
              + "|org\\.apache\\.(parquet|orc|avro)\\..++"
              + "|.*\\.sqoop\\.mapreduce\\.(ExportInput|RawKeyTextOutput|Avro(In|Out)put)Format");

  /** Formats that are known not to, whatever paths the configuration holds. */
  private static final Pattern OF_NO_FILES =
      Pattern.compile(".*\\.(hbase|hcatalog|elasticsearch|cassandra|join)\\..++");

  private static final Pattern OF_A_DATABASE =
      Pattern.compile(
          HADOOP
              + "mapred(uce)?\\.lib\\.db\\.\\w++"
              + "|.*\\.sqoop\\.mapreduce\\.(db\\.\\w++|(Export(Batch)?|Update)OutputFormat)");
  private static final Pattern FILE_FORMAT = Pattern.compile("Parquet|Orc|Avro|Sequence|Text");

  private final JobConfiguration conf;
  private final JobCounters counters;
  private final Touched touched;

  MapReduceData(JobConfiguration conf, JobCounters counters, Touched touched) {
    this.conf = conf;
    this.counters = counters;
    this.touched = touched;
  }

  /** Takes the job's final output records, and returns its operation. */
  String read(@Nullable Long rows) {
    boolean newMapper = isOn(Key.NEW_MAPPER, Key.INPUT_FORMAT);
    if (!newMapper && conf.get(Key.OLD_MAPPER_CLASS).filter(OOZIE_LAUNCHER::equals).isPresent()) {
      return "LAUNCHER";
    }
    String input = format(newMapper ? Key.INPUT_FORMAT : Key.OLD_INPUT_FORMAT, "Input");
    if (input.startsWith("org.apache.hadoop.tools.mapred.")) {
      readDistCp();
      return "DISTCP";
    }
    readInput(input);
    touched.sideFiles().forEach(touched::readFiles);
    boolean mapOnly = conf.isMapOnly();
    boolean newWriter =
        mapOnly
            ? isOn(Key.NEW_MAPPER, Key.OUTPUT_FORMAT)
            : isOn(Key.NEW_REDUCER, Key.OUTPUT_FORMAT);
    readOutput(format(newWriter ? Key.OUTPUT_FORMAT : Key.OLD_OUTPUT_FORMAT, "Output"), rows);
    return mapOnly ? "MAP_ONLY" : "MAP_REDUCE";
  }

  private boolean isOn(Key newApi, Key itsFormat) {
    return conf.get(newApi).map(Boolean::parseBoolean).orElse(conf.has(itsFormat));
  }

  private String format(Key key, String side) {
    return conf.name(key).orElse("org.apache.hadoop.mapred.Text" + side + "Format");
  }

  /** Its output path is its log's, and its records are lines of that. */
  private void readDistCp() {
    touched.partial("DistCp does not keep its sources in the job's configuration.");
    conf.get(Key.DISTCP_TARGET)
        .ifPresent(
            target -> touched.wroteFiles(target, Output.newBuilder().setMode(WriteMode.APPEND)));
  }

  private void readInput(String format) {
    if (OF_A_DATABASE.matcher(format).matches()) {
      readDatabase(format);
    } else if (format.endsWith(".DelegatingInputFormat") && conf.has(Key.MULTIPLE_INPUTS)) {
      for (String mapping : touched.listed(Key.MULTIPLE_INPUTS)) {
        int end = mapping.lastIndexOf(';');
        readFiles(
            JobSettings.name(mapping.substring(end + 1)),
            end < 0
                ? Collections.emptyList()
                : Collections.singletonList(mapping.substring(0, end)));
      }
    } else {
      readFiles(format, touched.listed(Key.INPUT_PATHS));
    }
  }

  private void readFiles(String format, List<String> patterns) {
    if (patterns.isEmpty() || OF_NO_FILES.matcher(format).matches()) {
      unknown("reads", format);
      return;
    }
    patterns.forEach(touched::readFiles);
    if (!OF_FILES.matcher(format).matches()
        && counters.valueOf(JobCounters.FILE_INPUT, "BYTES_READ") == 0) {
      touched.partial("Whether " + format + " reads the job's input paths is not known.");
    }
  }

  private void readDatabase(String format) {
    Optional<ObjectName> source =
        conf.has(Key.JDBC_INPUT_QUERY)
            ? conf.get(Key.JDBC_INPUT_QUERY)
                .filter(query -> query.length() <= MAX_QUERY_CHARS)
                // Each of Sqoop's tasks puts its own range there.
                .flatMap(query -> Redaction.sql(query.replace("$CONDITIONS", "(1 = 1)")).text())
                .flatMap(query -> inDatabase(ObjectType.JDBC_QUERY, query))
            : table(Key.JDBC_INPUT_TABLE);
    if (source.isPresent()) {
      touched.read(source.get());
    } else {
      unknown("reads", format);
    }
  }

  private void readOutput(String given, @Nullable Long rows) {
    boolean lazy = given.endsWith(".LazyOutputFormat");
    String format = lazy ? conf.name(Key.LAZY_OUTPUT_FORMAT).orElse(given) : given;
    Optional<String> path = conf.get(Key.OUTPUT_PATH);
    if (OF_A_DATABASE.matcher(format).matches()) {
      WriteMode mode = format.endsWith("UpdateOutputFormat") ? WriteMode.UPDATE : WriteMode.APPEND;
      Optional<ObjectName> table = table(Key.JDBC_OUTPUT_TABLE);
      if (table.isPresent()) {
        touched.wrote(table.get(), mode, rows);
      } else {
        unknown("writes", format);
      }
    } else if (format.endsWith(".NullOutputFormat")) {
      touched.partial("It has no output format, and what its own code wrote is not known.");
    } else if (!path.isPresent() || OF_NO_FILES.matcher(format).matches()) {
      unknown("writes", format);
    } else if (path.get().contains("/_sqoop/")) {
      touched.partial("Where Sqoop moved the files that it appended is not known.");
    } else {
      // What goes through MultipleOutputs is not counted. With no named outputs, it shows only in
      // bytes that the format did not write.
      Long bytes = counters.find(JobCounters.FILE_OUTPUT, "BYTES_WRITTEN");
      boolean bypassed =
          rows != null && rows == 0 && counters.storageWritten() > (bytes == null ? 0 : bytes);
      boolean counted = !lazy && !conf.has(Key.NAMED_OUTPUTS) && !bypassed;
      writeFiles(format, path.get(), counted ? rows : null, counted ? bytes : null);
    }
  }

  /** A file format refuses a folder that exists, so all that is in it is this job's. */
  private void writeFiles(String format, String path, @Nullable Long rows, @Nullable Long bytes) {
    if (!OF_FILES.matcher(format).matches()
        && counters.valueOf(JobCounters.FILE_OUTPUT, "BYTES_WRITTEN") == 0) {
      touched.partial("Whether " + format + " writes the job's output path is not known.");
    }
    Matcher kind = FILE_FORMAT.matcher(format);
    touched.wroteFiles(
        path,
        Output.newBuilder()
            .setMode(WriteMode.OVERWRITE)
            .setRows(rows)
            .setByteCount(bytes)
            .setFormat(
                OF_FILES.matcher(format).matches() && kind.find()
                    ? kind.group().toLowerCase(Locale.ROOT)
                    : null));
  }

  /** DBInputFormat also takes a join or a subquery for a table. */
  private Optional<ObjectName> table(Key key) {
    return conf.name(key)
        .filter(name -> name.chars().noneMatch(letter -> " \t\n(),".indexOf(letter) >= 0))
        .flatMap(name -> inDatabase(ObjectType.JDBC_TABLE, name));
  }

  private Optional<ObjectName> inDatabase(ObjectType type, String name) {
    return conf.get(Key.JDBC_URL)
        .filter(url -> url.startsWith("jdbc:") && !url.contains("${") && url.length() <= 4_000)
        .map(url -> new ObjectName(type, name, JdbcUrls.address(url)));
  }

  private void unknown(String verb, String format) {
    touched.partial("What it " + verb + " through " + format + " is not known.");
  }
}
