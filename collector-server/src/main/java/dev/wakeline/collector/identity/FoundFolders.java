package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Sql;
import java.util.List;

/** The folders that the inventory has found. Each is a dataset only while no table holds it. */
final class FoundFolders {
  private final Sql sql;
  private final Bindings bindings;

  FoundFolders(Sql sql, Bindings bindings) {
    this.sql = sql;
    this.bindings = bindings;
  }

  void add(Urn folder) {
    sql.update("INSERT INTO found_folders VALUES (?) ON CONFLICT DO NOTHING", folder);
  }

  List<Urn> all() {
    return sql.list("SELECT name FROM found_folders", row -> Urn.stored(row.text()));
  }

  /** Those that these changes of locations may have given to a table, or taken from one. */
  List<Urn> affectedBy(List<Rebinding> locations) {

    IdentityRules rules = bindings.rules();
    return locations.stream()
        .flatMap(location -> rules.leadingInto(rules.spelling(location.name())).stream())
        .distinct()
        // The character after the slash is 0.
        .flatMap(
            place ->
                sql
                    .list(
                        "SELECT name FROM found_folders WHERE name = ? OR (name > ? || '/' AND name < ? || '0')",
                        row -> Urn.stored(row.text()),
                        place,
                        place.prefix(),
                        place.prefix())
                    .stream())
        .toList();
  }

  /** Whether it is of a folder that a table held, then or later. */
  boolean isOfATablesFolder(TableFact fact) {
    return fact.name().isPath() && !bindings.tablesHolding(fact.name(), fact.time()).isEmpty();
  }
}
