package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;

/** All models. */
record ModelsPage(Status status, List<Models.Summary> models) {
  static final String PATH = "/models";

  static ModelsPage read(Parameters asked, Sql sql, Clock clock) {
    return new ModelsPage(Status.read(sql), new Models(sql).all());
  }
}
