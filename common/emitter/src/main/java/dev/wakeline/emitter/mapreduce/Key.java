package dev.wakeline.emitter.mapreduce;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The settings that are taken from a job's configuration. No other's value is kept. */
enum Key {
  JOB_NAME("mapreduce.job.name", "mapred.job.name"),
  USER("mapreduce.job.user.name", "user.name"),
  QUEUE("mapreduce.job.queuename", "mapred.job.queue.name"),
  REDUCES("mapreduce.job.reduces", "mapred.reduce.tasks"),
  MAP_MEMORY("mapreduce.map.memory.mb"),
  MAP_VCORES("mapreduce.map.cpu.vcores"),
  REDUCE_MEMORY("mapreduce.reduce.memory.mb"),
  REDUCE_VCORES("mapreduce.reduce.cpu.vcores"),
  WAKELINE_JOB("wakeline.job"),
  HIVE_QUERY("hive.query.id"),

  FILE_SYSTEM("fs.defaultFS", "fs.default.name"),
  WORKING_FOLDER("mapreduce.job.working.dir", "mapred.working.dir"),
  CACHE_FILES("mapreduce.job.cache.files", "mapred.cache.files"),
  STAGING_FOLDER("mapreduce.job.dir"),

  NEW_MAPPER("mapred.mapper.new-api"),
  NEW_REDUCER("mapred.reducer.new-api"),
  OLD_MAPPER_CLASS("mapred.mapper.class"),
  INPUT_FORMAT("mapreduce.job.inputformat.class"),
  OLD_INPUT_FORMAT("mapred.input.format.class"),
  OUTPUT_FORMAT("mapreduce.job.outputformat.class"),
  OLD_OUTPUT_FORMAT("mapred.output.format.class"),
  LAZY_OUTPUT_FORMAT("mapreduce.output.lazyoutputformat.outputformat", "mapred.lazy.output.format"),
  INPUT_PATHS("mapreduce.input.fileinputformat.inputdir", "mapred.input.dir"),
  MULTIPLE_INPUTS("mapreduce.input.multipleinputs.dir.formats", "mapred.input.dir.formats"),
  OUTPUT_PATH("mapreduce.output.fileoutputformat.outputdir", "mapred.output.dir"),
  NAMED_OUTPUTS("mapreduce.multipleoutputs", "mo.namedOutputs", "avro.mapreduce.multipleoutputs"),

  JDBC_URL("mapreduce.jdbc.url", "mapred.jdbc.url"),
  JDBC_INPUT_TABLE("mapreduce.jdbc.input.table.name", "mapred.jdbc.input.table.name"),
  JDBC_INPUT_QUERY("mapreduce.jdbc.input.query", "mapred.jdbc.input.query"),
  JDBC_OUTPUT_TABLE("mapreduce.jdbc.output.table.name", "mapred.jdbc.output.table.name"),
  DISTCP_TARGET("distcp.target.final.path"),
  HBASE_TABLE("hbase.mapreduce.inputtable", "hbase.mapred.outputtable"),
  HCATALOG_INPUT("mapreduce.lib.hcat.job.info"),
  HCATALOG_OUTPUT("mapreduce.lib.hcatoutput.info"),

  PIG_SCRIPT("pig.script.id"),
  PIG_FEATURES("pig.job.feature"),
  PIG_INPUTS("pig.input.dirs"),
  PIG_MAP_OUTPUTS("pig.map.output.dirs"),
  PIG_REDUCE_OUTPUTS("pig.reduce.output.dirs"),
  PIG_MAP_PLAN("pig.mapPlan"),
  PIG_REDUCE_PLAN("pig.reducePlan");

  private static final Set<String> ALLOWED =
      Stream.of(values()).flatMap(key -> key.names.stream()).collect(toSet());

  @SuppressWarnings("ImmutableEnumChecker") // Nobody changes it.
  private final List<String> names;

  Key(String... names) {
    this.names = Arrays.asList(names);
  }

  static boolean isAllowed(String name) {
    return ALLOWED.contains(name);
  }

  /** The first that is set counts. */
  List<String> names() {
    return names;
  }
}
