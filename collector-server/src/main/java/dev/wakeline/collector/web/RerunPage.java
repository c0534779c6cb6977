package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.reruns.RerunPlan;
import dev.wakeline.collector.reruns.RerunPlans;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** What to run again after bad data. */
record RerunPage(Status status, RerunPlan plan, Href href) {
  static final String PATH = "/rerun-plan";

  static RerunPage read(Parameters parameters, Sql sql, Clock clock) {
    return new RerunPage(
        Status.read(sql),
        RerunPlans.read(parameters, sql, clock),
        Href.keeping(PATH, parameters, "urn", "incarnation", "partition"));
  }

  static Href href(Urn urn, @Nullable String partition) {
    return Href.to(PATH).with("urn", urn).with("partition", partition);
  }
}
