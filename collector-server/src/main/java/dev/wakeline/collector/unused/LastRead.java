package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.lineage.Producers;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.events.Run;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The last read that counts, however long ago.
 *
 * @param job null if it has no name
 */
public record LastRead(Instant at, String runId, @Nullable String user, @Nullable String job) {
  /** Of the dataset itself, by a name or a path. It reads a few rows. */
  public static Optional<LastRead> of(DatasetId dataset, Sql sql) {
    return latestOf(
            dataset, new Producers(sql).of(List.of(dataset)).values().stream().toList(), sql)
        .map(last -> of(last, new RunFacts(sql)));
  }

  static Optional<Readings.Last> latestOf(
      DatasetId dataset, List<Producers.Latest> writers, Sql sql) {
    return new Readings(sql).latestOf(dataset, last -> !Jobs.isOwn(last, writers));
  }

  static LastRead of(Readings.Last last, RunFacts runs) {
    Run run = runs.get(last.run()).facts();
    return new LastRead(
        Instant.ofEpochMilli(last.time()),
        run.getId(),
        run.getUser().orElse(null),
        Strings.emptyToNull(last.key().job()));
  }

  /** Its job, else its user. */
  public String reader() {
    return job == null ? requireNonNullElse(user, "an unknown user") : job;
  }
}
