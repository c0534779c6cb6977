package dev.wakeline.collector.quality;

import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What fails now across all tables, the latest to fail first, and how many checks are in each
 * state.
 */
public record Failures(
    List<Failure> items, @Nullable String next, long failed, long unknown, long passed) {
  /** {@code cause} is the table upstream whose alert stands for this failure too. */
  public record Failure(
      Urn urn,
      @Nullable String owner,
      String name,
      String title,
      String evidence,
      Instant since,
      @Nullable Urn cause) {}

  public static Failures read(Paging paging, Sql sql) {
    Results results = new Results(sql);
    Page<Failure> page = Page.counted(paging, results::failing).map(found -> failureOf(found, sql));
    return new Failures(
        page.items(),
        page.next(),
        results.countFailing(),
        results.count(State.UNKNOWN),
        results.count(State.PASSED));
  }

  private static Failure failureOf(Results.OfTable found, Sql sql) {
    Dataset table = new Datasets(sql).get(found.table());
    Result result = found.result();
    return new Failure(
        table.urn(),
        new Owners(sql).of(table).map(Owners.Owner::name).orElse(null),
        result.name(),
        TableQuality.shown(result.title(), table.id()),
        result.finding().evidence(),
        Instant.ofEpochMilli(result.since()),
        result.cause());
  }
}
