package dev.wakeline.collector.web;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.flows.JobView;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;

/** One job. */
record JobPage(Status status, JobView view, Href href, Pager pager) {
  static JobPage read(Parameters parameters, Sql sql, Clock clock) {
    JobView view = JobView.read(parameters, sql, clock);
    Href self = Href.keeping("/job", parameters, "name", "month", "from", "to", "limit");
    return new JobPage(
        Status.read(sql),
        view,
        self,
        Pager.of(self, "cursor", Paging.from(parameters), new Page<>(view.items(), view.next())));
  }

  /** Another job of its flow, without the flow's name. */
  String sibling(String job) {
    return job.substring(requireNonNull(view.place()).flow().name().length() + 1);
  }
}
