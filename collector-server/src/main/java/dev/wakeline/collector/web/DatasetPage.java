package dev.wakeline.collector.web;

import dev.wakeline.collector.catalog.Catalog;
import dev.wakeline.collector.catalog.DatasetView;
import dev.wakeline.collector.declaring.DeclarationView;
import dev.wakeline.collector.declaring.DeclarationViews;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Shards;
import dev.wakeline.collector.identity.StoredRules;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.WhatIf;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.profiles.Profiles;
import dev.wakeline.collector.profiles.SampleView;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.quality.TableQuality;
import dev.wakeline.collector.runs.Runs;
import dev.wakeline.collector.runs.Side;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.LastRead;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One dataset, with its schema, lineage and latest runs.
 *
 * @param askedFor differs from the dataset's URN when an old name or a path led here
 */
record DatasetPage(
    Status status,
    Urn askedFor,
    boolean ledByRule,
    DatasetView dataset,
    List<Dataset> otherIncarnations,
    SchemaPanel schema,
    LineagePanel lineage,
    Href timeline,
    JoinsPage joins,
    TableCostPage.Teaser cost,
    @Nullable LastRead lastRead,
    TableQuality quality,
    List<Metrics.Held> metrics,
    List<DeclarationView> declarations,
    List<Shards.Shard> shards,
    Pager shardPager,
    SampleView sample,
    boolean profiled,
    Page<ShownRun> writes,
    Page<ShownRun> reads) {
  private static final int SHARDS_SHOWN = 64;
  private static final Paging LATEST = Paging.first(8);

  static DatasetPage read(Parameters parameters, Sql sql, Clock clock) {
    DatasetQuery query = DatasetQuery.from(parameters, "urn");
    Dataset dataset = query.get(sql);
    DatasetView view = new Catalog(sql, clock).describe(dataset);
    WalkControls controls = WalkControls.read(dataset, parameters);
    Runs runs = Runs.inBrief(sql, clock);
    Paging paging = new Paging(SHARDS_SHOWN, parameters.optional("shards").orElse(null));
    Page<Shards.Shard> shards = new Shards(sql).page(dataset, paging);
    return new DatasetPage(
        Status.read(sql),
        query.urn(),
        !new StoredRules(sql).inForce().homesOf(query.urn()).isEmpty(),
        view,
        new Datasets(sql)
            .incarnations(dataset.urn()).stream()
                .filter(other -> !other.id().equals(dataset.id()))
                .toList(),
        SchemaPanel.of(view, parameters, controls.page()),
        LineagePanel.read(controls, sql, clock),
        TimelinePage.href(dataset, sql, clock),
        JoinsPage.teaser(dataset, sql),
        TableCostPage.Teaser.of(dataset, sql, clock),
        LastRead.of(dataset.id(), sql).orElse(null),
        TableQuality.of(dataset, sql, clock),
        new Metrics(sql).heldBy(dataset.id()),
        new DeclarationViews(sql).into(dataset.id()),
        shards.items(),
        Pager.of(controls.page(), "shards", paging, shards),
        new Profiles(sql).sampleOf(dataset, Visit.person().orElseThrow()),
        new Profiles(sql).areOnFor(dataset),
        runs.of(dataset.id(), Side.OUTPUT, LATEST).map(ShownRun::new),
        runs.of(dataset.id(), Side.INPUT, LATEST).map(ShownRun::new));
  }

  boolean redirected() {
    return !askedFor.equals(dataset.urn());
  }

  /** A view has no location, format or rows of its own, so these are not unknown. */
  boolean holdsData() {
    return !dataset.type().equals("view") && !isReport();
  }

  List<String> partitionKey() {
    return dataset.columns().stream()
        .filter(Definition.Field::partition)
        .map(Definition.Field::name)
        .toList();
  }

  /** Null if no change to it can be tried out. */
  @Nullable Href whatIf() {
    return !dataset.dropped() && (dataset.urn().isTable() || WhatIf.canBeAskedOf(dataset.urn()))
        ? ImpactPage.of(dataset.urn())
        : null;
  }

  boolean isReport() {
    return dataset.urn().platform() == Platform.REPORT;
  }
}
