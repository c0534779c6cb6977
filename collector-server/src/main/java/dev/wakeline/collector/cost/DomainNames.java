package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.store.Sql;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/**
 * What domains are called on a bill. One that ends in a closed month has the names of its closing.
 * Two domains that bear one name there, as a removed one and its successor may, are one line.
 */
final class DomainNames {
  private final Domains domains;
  private final Map<Long, String> names = new HashMap<>();

  DomainNames(Sql sql, Period period) {
    this.domains = new Domains(sql);
    domains.everMade().forEach(domain -> names.put(domain.id(), domain.name()));
    sql.list(
            "SELECT domain, name FROM closed_domains WHERE month = ?",
            row -> Map.entry(row.number(), row.text()),
            YearMonth.from(period.to()).toString())
        .forEach(frozen -> names.put(frozen.getKey(), frozen.getValue()));
    names.put(DomainChoice.NONE, DomainChoice.NO_DOMAIN);
  }

  String of(long domain) {
    return requireNonNull(names.get(domain));
  }

  /** The line that someone means, by its name on this bill or else by its present name. */
  String meant(String typed) {
    return names.values().stream()
        .filter(typed::equalsIgnoreCase)
        .min(Comparator.comparing((String name) -> !name.equals(typed)))
        .orElseGet(() -> of(DomainChoice.named(typed, domains).id()));
  }

  static void freeze(Sql sql, YearMonth month) {
    for (Domain domain : new Domains(sql).everMade()) {
      sql.update(
          "INSERT INTO closed_domains VALUES (?, ?, ?)",
          month.toString(),
          domain.id(),
          domain.name());
    }
  }

  static boolean areFrozen(Sql sql, YearMonth month) {
    return sql.exists("SELECT 1 FROM closed_domains WHERE month = ?", month.toString());
  }

  static void thaw(Sql sql, YearMonth month) {
    sql.update("DELETE FROM closed_domains WHERE month = ?", month.toString());
  }
}
