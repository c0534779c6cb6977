package dev.wakeline.collector.people;

import static java.util.Comparator.comparingInt;

import dev.wakeline.collector.auth.UserName;
import dev.wakeline.collector.domains.Domain;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.metrics.Metrics;
import dev.wakeline.collector.search.OwnedDatasets;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.workflow.Workflows;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A person or a team that answers for something, in a list. */
public record Holder(String name, int tables, int flows, int metrics, List<String> domains) {
  /** Those whose names contain the parameter q, the most tables first. */
  public static Page<Holder> list(Parameters asked, Sql sql) {
    String part = new UserName(asked.optional("q").orElse("")).key();
    List<Holder> matching =
        tally(sql).entrySet().stream()
            .filter(one -> one.getKey().contains(part))
            .map(one -> one.getValue().toHolder())
            .sorted(comparingInt(Holder::tables).reversed())
            .toList();
    return Page.counted(
        Paging.from(asked), (offset, rows) -> matching.stream().skip(offset).limit(rows).toList());
  }

  /** Empty if nothing bears the name. */
  static Optional<String> spellingOf(String name, Sql sql) {
    return Optional.ofNullable(tally(sql).get(new UserName(name).key())).map(known -> known.name);
  }

  /** Of several spellings of a name, the one with the most tables is shown. */
  private static Map<String, Tally> tally(Sql sql) {
    Map<String, Tally> all = new TreeMap<>();
    for (OwnedDatasets.Count count : new OwnedDatasets(sql).counts()) {
      Tally.in(all, count.owner()).tables += count.datasets();
    }
    for (Domain domain : new Domains(sql).all()) {
      domain.members().forEach(member -> Tally.in(all, member).domains.add(domain.name()));
    }
    for (Workflows.Keeper keeper : new Workflows(sql).keepers()) {
      Tally.in(all, keeper.name()).flows.add(new Holdings.Flow(keeper.flow(), keeper.cluster()));
    }
    new Metrics(sql).all().forEach(metric -> Tally.in(all, metric.text().owner()).metrics++);
    all.remove("");
    return all;
  }

  private static final class Tally {
    private final String name;
    private final Set<Holdings.Flow> flows = new HashSet<>();
    private final List<String> domains = new ArrayList<>();
    private int tables;
    private int metrics;

    private Tally(String name) {
      this.name = name;
    }

    static Tally in(Map<String, Tally> all, String name) {
      return all.computeIfAbsent(new UserName(name).key(), key -> new Tally(name));
    }

    Holder toHolder() {
      return new Holder(name, tables, flows.size(), metrics, List.copyOf(domains));
    }
  }
}
