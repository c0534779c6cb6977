package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.systems.SystemView;
import dev.wakeline.collector.systems.Systems;
import java.time.Clock;
import java.util.List;

/** Every cluster and database server. */
record SystemsPage(Status status, List<SystemView> systems, Pager pager) {
  static final String PATH = "/systems";

  static SystemsPage read(Parameters parameters, Sql sql, Clock clock) {
    Paging paging = Paging.from(parameters);
    Page<SystemView> page = new Systems(sql, clock).list(paging);
    return new SystemsPage(
        Status.read(sql),
        page.items(),
        Pager.of(Href.keeping(PATH, parameters, "limit"), "cursor", paging, page));
  }
}
