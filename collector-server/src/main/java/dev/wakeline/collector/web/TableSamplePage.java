package dev.wakeline.collector.web;

import dev.wakeline.collector.findings.TableSample;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;

/** The verdict of sampling on each column of a table. */
record TableSamplePage(Status status, TableSample sample) {
  static final String PATH = SamplingPage.PATH + "/table";

  static TableSamplePage read(Parameters parameters, Sql sql, Clock clock) {
    return new TableSamplePage(
        Status.read(sql),
        TableSample.of(DatasetQuery.from(parameters, "urn").get(sql), sql, clock));
  }

  static Href href(Urn table) {
    return Href.to(PATH).with("urn", table);
  }
}
