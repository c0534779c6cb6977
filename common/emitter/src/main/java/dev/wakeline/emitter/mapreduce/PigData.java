package dev.wakeline.emitter.mapreduce;

import static java.util.stream.Collectors.toList;

import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.WriteMode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what one job of a Pig script read and wrote. The folders between a script's jobs become
 * temporary tables of the script's session, which lineage and cost pass through.
 */
final class PigData {
  private static final int MAX_PLAN_BYTES = 16 << 20;
  private static final String TEMPORARY_NAME = "/(temp-?\\d{1,10}+)/(tmp-?\\d{1,10}+)";
  private static final Pattern TEMPORARY = Pattern.compile(TEMPORARY_NAME + "$");
  private static final Pattern TEMPORARY_IN_A_PLAN = Pattern.compile(TEMPORARY_NAME);

  /** Scripts, jars and other resources that Pig ships lie there too. */
  private static final Pattern IN_A_TEMPORARY = Pattern.compile("/temp-?\\d++/");

  private static final Pattern TABLE = Pattern.compile("(\\w++\\.)?\\w++");
  private static final Pattern FILES =
      Pattern.compile(
          "(?i)/|(hdfs|viewfs|file|s?webhdfs|har|s3[an]?|gs|abfss?|wasbs?|adl|oss|cosn|obs|o3fs|ofs|maprfs|alluxio|jfs):/");

  private final JobConfiguration conf;
  private final JobCounters counters;
  private final Touched touched;

  PigData(JobConfiguration conf, JobCounters counters, Touched touched) {
    this.conf = conf;
    this.counters = counters;
    this.touched = touched;
  }

  static boolean isPig(JobConfiguration conf) {
    return conf.has(Key.PIG_SCRIPT) || conf.has(Key.PIG_MAP_PLAN);
  }

  /** Takes the job's final output records, and returns its operation. */
  String read(@Nullable Long rows) {
    if (!conf.has(Key.PIG_INPUTS)) {
      touched.partial("Pig names no paths while pig.script.info.enabled is off.");
      return "PIG";
    }
    List<String> stores =
        Stream.concat(
                touched.listed(Key.PIG_MAP_OUTPUTS).stream(),
                touched.listed(Key.PIG_REDUCE_OUTPUTS).stream())
            .limit(Touched.MAX_PATHS + 1)
            .collect(toList());
    for (int index = 0; index < stores.size(); index++) {
      String counter = "Output records in _" + index + "_";
      store(
          stores.get(index),
          stores.size() == 1
              ? rows
              : counters.sum(JobCounters.PIG_STORES, name -> name.startsWith(counter)));
    }
    touched.listed(Key.PIG_INPUTS).forEach(this::load);
    // The small side of a replicated join, a sort's sample and a merge join's index.
    for (String file : touched.sideFiles()) {
      if (temporary(file).isPresent()) {
        load(file);
      } else if (!IN_A_TEMPORARY.matcher(file).find()) {
        touched.readFiles(file);
      }
    }
    readScalars(stores);
    return conf.name(Key.PIG_FEATURES).orElse("PIG");
  }

  /** Pig makes any loader's location a path. One that reads files also sets the input paths. */
  private void load(String location) {
    Optional<ObjectName> temporary = temporary(location);
    Optional<ObjectName> named =
        temporary.isPresent() ? temporary : table(location, Key.HCATALOG_INPUT);
    if (named.isPresent()) {
      touched.read(named.get());
    } else if (FILES.matcher(location).lookingAt() && conf.has(Key.INPUT_PATHS)) {
      touched.readFiles(location);
    } else {
      touched.partial("One of its loads is of neither files nor a Hive table.");
    }
  }

  private void store(String location, @Nullable Long rows) {
    Optional<ObjectName> temporary = temporary(location);
    Optional<ObjectName> table = table(location, Key.HCATALOG_OUTPUT);
    if (temporary.isPresent()) {
      touched.wrote(temporary.get(), WriteMode.OVERWRITE, rows);
    } else if (table.isPresent()) {
      touched.wrote(table.get(), WriteMode.APPEND, rows);
    } else if (FILES.matcher(location).lookingAt() && conf.has(Key.OUTPUT_PATH)) {
      touched.wroteFiles(location, Output.newBuilder().setMode(WriteMode.OVERWRITE).setRows(rows));
    } else {
      touched.partial("One of its stores is to neither files nor a Hive table.");
    }
  }

  private static Optional<ObjectName> temporary(String location) {
    return Optional.of(TEMPORARY.matcher(location)).filter(Matcher::find).map(PigData::temporary);
  }

  private static ObjectName temporary(MatchResult folder) {
    return new ObjectName(
        ObjectType.TEMPORARY_TABLE, folder.group(1) + "." + folder.group(2), null);
  }

  /** HBase's locations are bare names too. */
  private Optional<ObjectName> table(String location, Key hcatalog) {
    return conf.has(hcatalog)
            && !conf.has(Key.HBASE_TABLE)
            && location.length() <= 500
            && TABLE.matcher(location).matches()
        ? Optional.of(
            new ObjectName(
                ObjectType.TABLE, location.contains(".") ? location : "default." + location, null))
        : Optional.empty();
  }

  /**
   * The folder of a relation that is used as a scalar is named only in the plan. That is a
   * serialized object, so its bytes are searched as text, and it is never made an object again.
   */
  private void readScalars(List<String> stores) {
    Set<ObjectName> own = new HashSet<>();
    stores.forEach(store -> temporary(store).ifPresent(own::add));
    for (Key key : Arrays.asList(Key.PIG_MAP_PLAN, Key.PIG_REDUCE_PLAN)) {
      String plan = conf.get(key).map(this::unpacked).orElse("");
      if (plan.contains("ReadScalars")) {
        for (Matcher found = TEMPORARY_IN_A_PLAN.matcher(plan); found.find(); ) {
          ObjectName folder = temporary(found);
          if (!own.contains(folder)) {
            touched.read(folder);
          }
        }
      }
    }
  }

  private String unpacked(String plan) {
    try (InputStream bytes =
        new InflaterInputStream(new ByteArrayInputStream(Base64.getMimeDecoder().decode(plan)))) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      byte[] buffer = new byte[8192];
      while (text.size() <= MAX_PLAN_BYTES) {
        int count = bytes.read(buffer);
        if (count < 0) {
          return new String(text.toByteArray(), StandardCharsets.ISO_8859_1);
        }
        text.write(buffer, 0, count);
      }
    } catch (IOException | IllegalArgumentException e) {
      // It is told below, like a plan that is too large.
    }
    touched.partial("Whether it uses a relation as a scalar is not known.");
    return "";
  }
}
