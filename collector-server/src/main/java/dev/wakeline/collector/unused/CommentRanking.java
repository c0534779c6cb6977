package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.wakeline.collector.dictionary.Dictionary;
import dev.wakeline.collector.dictionary.Entry;
import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.domains.Domains;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Page;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Existing;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.owners.Owners;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.unused.MissingComments.Group;
import dev.wakeline.collector.unused.MissingComments.Item;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All tables that lack a comment, the most read first. It holds no transaction and never changes,
 * so it can be kept and shown a page at a time.
 */
public final class CommentRanking {
  private static final int MAX_GROUPS = 100;

  /** The tables of one owner in one database and one domain. */
  private record Shelf(String database, long domain, @Nullable String owner) {
    String ownerOrNobody() {
      return requireNonNullElse(owner, MissingComments.NOBODY);
    }
  }

  private record Table(DatasetId id, Urn urn, Shelf shelf, long reads) {}

  private final Map<Shelf, Group> totals = new HashMap<>();
  private final List<Table> lacking = new ArrayList<>();

  public CommentRanking(Sql sql, Clock clock) {
    List<Existing.Defined> tables =
        new Existing(sql).allDefined().stream().filter(one -> canHaveComments(one.urn())).toList();
    Map<DatasetId, CommentCounts.Count> counts =
        new CommentCounts(sql).of(Lists.transform(tables, Existing.Defined::id));
    Map<DatasetId, String> setOwners = new Owners(sql).allSet();
    Map<DatasetId, Long> allReads =
        new Readings(sql).countsSince(clock.millis() - MissingComments.DAYS * Window.DAY);
    DomainRules rules = new Domains(sql).rules();
    Interner<Shelf> shelves = Interners.newStrongInterner();
    for (Existing.Defined table : tables) {
      CommentCounts.Count count = requireNonNull(counts.get(table.id()));
      String owner = setOwners.containsKey(table.id()) ? setOwners.get(table.id()) : count.owner();
      Shelf shelf =
          shelves.intern(
              new Shelf(
                  UnusedQuery.databaseOf(table.urn()),
                  DomainChoice.idOf(table.urn(), rules),
                  owner));
      boolean lacks = !count.hasComment() || count.columnsWithout() > 0;
      long reads = lacks ? allReads.getOrDefault(table.id(), 0L) : 0;
      totals.merge(
          shelf,
          new Group(
              "", 1, count.hasComment() ? 0 : 1, count.columns(), count.columnsWithout(), reads),
          Group::plus);
      if (lacks) {
        lacking.add(new Table(table.id(), table.urn(), shelf, reads));
      }
    }
    lacking.sort(Comparator.comparingLong(Table::reads).reversed().thenComparing(Table::urn));
  }

  private static boolean canHaveComments(Urn urn) {
    return urn.platform() == Platform.WAREHOUSE || urn.platform() == Platform.DATABASE;
  }

  /** Takes the parameters database, domain and owner, and the paging. */
  public MissingComments page(Parameters parameters, Sql sql) {
    Map<Shelf, Group> wanted = wantedBy(parameters, sql);
    Page<Table> page =
        Page.counted(
            Paging.from(parameters),
            (offset, limit) -> lackingOn(wanted.keySet()).skip(offset).limit(limit).toList());
    return new MissingComments(
        wanted.values().stream().reduce(new Group("all", 0, 0, 0, 0, 0), Group::plus),
        groups(wanted, Shelf::database),
        groups(wanted, Shelf::ownerOrNobody),
        byDomain(wanted, sql),
        describe(page.items(), new Dictionary(sql)::of, sql),
        page.next());
  }

  Csv csv(Parameters parameters, Sql sql) {
    Dictionary dictionary = new Dictionary(sql);
    Set<DatasetId> described = Set.copyOf(dictionary.datasets());
    Csv csv = new Csv();
    csv.row(
        "urn",
        "database",
        "owner",
        "reads",
        "has a comment",
        "columns",
        "columns without",
        "their names");
    for (Item table :
        describe(
            lackingOn(wantedBy(parameters, sql).keySet()).toList(),
            id -> described.contains(id) ? dictionary.of(id) : Entry.NONE,
            sql)) {
      csv.row(
          table.urn(),
          UnusedQuery.databaseOf(table.urn()),
          table.owner(),
          table.reads(),
          table.hasComment(),
          table.columns(),
          table.columnsWithout().size(),
          String.join(", ", table.columnsWithout()));
    }
    return csv;
  }

  private Map<Shelf, Group> wantedBy(Parameters parameters, Sql sql) {
    Optional<DomainChoice> domain = DomainChoice.from(parameters, sql);
    Optional<String> database = parameters.optional("database");
    Optional<String> owner = parameters.optional("owner");
    return ImmutableMap.copyOf(
        Maps.filterKeys(
            totals,
            shelf ->
                database.map(name -> UnusedQuery.isNamed(shelf.database(), name)).orElse(true)
                    && domain.map(chosen -> chosen.id() == shelf.domain()).orElse(true)
                    && owner.map(shelf.ownerOrNobody()::equals).orElse(true)));
  }

  private Stream<Table> lackingOn(Set<Shelf> shelves) {
    return lacking.stream().filter(table -> shelves.contains(table.shelf()));
  }

  /** As they are now. One that has been dropped since is left out. */
  private static List<Item> describe(
      List<Table> tables, Function<DatasetId, Entry> entries, Sql sql) {
    Map<DatasetId, Table> byId = Maps.uniqueIndex(tables, Table::id);
    Map<DatasetId, Item> items = new HashMap<>();
    // Most column names come again and again.
    Interner<String> names = Interners.newStrongInterner();
    new Existing(sql)
        .forEachDefined(
            byId.keySet(),
            (dataset, definition) -> {
              Table table = requireNonNull(byId.get(dataset.id()));
              Entry entry = entries.apply(table.id());
              items.put(
                  table.id(),
                  new Item(
                      table.urn(),
                      table.shelf().owner(),
                      table.reads(),
                      CommentCounts.Count.of(definition, entry).hasComment(),
                      definition.columns().size(),
                      CommentCounts.unexplainedColumns(definition, entry).stream()
                          .map(names::intern)
                          .toList()));
            });
    return tables.stream().flatMap(table -> Stream.ofNullable(items.get(table.id()))).toList();
  }

  /** Empty while there is no domain. */
  private static List<Group> byDomain(Map<Shelf, Group> shelves, Sql sql) {
    Map<Long, String> names =
        DomainChoice.all(sql).stream().collect(toMap(DomainChoice::id, DomainChoice::name));
    return names.isEmpty()
        ? List.of()
        : groups(shelves, shelf -> names.getOrDefault(shelf.domain(), DomainChoice.NO_DOMAIN));
  }

  private static List<Group> groups(Map<Shelf, Group> shelves, Function<Shelf, String> nameOf) {
    Map<String, Group> groups = new HashMap<>();
    shelves.forEach(
        (shelf, total) -> {
          String name = nameOf.apply(shelf);
          groups.merge(name, total.named(name), Group::plus);
        });
    return groups.values().stream()
        .filter(Group::lacksAny)
        .sorted(
            Comparator.comparingLong(Group::reads)
                .thenComparingLong(Group::columnsWithout)
                .reversed()
                .thenComparing(Group::name))
        .limit(MAX_GROUPS)
        .toList();
  }
}
