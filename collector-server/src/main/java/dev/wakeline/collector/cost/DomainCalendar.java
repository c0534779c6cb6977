package dev.wakeline.collector.cost;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Sets;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.changes.ChangeLog;
import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.domains.DomainRule;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Which domain each table was in on each day, by the rules and the renames up to some time. A day
 * goes whole to the domain that the table had at its end, and the days before a table's first
 * domain go to that one. Of the rules of a {@link DomainTrial} only the last count.
 */
final class DomainCalendar {
  /** The rules at the end of a day. Only names that match {@code changed} can have moved on it. */
  private record Edition(DomainRules rules, DomainRules changed) {}

  private static final ImmutableSortedMap<LocalDate, Long> NEVER =
      ImmutableSortedMap.of(LocalDate.MIN, DomainChoice.NONE);

  private final Sql sql;
  private final Billing billing;
  private final Instant until;
  private final NavigableMap<LocalDate, Edition> editions = new TreeMap<>();

  /** For each table, the domain that it is in from each day on. Most are the same as others'. */
  private final Map<DatasetId, ImmutableSortedMap<LocalDate, Long>> moves = new HashMap<>();

  private final Interner<ImmutableSortedMap<LocalDate, Long>> alike = Interners.newStrongInterner();

  DomainCalendar(Sql sql, Billing billing, Instant until) {
    this.sql = sql;
    this.billing = billing;
    this.until = until;
    LocalDate endOfTrial = new DomainTrial(sql).lastDay().orElse(LocalDate.MIN);
    Map<LocalDate, DomainRules> lastOfDay = new TreeMap<>();
    new Domains(sql)
        .history().stream()
            .filter(era -> !era.since().isAfter(until))
            .forEach(
                era -> {
                  LocalDate day = billing.dayOf(era.since());
                  lastOfDay.put(day.isAfter(endOfTrial) ? day : LocalDate.MIN, era.rules());
                });
    lastOfDay.forEach(
        (day, rules) -> {
          Set<DomainRule> changed =
              Sets.symmetricDifference(Set.copyOf(rulesOn(day).all()), Set.copyOf(rules.all()));
          editions.put(day, new Edition(rules, new DomainRules(rules.version(), changed)));
        });
  }

  /** For each of these tables, stretches that cover the month. */
  Function<DatasetId, List<Stretch>> in(YearMonth month, Collection<DatasetId> tables) {
    List<DatasetId> unread = tables.stream().filter(table -> !moves.containsKey(table)).toList();
    if (!editions.isEmpty() && !unread.isEmpty()) {
      new Existing(sql)
          .withIds(unread)
          .forEach(table -> moves.put(table.id(), alike.intern(movesOf(table))));
    }
    return table -> stretchesIn(month, moves.getOrDefault(table, NEVER));
  }

  private static List<Stretch> stretchesIn(YearMonth month, NavigableMap<LocalDate, Long> moves) {
    List<Stretch> stretches = new ArrayList<>(1);
    for (int first = 1; first <= month.lengthOfMonth(); ) {
      LocalDate day = month.atDay(first);
      LocalDate next = moves.higherKey(day);
      int last =
          next == null || next.isAfter(month.atEndOfMonth())
              ? month.lengthOfMonth()
              : next.getDayOfMonth() - 1;
      stretches.add(new Stretch(first, last, requireNonNull(moves.floorEntry(day)).getValue()));
      first = last + 1;
    }
    return stretches;
  }

  private ImmutableSortedMap<LocalDate, Long> movesOf(Dataset table) {
    NavigableMap<LocalDate, Urn> names = namesOf(table);
    NavigableMap<LocalDate, Long> found = new TreeMap<>(NEVER);
    names.forEach(
        (since, name) -> {
          note(since, DomainChoice.idOf(name, rulesOn(since)), found);
          LocalDate renamed = requireNonNullElse(names.higherKey(since), LocalDate.MAX);
          editions
              .subMap(since, false, renamed, false)
              .forEach(
                  (day, edition) -> {
                    if (edition.changed().winnerFor(name).isPresent()) {
                      note(day, DomainChoice.idOf(name, edition.rules()), found);
                    }
                  });
        });
    return ImmutableSortedMap.copyOf(found);
  }

  private static void note(LocalDate day, long domain, NavigableMap<LocalDate, Long> moves) {
    if (moves.lastEntry().getValue() != domain) {
      boolean isItsFirst = moves.size() == 1 && moves.containsValue(DomainChoice.NONE);
      moves.put(isItsFirst ? LocalDate.MIN : day, domain);
    }
  }

  /** From each day on, starting with that of its creation: rules before then never had it. */
  private NavigableMap<LocalDate, Urn> namesOf(Dataset table) {
    NavigableMap<LocalDate, Urn> names = new TreeMap<>();
    Urn name = table.urn();
    if (!table.formerNames().isEmpty()) {
      for (Change rename : new ChangeLog(sql).renamesOf(table)) {
        Instant time = Instant.ofEpochMilli(rename.time());
        if (!time.isAfter(until)) {
          names.putIfAbsent(billing.dayOf(time), name);
        }
        name = rename.name();
      }
    }
    Long created = table.createdAt();
    LocalDate born = created == null ? LocalDate.MIN : billing.dayOf(Instant.ofEpochMilli(created));
    if (names.floorKey(born) == null) {
      names.put(born, name);
    }
    return names;
  }

  private DomainRules rulesOn(LocalDate day) {
    Map.Entry<LocalDate, Edition> edition = editions.floorEntry(day);
    return edition == null ? DomainRules.NONE : edition.getValue().rules();
  }
}
