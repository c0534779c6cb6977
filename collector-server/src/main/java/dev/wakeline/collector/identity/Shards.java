package dev.wakeline.collector.identity;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The parts of logical tables, and the other addresses of any dataset. */
public final class Shards {
  private static final int MAX_ADDRESSES = 50;

  /**
   * One part of a logical table.
   *
   * @param addresses the other ways to write it, such as its replicas
   * @param seen whether a run, a change or a declaration has named it
   * @param otherColumns whether it is known to have other columns than the logical table shows
   */
  public record Shard(
      Urn urn, List<Urn> addresses, boolean seen, boolean dropped, boolean otherColumns) {}

  private final Bindings bindings;
  private final IdentityRules rules;
  private final Datasets datasets;
  private final Definitions definitions;
  private final KnownNames known;

  public Shards(Sql sql) {
    this.bindings = new Bindings(sql);
    this.rules = bindings.rules();
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
    this.known = new KnownNames(sql);
  }

  /** In order. None for a dataset that is no logical table. */
  public List<Urn> of(Dataset dataset) {
    return rules.isEmpty()
        ? List.of()
        : bindings.namesOf(dataset.id()).stream()
            .filter(name -> !rules.shardsOf(name, Times.FOREVER).isEmpty())
            .filter(name -> bindings.meant(name, Times.FOREVER).equals(dataset.id()))
            .flatMap(name -> rules.shardsOf(name, Times.FOREVER).stream())
            .sorted()
            .toList();
  }

  public Page<Shard> page(Dataset dataset, Paging paging) {
    String after = paging.position(Function.identity(), "");
    Optional<Definition> shown = definitions.of(dataset);
    return Page.of(
            of(dataset).stream()
                .filter(shard -> shard.toString().compareTo(after) > 0)
                .limit(paging.rowsToFetch())
                .toList(),
            paging,
            Urn::toString)
        .map(shard -> describe(shard, shown));
  }

  private Shard describe(Urn shard, Optional<Definition> shown) {
    Optional<Dataset> own = own(shard);
    return new Shard(
        shard,
        rules.spellings(shard).stream().skip(1).limit(MAX_ADDRESSES).toList(),
        known.leadingTo(shard, rules).stream().anyMatch(known::has),
        own.filter(Dataset::dropped).isPresent(),
        own.flatMap(definitions::of)
            .filter(table -> shown.filter(all -> !all.hasColumnsOf(table)).isPresent())
            .isPresent());
  }

  /** The shard's own definition, if a source has reported it. */
  public Optional<Definition> definitionOf(Urn shard) {
    return own(shard).flatMap(definitions::of);
  }

  public boolean isDropped(Urn shard) {
    return own(shard).filter(Dataset::dropped).isPresent();
  }

  private Optional<Dataset> own(Urn shard) {
    return Optional.ofNullable(own(List.of(shard)).get(shard));
  }

  /** Each shard as a table by itself, if a source has reported it. */
  public Map<Urn, Dataset> own(List<Urn> shards) {
    ListMultimap<Urn, Urn> spellings = ArrayListMultimap.create();
    for (Urn shard : shards) {
      known.leadingTo(shard, rules).stream()
          .filter(name -> rules.spelling(name).equals(shard))
          .forEach(name -> spellings.put(shard, name));
    }
    Map<Urn, Dataset> latest = datasets.latestOf(List.copyOf(spellings.values()));
    Map<Urn, Dataset> own = new HashMap<>();
    spellings.forEach((shard, name) -> own.computeIfAbsent(shard, none -> latest.get(name)));
    return own;
  }

  /** The first few aliases and old addresses that lead to the dataset, without its shards. */
  public List<Urn> otherAddressesOf(Dataset dataset) {
    return rules.leadingInto(dataset.urn()).stream()
        .filter(
            name ->
                rules.route(name, Times.BEGINNING).shard() == null
                    && rules.homesOf(name).contains(dataset.urn()))
        .sorted()
        .limit(MAX_ADDRESSES)
        .toList();
  }
}
