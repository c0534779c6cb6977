package dev.wakeline.collector.quality;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;

/** What fails now, table by table. */
public final class FailingChecks {
  /** The table of one check that fails. */
  public record Table(DatasetId id, Urn urn) {}

  /** One check that fails. */
  public record Check(String evidence, Instant since) {}

  private final Results results;

  public FailingChecks(Sql sql) {
    this.results = new Results(sql);
  }

  /** One for each check, the latest to fail first. */
  public List<Table> tables(int limit) {
    return results.failingTables(limit);
  }

  public List<Check> on(Table table) {
    return results.of(table.id()).stream()
        .filter(Result::fails)
        .map(result -> new Check(result.finding().evidence(), Instant.ofEpochMilli(result.since())))
        .toList();
  }
}
