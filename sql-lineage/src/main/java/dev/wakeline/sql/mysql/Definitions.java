package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.sf.jsqlparser.statement.select.Select;

/**
 * Finds the query in a CREATE TABLE, CREATE VIEW or ALTER VIEW. Only the query is parsed: the
 * options before it are many, and none bears on lineage.
 */
final class Definitions {
  private static final Set<String> STARTS_DEFINITIONS = Set.of("create", "alter");
  private static final Set<String> OTHER_OBJECTS =
      Set.of("event", "function", "procedure", "trigger", "index", "user", "database", "schema");
  private static final Set<String> STARTS_QUERY = Set.of("select", "with", "table", "values");

  private Definitions() {}

  static Optional<Write> parse(Words words) {
    int kind = 1;
    while (kind < words.count()
        && !words.is(kind, "table")
        && !words.is(kind, "view")
        && !OTHER_OBJECTS.contains(words.key(kind))) {
      kind++;
    }
    boolean isView = words.is(kind, "view");
    if (!STARTS_DEFINITIONS.contains(words.key(0))
        || !(isView || (words.is(0, "create") && words.is(kind, "table")))) {
      return Optional.empty();
    }
    int name = kind + (words.is(kind + 1, "if") ? 4 : 1);
    int afterName = name + (words.is(name + 1, ".") ? 3 : 1);
    int query = queryStart(words, afterName);
    if (query >= words.count()) {
      return Optional.empty();
    }
    List<Name> columns = new ArrayList<>();
    if (words.is(afterName, "(") && query > afterName) {
      if (!isView) {
        throw Refusal.unsupported(
            "a table made from both definitions and a query", words.name(afterName).offset());
      }
      for (int i = afterName + 1; i < query && !words.is(i - 1, ")"); i += 2) {
        columns.add(words.name(i));
      }
    }
    List<Name> table = new ArrayList<>();
    for (int i = name; i < afterName; i += 2) {
      table.add(words.name(i));
    }
    Parsed parsed = new Parsed(words, query);
    if (!(parsed.statement() instanceof Select select)) {
      throw words.tokens().unexpected(words.name(query).offset());
    }
    return Optional.of(
        new Write.Create(table, columns, List.of(), new MysqlQueries(parsed).query(select)));
  }

  private static int queryStart(Words words, int from) {
    int index = from;
    while (index < words.count()) {
      int inside = index;
      while (words.is(inside, "(")) {
        inside++;
      }
      if (STARTS_QUERY.contains(words.key(inside))) {
        break;
      }
      index = words.is(index, "(") ? words.close(index + 1) + 1 : index + 1;
    }
    return index;
  }
}
