package dev.wakeline.collector.quality;

import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import dev.wakeline.collector.alerts.Symptom;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All of one table's checks, made at one time.
 *
 * @param checks none for what holds no data
 * @param busy whether it is updated too often to be examined each time
 */
record Examination(List<Check> checks, boolean busy) {
  private static final int BUSY_UPDATES_A_DAY = 100;

  /** {@code rule} is null for a built-in check as it comes. */
  record Check(
      String name, String title, Symptom.Kind symptom, @Nullable Rule rule, Finding finding) {}

  static Examination of(Dataset table, Sql sql, Clock clock) {
    if (table.dropped()
        || new Definitions(sql).holdsNoData(table)
        || new Bindings(sql).isMerged(table)) {
      return new Examination(List.of(), false);
    }
    long now = clock.millis();
    List<Rule> rules = new Rules(sql, clock).of(table);
    NavigableSet<Long> updates = new Updates(sql).of(table, now);
    Freshness freshness = new Freshness(table, updates, sql, now);
    Supplier<RowChecks.Both> rows =
        Suppliers.memoize(() -> new RowChecks(table, sql, clock).judge());
    List<Check> checks = new ArrayList<>();
    for (BuiltIn builtIn : BuiltIn.values()) {
      Rule rule =
          Streams.findLast(
                  rules.stream()
                      .filter(any -> any.demand().replaces().equals(Optional.of(builtIn))))
              .orElse(null);
      Finding finding;
      if (rule == null) {
        finding =
            switch (builtIn) {
              case FRESHNESS -> freshness.byItsRhythm();
              case EMPTY -> rows.get().notEmpty();
              case ROW_COUNT -> rows.get().usualCount();
            };
      } else {
        finding =
            rule.demand().kind() == Demand.Kind.OFF
                ? Finding.of(State.OFF, "It is switched off for this table.")
                : freshness.within(rule.demand().limit());
      }
      checks.add(
          new Check(
              builtIn.lowerCase(),
              rule == null ? builtIn.title() : rule.demand().title(),
              builtIn.symptom(),
              rule,
              finding));
    }
    Supplier<RuleChecks> answers = Suppliers.memoize(() -> new RuleChecks(table, sql, now));
    rules.stream()
        .filter(rule -> rule.demand().concernsRows())
        .forEach(
            rule ->
                checks.add(
                    new Check(
                        rule.checkName(),
                        rule.demand().title(),
                        Symptom.Kind.RULE_BROKEN,
                        rule,
                        answers.get().judge(rule))));
    return new Examination(checks, updates.tailSet(now - Phrases.DAY).size() > BUSY_UPDATES_A_DAY);
  }

  long holdsUntil() {
    return checks.stream()
        .mapToLong(check -> check.finding().holdsUntil())
        .min()
        .orElse(Times.FOREVER);
  }
}
