package dev.wakeline.collector.web;

import dev.wakeline.collector.catalog.Catalog;
import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.dictionary.Dictionary;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;

/** What the graph's side panel says of the dataset that was clicked. */
record NodeDetails(WalkControls controls, DatasetView dataset, String description, boolean isRoot) {
  static NodeDetails read(WalkControls controls, Sql sql, Clock clock) {
    Dataset dataset = controls.dataset("selected", sql);
    return new NodeDetails(
        controls,
        new Catalog(sql, clock).describe(dataset),
        new Dictionary(sql).about(dataset.id()).description(),
        dataset.id().equals(controls.root().id()));
  }

  /** Where there is no schema, those that jobs use. */
  List<Definition.Field> columns() {
    return dataset.columns().isEmpty()
        ? dataset.columnsInUse().stream()
            .map(name -> new Definition.Field(name, "", null, false))
            .toList()
        : dataset.columns();
  }

  Href page() {
    return Href.dataset(dataset.urn(), dataset.incarnation(), dataset.dropped());
  }

  Href ownGraph() {
    return controls.href(dataset.urn(), dataset.incarnation(), dataset.dropped());
  }
}
