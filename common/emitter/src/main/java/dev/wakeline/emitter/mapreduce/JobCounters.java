package dev.wakeline.emitter.mapreduce;

import dev.wakeline.events.Consumption;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Those of a job's counters that are reported, or their sum over some attempts. */
public final class JobCounters {
  private static final String HADOOP = "org.apache.hadoop.mapreduce.";
  static final String JOB = HADOOP + "JobCounter";
  static final String FILE_INPUT = HADOOP + "lib.input.FileInputFormatCounter";
  static final String FILE_OUTPUT = HADOOP + "lib.output.FileOutputFormatCounter";
  static final String PIG_STORES = "MultiStoreCounters";
  private static final String TASK = HADOOP + "TaskCounter";
  private static final String FILE_SYSTEMS = HADOOP + "FileSystemCounter";
  private static final List<String> GROUPS =
      Arrays.asList(JOB, TASK, FILE_SYSTEMS, FILE_INPUT, FILE_OUTPUT, PIG_STORES);
  private static final String DISK = "FILE";
  private static final int MAX_NAMES = 1_000;
  private static final int MAX_NAME_CHARS = 256;

  private final Map<String, Map<String, Long>> groups = new HashMap<>();

  public void add(JobCounters other) {
    other.groups.forEach(
        (group, values) -> values.forEach((name, value) -> add(group, name, value)));
  }

  /** Passes over a counter of a group that is not reported. */
  public void add(String group, String name, long value) {
    if (!GROUPS.contains(group)) {
      return;
    }
    Map<String, Long> values = groups.computeIfAbsent(group, none -> new HashMap<>());
    if (values.containsKey(name)
        || (values.size() < MAX_NAMES && name.length() <= MAX_NAME_CHARS)) {
      values.merge(name, value, Long::sum);
    }
  }

  @Nullable Long find(String group, String name) {
    return groups.getOrDefault(group, Collections.emptyMap()).get(name);
  }

  long valueOf(String group, String name) {
    return Optional.ofNullable(find(group, name)).orElse(0L);
  }

  /** Null if the group has no such counter. */
  @Nullable Long sum(String group, Predicate<String> names) {
    return groups.getOrDefault(group, Collections.emptyMap()).entrySet().stream()
        .filter(counter -> names.test(counter.getKey()))
        .map(Map.Entry::getValue)
        .reduce(Long::sum)
        .orElse(null);
  }

  /** Empty if no attempt lived to count anything. */
  public Optional<Consumption> consumption(boolean mapOnly) {
    if (!groups.containsKey(TASK)) {
      return Optional.empty();
    }
    return Optional.of(
        Consumption.newBuilder()
            .setCpuMillis(find(TASK, "CPU_MILLISECONDS"))
            .setMemoryBytes(find(TASK, "PHYSICAL_MEMORY_BYTES"))
            .setStorageReadBytes(storage("_BYTES_READ"))
            .setStorageWrittenBytes(storage("_BYTES_WRITTEN"))
            .setDiskReadBytes(find(FILE_SYSTEMS, DISK + "_BYTES_READ"))
            .setDiskWrittenBytes(find(FILE_SYSTEMS, DISK + "_BYTES_WRITTEN"))
            .setSpilledRecords(find(TASK, "SPILLED_RECORDS"))
            .setInputRecords(find(TASK, "MAP_INPUT_RECORDS"))
            .setOutputRecords(find(TASK, mapOnly ? "MAP_OUTPUT_RECORDS" : "REDUCE_OUTPUT_RECORDS"))
            .build());
  }

  long storageWritten() {
    return Optional.ofNullable(storage("_BYTES_WRITTEN")).orElse(0L);
  }

  private @Nullable Long storage(String suffix) {
    return sum(FILE_SYSTEMS, name -> name.endsWith(suffix) && !name.equals(DISK + suffix));
  }
}
