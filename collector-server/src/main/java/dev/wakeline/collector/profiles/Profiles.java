package dev.wakeline.collector.profiles;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Person;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ingest.EventLog;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.inventory.Sample;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The profiles and the sample that may be shown of a table. */
public final class Profiles {
  private final Sql sql;
  private final Probes probes;

  /** When a table was last profiled. */
  public record Latest(Urn urn, Instant takenAt, boolean failed) {}

  public Profiles(Sql sql) {
    this.sql = sql;
    this.probes = new Probes(sql);
  }

  public boolean areOnFor(Dataset table) {
    return new Consent(sql).covers(ProbeKind.PROFILES, table);
  }

  /** The newest first. */
  public Page<ProfileView> of(Dataset table, Paging paging, Person reader) {
    Map.Entry<Long, String> after =
        paging.position(
            cursor -> {
              String[] parts = cursor.split(":", 2);
              checkArgument(parts.length == 2);
              return Map.entry(Long.parseLong(parts[0]), parts[1]);
            },
            Map.entry(Times.FOREVER, ""));
    Supplier<Sieve> sieve = Suppliers.memoize(() -> Sieve.of(table.id(), sql));
    return Page.of(
            probes.before(
                table, ProbeKind.PROFILES, after.getKey(), after.getValue(), paging.rowsToFetch()),
            paging,
            probe -> probe.startedAt() + ":" + probe.tiebreak())
        .map(
            probe ->
                ProfileView.of(sieve.get().sift(probes.profileAt(probe)), Disclosure.to(reader)));
  }

  public SampleView sampleOf(Dataset table, Person reader) {
    return newest(table, ProbeKind.SAMPLES)
        .map(
            probe ->
                SampleView.of(
                    Sieve.of(table.id(), sql)
                        .sift((Sample) new EventLog(sql).at(probe.event()).body()),
                    Disclosure.to(reader)))
        .orElseGet(() -> SampleView.none(new Consent(sql).covers(ProbeKind.SAMPLES, table)));
  }

  /** The tables that have a profile, by name. */
  public Page<Latest> tables(Paging paging) {
    String after = paging.position(cursor -> cursor, "");
    return Page.of(
        probes.names().stream()
            .filter(name -> name.toString().compareTo(after) > 0)
            .flatMap(
                name ->
                    new DatasetQuery(name, null)
                        .find(sql).filter(table -> table.urn().equals(name)).stream())
            .flatMap(
                table ->
                    newest(table, ProbeKind.PROFILES)
                        .map(
                            probe ->
                                new Latest(
                                    table.urn(),
                                    Instant.ofEpochMilli(probe.startedAt()),
                                    probe.series() == null))
                        .stream())
            .limit(paging.rowsToFetch())
            .toList(),
        paging,
        latest -> latest.urn().toString());
  }

  private Optional<Probe> newest(Dataset table, ProbeKind kind) {
    return probes.before(table, kind, Times.FOREVER, "", 1).stream().findFirst();
  }
}
