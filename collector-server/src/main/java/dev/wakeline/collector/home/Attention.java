package dev.wakeline.collector.home;

import static java.util.Comparator.comparing;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.reverseOrder;

import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What needs one person's attention.
 *
 * @param items requests first, which nobody else may answer; then the gravest, and the newest
 * @param more whether there are others than these
 * @param truncated whether there was too much in the catalog to look at all of it
 * @param openAlerts everyone's, like {@code failingChecks}; both are counted up to {@link #SIFTED}
 */
public record Attention(
    List<Concern> items, boolean more, boolean truncated, int openAlerts, int failingChecks) {
  /** How many of the newest alerts, and of the newest failing checks, are looked at. */
  public static final int SIFTED = 500;

  private static final int SHOWN = 6;

  private static final Comparator<Concern> ORDER =
      comparing((Concern concern) -> concern.kind() != Concern.Kind.ACCESS_REQUEST)
          .thenComparing(Concern::high, reverseOrder())
          .thenComparing(Concern::since, nullsFirst(reverseOrder()));

  static Attention of(Person person, Sql sql, Clock clock) {
    TableConcerns tables = new TableConcerns(sql, clock, person.name());
    List<Concern> all = new ArrayList<>(tables.find(SHOWN + 1));
    RequestConcerns.of(person, sql, clock).ifPresent(all::add);
    if (person.may(Access.ADMINISTER)) {
      all.addAll(new SetupConcerns(sql, clock).find(SHOWN + 1));
    }
    return new Attention(
        all.stream().sorted(ORDER).limit(SHOWN).toList(),
        all.size() > SHOWN,
        tables.areTruncated(),
        tables.openAlerts(),
        tables.failingChecks());
  }
}
