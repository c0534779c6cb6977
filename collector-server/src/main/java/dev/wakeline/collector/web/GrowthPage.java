package dev.wakeline.collector.web;

import dev.wakeline.collector.growth.Batch;
import dev.wakeline.collector.growth.Cadence;
import dev.wakeline.collector.growth.Growth;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.projection.Status;
import dev.wakeline.collector.sizes.SizedPart;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A table's rows, size, ready time and duration, and its partitions.
 *
 * @param href its own address, with the first page of partitions
 */
record GrowthPage(
    Status status,
    Dataset table,
    Growth growth,
    Page<SizedPart> partitions,
    Href href,
    Pager pager) {
  static final String PATH = "/trend";
  static final List<Integer> COUNTS = List.of(14, Growth.USUAL_COUNT, 90, 365);

  static GrowthPage read(Parameters parameters, Sql sql, Clock clock) {
    Dataset table = DatasetQuery.from(parameters, "urn").get(sql);
    Paging paging = Paging.from(parameters);
    Page<SizedPart> partitions = new Sizes(sql).parts(table.id(), paging);
    Href href = Href.keeping(PATH, parameters, "urn", "incarnation", "last", "inputsOf", "limit");
    return new GrowthPage(
        Status.read(sql),
        table,
        Growth.of(table, parameters, sql, clock),
        partitions,
        href,
        Pager.of(href, "cursor", paging, partitions));
  }

  static Href href(Urn urn, @Nullable Integer incarnation) {
    return Href.to(PATH).with("urn", urn).with("incarnation", incarnation);
  }

  Href inputsOf(Batch batch) {
    return href.with("inputsOf", batch.label());
  }

  Href showing(int count) {
    return href.with("inputsOf", null).with("last", count == Growth.USUAL_COUNT ? null : count);
  }

  boolean shows(int count) {
    return Objects.equals(showing(count).parameters().get("last"), href.parameters().get("last"));
  }

  boolean isChosen(Batch batch) {
    return !growth.trail().isEmpty() && growth.trail().get(0).batch().equals(batch);
  }

  boolean withRecords() {
    return growth.batches().stream().anyMatch(batch -> batch.transfer() != null);
  }

  static String heading(Cadence cadence) {
    return switch (cadence) {
      case MONTHS -> Say.text("By month");
      case DAYS -> Say.text("By day");
      case HOURS -> Say.text("By hour");
      case TURNS, SHORT_TURNS -> Say.text("By load");
    };
  }
}
