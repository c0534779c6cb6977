package dev.wakeline.collector.lineage;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Pattern;

/** The partitions src=web and src=app are two jobs' work; dt=0309 and dt=0310 are one's. */
final class PartitionKeys {
  private static final Pattern TIME_KEY =
      Pattern.compile(
          "(?i)(.*_)?(p?dt|p?ds|pt|ts|y|yr|m|mm|mon|d|dd|h|hh|hr|min|minute)"
              + "|.*(date|day|time|hour|week|month|quarter|year|period).*");
  private static final Pattern TIME_VALUE = Pattern.compile("(19|20)\\d\\d|\\d{6}");

  private PartitionKeys() {}

  /** The key=value parts of a partition's name that do not tell a time. */
  static List<String> undated(String partition) {
    return Splitter.on('/')
        .omitEmptyStrings()
        .splitToStream(partition)
        .filter(part -> !isDated(part))
        .toList();
  }

  private static boolean isDated(String part) {
    int equals = part.indexOf('=');
    return TIME_KEY.matcher(part.substring(0, Math.max(0, equals))).matches()
        || TIME_VALUE.matcher(part.substring(equals + 1)).find();
  }
}
