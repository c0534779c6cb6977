package dev.wakeline.collector.literals;

import com.google.common.collect.Sets;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.Passage;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.DatasetQuery;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Gives the vocabulary of a text from today's labels. It reads each table once. */
final class LabelledTables {
  /** The tables of a statement that names more are not looked up, and count as unknown. */
  private static final int MAX_NAMES = 200;

  private final Map<DatasetId, TableColumns> tables = new HashMap<>();
  private final Map<String, Optional<DatasetId>> names = new HashMap<>();

  Vocabulary of(Origin origin, Sql sql) {
    Set<DatasetId> reads = new HashSet<>(origin.reads());
    Set<DatasetId> writes = new HashSet<>(origin.writes());
    Origin.Script script = origin.script();
    if (script != null) {
      NamedTables named = NamedTables.in(script);
      if (named.read().size() + named.written().size() > MAX_NAMES) {
        return Vocabulary.UNKNOWN;
      }
      String prefix = "hive://" + script.cluster() + "/";
      named.read().forEach(name -> find(prefix + name, sql).ifPresent(reads::add));
      named.written().forEach(name -> find(prefix + name, sql).ifPresent(writes::add));
      script.tables().forEach(name -> find(name.toString(), sql).ifPresent(reads::add));
    }
    if (origin.indirect() && reads.isEmpty() && writes.isEmpty()) {
      return Vocabulary.UNKNOWN;
    }
    Collection<TableColumns> all = load(Sets.union(reads, writes), sql).values();
    Set<String> labelled = union(all, TableColumns::labelled);
    if (all.stream().noneMatch(TableColumns::guarded)) {
      return Vocabulary.UNGUARDED;
    }
    return new Vocabulary(
        true,
        labelled,
        Sets.difference(union(all, TableColumns::plain), labelled),
        Sets.difference(union(all, TableColumns::partitionKeys), labelled),
        load(writes, sql).values().stream().anyMatch(TableColumns::guarded),
        origin.filled(),
        origin.indirect() || all.stream().anyMatch(TableColumns::opaque));
  }

  Vocabulary of(Passage.Expression expression, Sql sql) {
    ColumnOf<DatasetId> target = expression.target();
    boolean intoLabelled = target != null && isLabelled(target, sql);
    List<ColumnOf<DatasetId>> sources = expression.sources();
    if (sources == null) {
      boolean guarded =
          load(expression.tables(), sql).values().stream().anyMatch(TableColumns::guarded);
      return guarded || intoLabelled ? Vocabulary.UNKNOWN : Vocabulary.UNGUARDED;
    }
    load(sources.stream().map(ColumnOf::table).toList(), sql);
    Set<String> labelled = new HashSet<>();
    Set<String> plain = new HashSet<>();
    sources.forEach(source -> (isLabelled(source, sql) ? labelled : plain).add(source.column()));
    if (labelled.isEmpty() && !intoLabelled) {
      return Vocabulary.UNGUARDED;
    }
    // A source that it does not name is behind an alias, and that may be any of its names.
    Set<String> words =
        Token.allIn(expression.text()).stream().map(Token::text).collect(Collectors.toSet());
    return words.containsAll(labelled)
        ? new Vocabulary(
            true,
            labelled,
            Sets.difference(plain, labelled),
            Set.of(),
            intoLabelled,
            List.of(),
            true)
        : Vocabulary.UNKNOWN;
  }

  boolean isLabelled(ColumnOf<DatasetId> column, Sql sql) {
    return load(List.of(column.table()), sql).values().stream()
        .anyMatch(table -> table.hides(column.column()));
  }

  private Optional<DatasetId> find(String name, Sql sql) {
    return names.computeIfAbsent(
        name,
        any -> {
          try {
            return new DatasetQuery(Urn.parse(name), null).find(sql).map(table -> table.id());
          } catch (IllegalArgumentException noTable) {
            return Optional.empty();
          }
        });
  }

  private Map<DatasetId, TableColumns> load(Collection<DatasetId> wanted, Sql sql) {
    List<DatasetId> missing = wanted.stream().filter(id -> !tables.containsKey(id)).toList();
    if (!missing.isEmpty()) {
      tables.putAll(TableColumns.ofEach(missing, sql));
    }
    Map<DatasetId, TableColumns> found = new HashMap<>();
    wanted.forEach(id -> found.put(id, tables.getOrDefault(id, TableColumns.NONE)));
    return found;
  }

  private static Set<String> union(
      Collection<TableColumns> tables, Function<TableColumns, Set<String>> names) {
    return tables.stream().map(names).flatMap(Set::stream).collect(Collectors.toSet());
  }
}
