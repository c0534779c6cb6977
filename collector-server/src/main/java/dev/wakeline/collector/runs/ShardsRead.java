package dev.wakeline.collector.runs;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How much of a logical table a run read.
 *
 * @param missing the first few of those that it did not
 */
public record ShardsRead(int read, int expected, List<Urn> missing) {
  private static final int MAX_NAMED = 10;

  /** Null if the run named no shard. */
  static @Nullable ShardsRead of(Read read, IdentityRules rules, long time) {
    Set<Urn> expected = new TreeSet<>();
    for (Urn shard : read.shards()) {
      if (expected.add(shard)) {
        expected.addAll(rules.shardsBeside(shard, time));
      }
    }
    return expected.isEmpty()
        ? null
        : new ShardsRead(
            read.shards().size(),
            expected.size(),
            Sets.difference(expected, read.shards()).stream().limit(MAX_NAMED).toList());
  }

  /** Such as "1,023 of 1,024 shards". */
  public String inWords() {
    return missing.isEmpty()
        ? String.format(Locale.ROOT, "all %,d shards", expected)
        : String.format(Locale.ROOT, "%,d of %,d shards", read, expected);
  }

  public String missingInWords() {
    int more = expected - read - missing.size();
    return missing.stream().map(Urn::label).collect(joining(", "))
        + (more > 0 ? String.format(Locale.ROOT, " and %,d more", more) : "");
  }
}
