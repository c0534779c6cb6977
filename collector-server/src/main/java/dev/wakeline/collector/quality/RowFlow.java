package dev.wakeline.collector.quality;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.lineage.Direction;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.collector.runs.RunKey;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.work.Works;
import dev.wakeline.events.WriteMode;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a step does to whole rows, which column lineage does not record. */
final class RowFlow {
  // A word in a literal or a comment matches too, which only adds a doubt.
  private static final Pattern SAMPLES = Pattern.compile("(?i)\\b(limit|tablesample)\\b");
  private static final Pattern MERGES = Pattern.compile("(?i)\\b(distinct|intersect|except)\\b");
  private static final Pattern MULTIPLIES =
      Pattern.compile("(?i)\\b(lateral|unnest|(pos)?explode(_outer)?|inline|stack|unpivot)\\b");

  private final boolean down;
  private final boolean unique;
  private final Sql sql;
  private final Works works;

  RowFlow(Direction direction, Demand.Kind rule, Sql sql, Clock clock) {
    this.down = direction == Direction.DOWN;
    this.unique = rule == Demand.Kind.UNIQUE;
    this.sql = sql;
    this.works = new Works(sql, clock);
  }

  List<String> doubtsOn(Dataset source, Dataset target, @Nullable String runId) {
    String statement =
        Optional.ofNullable(runId)
            .flatMap(id -> new ResolvedRuns(sql).find(RunKey.of(id)))
            .flatMap(run -> run.reported().facts().getStatement())
            .orElse("");
    List<String> doubts = new ArrayList<>();
    if (!down
        && (SAMPLES.matcher(statement).find() || (unique && MERGES.matcher(statement).find()))) {
      doubts.add("filtered");
    }
    if (unique && down && MULTIPLIES.matcher(statement).find()) {
      doubts.add("multiplied");
    }
    if (unique && down && runId != null && appends(runId, target)) {
      doubts.add("appended");
    }
    if (unique && !keysOf(down ? target : source).containsAll(keysOf(down ? source : target))) {
      doubts.add("partitioned differently");
    }
    return doubts;
  }

  private boolean appends(String runId, Dataset target) {
    return works.find(runId).stream()
        .flatMap(run -> run.writesTo(target.id()))
        .anyMatch(put -> put.mode() == WriteMode.APPEND && !put.refill());
  }

  private List<String> keysOf(Dataset table) {
    return new Definitions(sql).of(table).map(Sizes::partitionKeys).orElse(List.of());
  }
}
