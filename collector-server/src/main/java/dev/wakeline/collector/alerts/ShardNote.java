package dev.wakeline.collector.alerts;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Risk;
import java.util.List;
import java.util.Locale;

/**
 * What an alert on a logical table says of its shards.
 *
 * @param lag whether it tells of shards that a change has not reached, and not of the change
 */
record ShardNote(boolean lag, String text) {
  private static final int MAX_NAMED = 5;

  static ShardNote first(Urn shard, int shards) {
    return new ShardNote(
        /* lag= */ false,
        String.format(Locale.ROOT, "seen on %s, one of %,d shards", shard.label(), shards));
  }

  static ShardNote lagging(List<Urn> lagging, int shards) {
    return new ShardNote(
        /* lag= */ true,
        String.format(
            Locale.ROOT,
            "not seen on %,d of %,d shards after %d minutes: %s%s",
            lagging.size(),
            shards,
            Rollouts.PATIENCE.toMinutes(),
            lagging.stream().limit(MAX_NAMED).map(Urn::label).collect(joining(", ")),
            lagging.size() > MAX_NAMED ? ", …" : ""));
  }

  /** Shards that disagree can break a job even if the change itself is safe. */
  AlertView.Line line() {
    return new AlertView.Line("shards", null, null, null, lag ? Risk.DANGEROUS : Risk.SAFE, text);
  }
}
