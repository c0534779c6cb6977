package dev.wakeline.collector.alerts;

import dev.wakeline.collector.delivery.Downstream;
import dev.wakeline.collector.delivery.Topic;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The alerts that nobody has answered, as they bear on one person. */
public final class OpenAlerts {
  /** Enough to tell whether an alert is worth reading. */
  public record Heading(long id, Urn urn, boolean mentionsPerson) {}

  /**
   * One alert.
   *
   * @param threatensJob whether a job that the person owns or runs will or may break
   * @param feedsTable whether a table of the person's is made from the faulty one
   */
  public record Open(
      DatasetId dataset,
      Topic topic,
      String summary,
      boolean high,
      Instant raisedAt,
      boolean threatensJob,
      boolean feedsTable) {}

  private final Sql sql;
  private final String person;

  public OpenAlerts(Sql sql, String person) {
    this.sql = sql;
    this.person = person;
  }

  /** The newest first. */
  public List<Heading> headings(int limit) {
    return sql.list(
        """
        SELECT id, name, instr(lower(json), lower(?)) > 0 FROM alerts
        WHERE acknowledged_at IS NULL AND muted = 0 ORDER BY id DESC LIMIT ?""",
        row -> new Heading(row.number(), Urn.stored(row.text()), row.flag()),
        Json.write(person),
        limit);
  }

  public Open read(Heading heading) {
    Alerts.Stored stored = new Alerts(sql).get(heading.id());
    Alert alert = stored.alert();
    return new Open(
        new Bindings(sql).meant(alert.urn(), alert.namedAt()),
        alert.topic(),
        StoredText.sentence(alert.summary(), Origin.of(alert.urn())).shown(),
        alert.high(),
        stored.raisedAt(),
        alert.affected().stream().anyMatch(this::isPersons),
        alert.downstream().stream().map(Downstream::owner).anyMatch(person::equalsIgnoreCase));
  }

  private boolean isPersons(Impact.Job job) {
    return Stream.concat(Stream.of(job.owner(), job.user()), job.flowOwners().stream())
        .anyMatch(person::equalsIgnoreCase);
  }
}
