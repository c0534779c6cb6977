package dev.wakeline.collector.readers;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.identity.ObjectNames;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Run;
import dev.wakeline.sql.Ddl;
import dev.wakeline.sql.Dialect;
import dev.wakeline.sql.HiveScript;
import dev.wakeline.sql.Resolution;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SqlContext;
import dev.wakeline.sql.SqlLineage;
import dev.wakeline.sql.TableName;
import dev.wakeline.sql.TableSchema;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Finds the tables of a statement that Hive denied or could not compile. Its event lists none, so
 * they are taken from its text, and from the authorizer's message.
 */
public final class Uncompiled {
  private static final String NO_PLAN = "The statement has no plan";

  /** How Hive's own authorizer and Ranger's name the table that they refuse. */
  private static final List<Pattern> REFUSED_TABLE =
      List.of(
          Pattern.compile("type=(?:TABLE_OR_VIEW|COLUMN), name=(\\w++)\\.(\\w++)"),
          Pattern.compile("privilege on \\[(\\w++)/(\\w++)"));

  private static final int MAX_NAMES_KEPT = 100_000;

  /** By the statement's hash. */
  private static final Cache<Long, Set<Use>> PARSED =
      CacheBuilder.newBuilder()
          .maximumWeight(MAX_NAMES_KEPT)
          .weigher((Long statement, Set<Use> uses) -> 1 + uses.size())
          .build();

  /** A table as db.table, and what the statement was to do to it. */
  record Use(String table, Action action) {
    Urn urnIn(String cluster) {
      return ObjectNames.urnOf(new ObjectName(ObjectType.TABLE, table, null), cluster);
    }
  }

  private final String database;
  private final Set<Use> uses = new HashSet<>();

  private Uncompiled(String database) {
    this.database = database;
  }

  /** Parses its text, if it is such a run, so that this need not be done under a lock. */
  public static void parseAhead(Run run) {
    usesOf(run);
  }

  /** None for a run that compiled. */
  @CanIgnoreReturnValue
  static Set<Use> usesOf(Run run) {
    if (run.getPartialReasons().stream().noneMatch(reason -> reason.startsWith(NO_PLAN))) {
      return Set.of();
    }
    Set<Use> uses = new HashSet<>(run.getStatement().map(sql -> inText(sql, run)).orElse(Set.of()));
    Set<String> named = uses.stream().map(Use::table).collect(toSet());
    REFUSED_TABLE.stream()
        .flatMap(pattern -> pattern.matcher(run.getFailure().orElse("")).results())
        .map(match -> Ascii.toLowerCase(match.group(1) + "." + match.group(2)))
        .filter(table -> !named.contains(table))
        .forEach(table -> uses.add(new Use(table, Action.UNKNOWN)));
    return uses;
  }

  private static Set<Use> inText(String sql, Run run) {
    String database = run.getCurrentDatabase().orElse("default");
    long key = Keys.of(sql, database, new TreeMap<>(run.getParserSettings()).toString());
    Set<Use> known = PARSED.getIfPresent(key);
    if (known == null) {
      Uncompiled statement = new Uncompiled(database);
      HiveScript.split(sql).stream().limit(1).map(HiveScript::read).forEach(statement::addDdl);
      statement.addQuery(sql, run.getParserSettings());
      known = Set.copyOf(statement.uses);
      PARSED.put(key, known);
    }
    return known;
  }

  private void addDdl(Ddl ddl) {
    if (ddl instanceof Ddl.Drop drop) {
      add(drop.table(), Action.DDL);
    } else if (ddl instanceof Ddl.Rename rename) {
      add(rename.table(), Action.DDL);
    } else if (ddl instanceof Ddl.Create create) {
      add(create.table(), Action.DDL);
    } else if (ddl instanceof Ddl.Alter alter) {
      boolean empties = alter.edits().stream().anyMatch(Ddl.Edit.Truncate.class::isInstance);
      add(alter.table(), empties ? Action.WRITE : Action.DDL);
    }
  }

  /** Every table is taken to have every column, so the answer does not depend on the catalog. */
  private void addQuery(String sql, Map<String, String> settings) {
    Set<TableName> asked = new HashSet<>();
    Function<TableName, Optional<TableSchema>> schemas =
        table -> {
          asked.add(table);
          return Optional.of(new TableSchema.Open());
        };
    if (SqlLineage.resolve(sql, new SqlContext(Dialect.HIVE, database, settings, schemas))
        instanceof Resolution.Resolved resolved) {
      for (Result result : resolved.results()) {
        result.tables().forEach(table -> add(table, Action.READ));
        if (result.destination() instanceof Result.Destination.Table target) {
          add(target.name(), Action.WRITE);
        }
      }
    } else {
      asked.forEach(table -> add(table, Action.UNKNOWN));
    }
  }

  private void add(TableName table, Action action) {
    if (!table.table().isEmpty()) {
      uses.add(
          new Use(requireNonNullElse(table.database(), database) + "." + table.table(), action));
    }
  }
}
