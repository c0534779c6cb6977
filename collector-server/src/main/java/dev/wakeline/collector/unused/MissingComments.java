package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Iterables;
import dev.wakeline.collector.dictionary.Columns;
import dev.wakeline.collector.dictionary.Dictionary;
import dev.wakeline.collector.dictionary.Entry;
import dev.wakeline.collector.dictionary.Note;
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
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The tables that have neither a comment nor a description, or have such a column. The most-read
 * come first.
 *
 * @param databases the first few, like {@code owners}, by the reads of their tables in this list
 */
public record MissingComments(
    Group total,
    List<Group> databases,
    List<Group> owners,
    List<Item> items,
    @Nullable String next) {
  public static final int DAYS = 30;
  private static final int MAX_GROUPS = 100;

  /** Stands for no owner, in a group and in a query. */
  public static final String NOBODY = "(none)";

  /** {@code reads} counts the runs of the last 30 days. */
  public record Item(
      Urn urn,
      @Nullable String owner,
      long reads,
      boolean hasComment,
      int columns,
      List<String> columnsWithout) {
    boolean lacksAny() {
      return !hasComment || !columnsWithout.isEmpty();
    }
  }

  /** {@code reads} are of the tables that lack something. */
  public record Group(
      String name, long tables, long tablesWithout, long columns, long columnsWithout, long reads) {
    static Group of(String name, Item table) {
      return new Group(
          name,
          1,
          table.hasComment() ? 0 : 1,
          table.columns(),
          table.columnsWithout().size(),
          table.lacksAny() ? table.reads() : 0);
    }

    Group plus(Group other) {
      return new Group(
          name,
          tables + other.tables,
          tablesWithout + other.tablesWithout,
          columns + other.columns,
          columnsWithout + other.columnsWithout,
          reads + other.reads);
    }
  }

  /** Takes the parameters database and owner. */
  public static MissingComments page(Parameters parameters, Sql sql, Clock clock) {
    Paging paging = Paging.from(parameters);
    List<Item> all = tables(parameters, sql, clock);
    Page<Item> page =
        Page.counted(
            paging,
            (offset, limit) ->
                all.stream().filter(Item::lacksAny).skip(offset).limit(limit).toList());
    return new MissingComments(
        all.stream()
            .map(table -> Group.of("", table))
            .reduce(new Group("all", 0, 0, 0, 0, 0), Group::plus),
        groups(all, table -> UnusedQuery.databaseOf(table.urn())),
        groups(all, table -> requireNonNullElse(table.owner(), NOBODY)),
        page.items(),
        page.next());
  }

  static Csv csv(Parameters parameters, Sql sql, Clock clock) {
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
    for (Item table : Iterables.filter(tables(parameters, sql, clock), Item::lacksAny)) {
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

  private static List<Item> tables(Parameters parameters, Sql sql, Clock clock) {
    Optional<String> database = parameters.optional("database");
    Optional<String> wanted = parameters.optional("owner");
    Map<DatasetId, String> setOwners = new Owners(sql).allSet();
    Map<DatasetId, Long> reads = new Readings(sql).countsSince(clock.millis() - DAYS * Window.DAY);
    Dictionary dictionary = new Dictionary(sql);
    Set<DatasetId> described = Set.copyOf(dictionary.datasets());
    // Most column names come again and again.
    Interner<String> names = Interners.newStrongInterner();
    List<Item> tables = new ArrayList<>();
    new Existing(sql)
        .forEachDefined(
            urn ->
                canHaveComments(urn)
                    && database.map(name -> UnusedQuery.liesIn(urn, name)).orElse(true),
            (table, definition) -> {
              String owner =
                  setOwners.containsKey(table.id())
                      ? setOwners.get(table.id())
                      : definition.owner();
              if (wanted.map(requireNonNullElse(owner, NOBODY)::equals).orElse(true)) {
                Entry entry =
                    described.contains(table.id()) ? dictionary.of(table.id()) : Entry.NONE;
                tables.add(
                    new Item(
                        table.urn(),
                        owner,
                        reads.getOrDefault(table.id(), 0L),
                        isExplained(definition.comment(), entry.about()),
                        definition.columns().size(),
                        definition.columns().stream()
                            .filter(
                                field -> !isExplained(field.comment(), entry.note(field.name())))
                            .map(field -> names.intern(field.name()))
                            .toList()));
              }
            });
    tables.sort(Comparator.comparingLong(Item::reads).reversed().thenComparing(Item::urn));
    return tables;
  }

  private static boolean canHaveComments(Urn urn) {
    return urn.platform() == Platform.WAREHOUSE || urn.platform() == Platform.DATABASE;
  }

  private static boolean isExplained(@Nullable String comment, Note note) {
    return Columns.isComment(comment) || !note.description().isEmpty();
  }

  private static List<Group> groups(List<Item> tables, Function<Item, String> key) {
    return tables.stream()
        .collect(toMap(key, table -> Group.of(key.apply(table), table), Group::plus))
        .values()
        .stream()
        .filter(group -> group.tablesWithout() + group.columnsWithout() > 0)
        .sorted(
            Comparator.comparingLong(Group::reads)
                .thenComparingLong(Group::columnsWithout)
                .reversed()
                .thenComparing(Group::name))
        .limit(MAX_GROUPS)
        .toList();
  }
}
