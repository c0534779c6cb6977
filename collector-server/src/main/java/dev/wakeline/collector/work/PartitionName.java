package dev.wakeline.collector.work;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Some or all of a partition's keys with their values. With none, it is the whole dataset. */
public record PartitionName(ImmutableMap<String, String> values) {
  public static final PartitionName ALL = new PartitionName(ImmutableMap.of());

  private static final int MAX_TYPED_LENGTH = 1000;

  /** As a source reports it: dt=2026-03-09/hr=10. */
  public static PartitionName of(String name) {
    ImmutableMap.Builder<String, String> values = ImmutableMap.builder();
    for (String part : Splitter.on('/').split(name)) {
      int equals = part.indexOf('=');
      if (equals > 0) {
        // Hive escapes the colons of a time, and people do not.
        values.put(
            Ascii.toLowerCase(part.substring(0, equals).strip()),
            part.substring(equals + 1).replace("%3A", ":"));
      }
    }
    return new PartitionName(values.buildKeepingLast());
  }

  /** Also takes SQL's spelling: dt='2026-03-09', hr=10. */
  static PartitionName typed(String text) {
    checkArgument(text.length() <= MAX_TYPED_LENGTH, "it is over %s characters.", MAX_TYPED_LENGTH);
    String name =
        text.replaceAll("\\s*(?:[,/]|\\s(?i:and)\\s)\\s*(?=\\w+\\s*=)", "/")
            .replaceAll("=\\s*(['\"]?)([^/]*)\\1", "=$2");
    PartitionName typed = of(name);
    checkArgument(
        typed.values.size() == Splitter.on('/').omitEmptyStrings().splitToList(name).size()
            && !typed.equals(ALL)
            && typed.values.values().stream()
                .noneMatch(value -> value.isEmpty() || value.contains("=")),
        "give each key once with its value, as in dt=2026-03-09 or dt=2026-03-09/hr=10.");
    return typed;
  }

  public Set<String> keys() {
    return values.keySet();
  }

  /** Whether all of the other lies within it. */
  public boolean covers(PartitionName other) {
    return other.values.entrySet().containsAll(values.entrySet());
  }

  public boolean overlaps(PartitionName other) {
    return values.entrySet().stream()
        .allMatch(
            own -> own.getValue().equals(other.values.getOrDefault(own.getKey(), own.getValue())));
  }

  /** Where they disagree, the other's value counts. */
  public PartitionName with(PartitionName other) {
    return new PartitionName(
        ImmutableMap.<String, String>builder()
            .putAll(values)
            .putAll(other.values)
            .buildKeepingLast());
  }

  public PartitionName only(Set<String> keys) {
    return new PartitionName(ImmutableMap.copyOf(Maps.filterKeys(values, keys::contains)));
  }

  public PartitionName without(Set<String> keys) {
    return only(Sets.difference(keys(), keys));
  }

  /** Null for the whole dataset. */
  public @Nullable String orNull() {
    return values.isEmpty() ? null : toString();
  }

  @Override
  public String toString() {
    return Joiner.on('/').withKeyValueSeparator('=').join(values);
  }
}
