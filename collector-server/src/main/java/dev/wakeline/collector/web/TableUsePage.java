package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.TableReport;
import dev.wakeline.collector.unused.Window;
import java.time.Clock;
import java.util.EnumSet;

/** Whether one table, its columns and its old partitions are used. */
record TableUsePage(Status status, TableReport report, Href self) {
  static final String PATH = "/dataset/use";

  static TableUsePage read(Parameters parameters, Sql sql, Clock clock) {
    Dataset table = DatasetQuery.from(parameters, "urn").get(sql);
    return new TableUsePage(
        Status.read(sql),
        TableReport.of(
            table,
            Window.from(parameters, sql, clock),
            EnumSet.allOf(TableReport.Part.class),
            sql,
            clock),
        Href.keeping(PATH, parameters, "urn", "incarnation", "days", "since"));
  }

  Href csv() {
    return Href.to("/api/v1" + PATH).withAllOf(self).with("format", "csv");
  }
}
