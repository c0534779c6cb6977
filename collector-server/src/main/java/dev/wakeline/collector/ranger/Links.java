package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** The clusters that have a service in Ranger, and what the last try at each gave. */
public final class Links {
  private final Sql sql;

  public Links(Sql sql) {
    this.sql = sql;
  }

  /** Empty if no Ranger is set up. */
  public List<Link> all() {
    return sql.list(
        "SELECT cluster, service, reached_at, trouble, trouble_since, admin, strays FROM ranger_links ORDER BY cluster",
        row ->
            new Link(
                row.text(),
                row.text(),
                Times.instantOrNull(row.optionalNumber()),
                row.optionalText(),
                Times.instantOrNull(row.optionalNumber()),
                row.flag(),
                Json.read(row.text(), new TypeReference<List<Long>>() {})));
  }

  void connect(Map<String, String> services) {
    sql.update("DELETE FROM ranger_links");
    services.forEach(
        (cluster, service) ->
            sql.update(
                "INSERT INTO ranger_links (cluster, service) VALUES (?, ?)", cluster, service));
  }

  void reached(String cluster, boolean admin, List<Long> strays, Instant now) {
    sql.update(
        "UPDATE ranger_links SET reached_at = ?, trouble = NULL, trouble_since = NULL, admin = ?, strays = ? WHERE cluster = ?",
        now.toEpochMilli(),
        admin,
        strays,
        cluster);
  }

  void allFailed(String trouble, Instant now) {
    all().forEach(link -> failed(link.cluster(), trouble, now));
  }

  void failed(String cluster, String trouble, Instant now) {
    sql.update(
        "UPDATE ranger_links SET trouble = ?, trouble_since = coalesce(trouble_since, ?) WHERE cluster = ?",
        trouble,
        now.toEpochMilli(),
        cluster);
  }
}
