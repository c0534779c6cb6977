package dev.wakeline.collector.web;

import dev.wakeline.collector.accounting.RunCost;
import dev.wakeline.collector.accounting.RunCosts;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.runs.JobRunIndex;
import dev.wakeline.collector.runs.RunFacts;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run. */
record RunPage(Status status, ShownRun run, RunCost cost, @Nullable Href execution) {
  static RunPage read(Parameters parameters, Sql sql, Clock clock) {
    String id = parameters.required("id", Function.identity());
    return new RunPage(
        Status.read(sql),
        new ShownRun(new Runs(sql, clock).get(id)),
        RunCosts.read(id, sql),
        new JobRunIndex(sql)
            .executionOf(new RunFacts(sql).get(id))
            .map(Href::execution)
            .orElse(null));
  }
}
