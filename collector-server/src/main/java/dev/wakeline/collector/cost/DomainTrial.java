package dev.wakeline.collector.cost;

import dev.wakeline.collector.store.Row;
import dev.wakeline.collector.store.Sql;
import java.time.LocalDate;
import java.util.Optional;

/**
 * The days in which the domains' rules were being tried out. A change of rules in them corrects a
 * mistake and moves no table, so they and all before are billed by the rules of their last day.
 */
final class DomainTrial {
  private final Sql sql;

  DomainTrial(Sql sql) {
    this.sql = sql;
  }

  Optional<LocalDate> lastDay() {
    return sql.first(
            "SELECT domain_trial_until FROM billing WHERE domain_trial_until IS NOT NULL",
            Row::text)
        .map(LocalDate::parse);
  }

  void endOn(LocalDate lastDay) {
    sql.update("UPDATE billing SET domain_trial_until = ?", lastDay.toString());
  }
}
