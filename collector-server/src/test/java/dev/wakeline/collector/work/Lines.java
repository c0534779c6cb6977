package dev.wakeline.collector.work;

import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.runs.Fate;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.WriteMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs, one a line, such as "b1: dwd[dt=8] = ods[dt=8] dim". The sign is = for an overwrite, + for
 * an append and ~ for an update. [?] is unnamed partitions. The id's letters are its job, and a !
 * after it is a failure, and a ? a run that sent no end.
 */
public final class Lines {
  private static final Pattern LINE =
      Pattern.compile("(([a-z]+)\\d*)([!?]?): (?:(\\S+) )?([=+~])(.*)");

  private Lines() {}

  public static DatasetId dataset(String name) {
    return new DatasetId(Keys.of(name));
  }

  /** Parted by semicolons. Each takes a minute, and begins a minute after the one before. */
  public static List<Work> works(String lines) {
    List<Work> works = new ArrayList<>();
    for (String line : Splitter.on(';').trimResults().split(lines)) {
      works.add(work(line, works.size() * 120_000L, 60_000));
    }
    return works;
  }

  public static Work work(String line, long start, long millis) {
    Matcher parts = LINE.matcher(line);
    assertThat(parts.matches()).as(line).isTrue();
    List<Work.Use> reads =
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(parts.group(6))
            .map(
                read ->
                    new Work.Use(
                        datasetIn(read), read.contains("[") ? sliceIn(read) : Slice.UNNAMED, false))
            .toList();
    WriteMode mode =
        Map.of("=", WriteMode.OVERWRITE, "+", WriteMode.APPEND, "~", WriteMode.UPDATE)
            .get(parts.group(5));
    Set<DatasetId> sources = reads.stream().map(Work.Use::dataset).collect(toSet());
    return new Work(
        parts.group(1),
        new Work.Origin(parts.group(2), null, "etl", "default", parts.group(1)),
        new Fate(
            parts.group(3).isEmpty() ? RunStatus.SUCCEEDED : RunStatus.FAILED,
            false,
            parts.group(3).equals("?"),
            start + millis,
            null),
        start,
        start + millis,
        false,
        reads,
        Stream.ofNullable(parts.group(4)).map(target -> put(target, mode, sources)).toList());
  }

  private static Work.Put put(String target, WriteMode mode, Set<DatasetId> sources) {
    Slice slice = target.contains("[") ? sliceIn(target) : Slice.WHOLE;
    PartitionName fixed = slice.named().size() == 1 ? slice.bounds().get(0) : PartitionName.ALL;
    return new Work.Put(
        datasetIn(target),
        slice,
        mode,
        fixed,
        false,
        !target.startsWith("mysql"),
        sources,
        Work.Count.UNKNOWN);
  }

  private static DatasetId datasetIn(String text) {
    return dataset(text.replaceAll("\\[.*", ""));
  }

  private static Slice sliceIn(String text) {
    return slice(text.substring(text.indexOf('[') + 1, text.length() - 1));
  }

  /** Such as "dt=8,dt=9", "*" for the whole, and "dt=8?" for unnamed ones within that. */
  public static Slice slice(String text) {
    Map<Boolean, List<PartitionName>> names =
        Splitter.on(',')
            .omitEmptyStrings()
            .splitToStream(text)
            .collect(
                Collectors.partitioningBy(
                    name -> name.endsWith("?"),
                    mapping(name -> PartitionName.of(name.replace("?", "")), toList())));
    return new Slice(
        ImmutableSet.copyOf(names.get(false)), Iterables.getOnlyElement(names.get(true), null));
  }
}
