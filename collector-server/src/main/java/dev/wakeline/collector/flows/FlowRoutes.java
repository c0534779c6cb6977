package dev.wakeline.collector.flows;

import dev.wakeline.collector.http.ReadRoutes;

/** The API's routes for schedulers' flows, jobs and executions. */
public final class FlowRoutes {
  private FlowRoutes() {}

  public static void register(ReadRoutes api) {
    api.get("workflows", FlowTree::read);
    api.get("flow", FlowView::read);
    api.get("job", JobView::read);
    api.get("execution", ExecutionView::read);
  }
}
