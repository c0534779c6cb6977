package dev.wakeline.collector.web;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.models.JoinProjection;
import dev.wakeline.collector.models.JoinView;
import dev.wakeline.collector.models.Joins;
import dev.wakeline.collector.models.Models;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;

/** What a dataset is joined with, and the models that hold it. Its own page shows the first few. */
record JoinsPage(Urn urn, List<JoinView> joins, List<Models.Summary> models, boolean counting) {
  static final String PATH = "/joins";
  private static final int FIRST_FEW = 5;

  static JoinsPage read(Parameters asked, Sql sql, Clock clock) {
    return of(DatasetQuery.from(asked, "urn").get(sql), Joins.MAX_OF_A_TABLE, sql);
  }

  static JoinsPage teaser(Dataset dataset, Sql sql) {
    return of(dataset, FIRST_FEW, sql);
  }

  private static JoinsPage of(Dataset dataset, int limit, Sql sql) {
    return new JoinsPage(
        dataset.urn(),
        new Joins(sql).of(dataset.id(), limit),
        new Models(sql).holding(dataset.id()),
        JoinProjection.hasBacklog(sql));
  }

  Href href() {
    return Href.to(PATH).with("urn", urn);
  }

  boolean isEmpty() {
    return joins.isEmpty() && models.isEmpty();
  }
}
