package dev.wakeline.collector.sync;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.IdentityRules;
import dev.wakeline.collector.identity.Moves;
import dev.wakeline.collector.identity.Shards;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Where a MySQL dataset's rows lie today: its one table, or its shards. */
record MySqlTables(List<Urn> tables, boolean sharded, IdentityRules rules) {
  private static final Pattern SERVER = Pattern.compile("[\\w.-]+:\\d+|\\[[\\p{XDigit}:.]+]:\\d+");
  private static final Pattern DATABASE = Pattern.compile("[\\p{L}\\p{N}_-]+");

  /** Tables of one database, and every JDBC URL that leads there. */
  record Connection(List<String> urls, List<String> tables) {}

  static MySqlTables ofNew(Urn table, Sql sql, Instant now) {
    IdentityRules rules = new Bindings(sql).rules();
    return new MySqlTables(
        List.of(new Moves(rules).followed(rules.spelling(table), now)), false, rules);
  }

  static MySqlTables of(
      Dataset dataset, Definition definition, Sql sql, Instant now, Account account) {
    IdentityRules rules = new Bindings(sql).rules();
    Moves moves = new Moves(rules);
    Shards shards = new Shards(sql);
    Urn urn = dataset.urn();
    List<Urn> named = shards.of(dataset);
    if (named.isEmpty()) {
      Urn successor = moves.followed(urn, now);
      if (!successor.equals(urn)) {
        account.remark(Remark.OLD_ADDRESS, successor.toString());
      }
      return new MySqlTables(List.of(moves.beforePlanned(urn, now)), false, rules);
    }
    Set<Urn> notYet = new HashSet<>(rules.shardsOf(urn, Times.FOREVER));
    rules.shardsOf(urn, now.toEpochMilli()).forEach(notYet::remove);
    Function<Long, Boolean> isOdd = key -> !new Definitions(sql).get(key).hasColumnsOf(definition);
    Map<Long, Boolean> odd = new HashMap<>();
    List<Urn> present = new ArrayList<>();
    // The rule for the shards may name either end of a move, or both.
    List<Urn> today =
        named.stream()
            .filter(shard -> !notYet.contains(shard))
            .map(shard -> moves.beforePlanned(moves.followed(shard, now), now))
            .distinct()
            .toList();
    Map<Urn, Dataset> reported = shards.own(today);
    for (Urn shard : today) {
      Optional<Dataset> own = Optional.ofNullable(reported.get(shard));
      if (own.filter(Dataset::dropped).isPresent()) {
        account.remark(Remark.DROPPED_SHARDS, shard.toString());
        continue;
      }
      if (own.map(Dataset::definition).filter(key -> odd.computeIfAbsent(key, isOdd)).isPresent()) {
        account.remark(Remark.ODD_SHARDS, shard.toString());
      }
      present.add(shard);
    }
    if (present.isEmpty()) {
      throw Refusal.of("The table has no shard today.");
    }
    return new MySqlTables(present, true, rules);
  }

  List<Connection> connections() {
    Map<Urn, List<Urn>> byDatabase =
        tables.stream().collect(groupingBy(Urn::database, LinkedHashMap::new, toList()));
    return byDatabase.values().stream()
        .map(
            together ->
                new Connection(
                    rules.spellings(together.get(0)).stream().map(MySqlTables::urlOf).toList(),
                    together.stream().map(MySqlTables::nameInJob).toList()))
        .toList();
  }

  /** Those into its tables, and those that are planned from them into the dataset. */
  List<SyncPlan.Move> moves(Urn dataset, Instant now) {
    Moves moves = new Moves(rules);
    Set<Urn> ends = new LinkedHashSet<>(tables);
    tables.forEach(table -> ends.add(moves.followed(table, Instant.MAX)));
    ends.add(dataset);
    return ends.stream()
        .flatMap(table -> moves.into(table).stream())
        .collect(
            groupingBy(
                move -> Arrays.asList(move.from().authority(), move.to().authority(), move.date()),
                LinkedHashMap::new,
                toList()))
        .values()
        .stream()
        .map(
            alike -> {
              Moves.Move first = alike.get(0);
              return new SyncPlan.Move(
                  first.from(), first.to(), first.date(), first.isMadeBy(now), alike.size());
            })
        .toList();
  }

  private static String urlOf(Urn table) {
    String database = table.name().substring(0, Math.max(table.name().indexOf('.'), 0));
    if (!TypedTables.isInMySql(table)
        || !SERVER.matcher(table.authority()).matches()
        || !DATABASE.matcher(database).matches()) {
      throw Refusal.of("No JDBC URL of MySQL can be written for: " + table);
    }
    return "jdbc:mysql://%s/%s?useUnicode=true&characterEncoding=utf8"
        .formatted(table.authority(), database);
  }

  /** DataX cuts a name at a comma, even inside quotes. */
  private static String nameInJob(Urn table) {
    String name = table.name().substring(table.name().indexOf('.') + 1);
    if (name.contains(",")) {
      throw Refusal.of("DataX would take the comma for a list of tables in: " + name);
    }
    return Quoting.name(name);
  }
}
