package dev.wakeline.sql.mysql;

import dev.wakeline.sql.tree.Query;
import dev.wakeline.sql.tree.Refusal;
import dev.wakeline.sql.tree.Statement;
import dev.wakeline.sql.tree.Tokens;
import dev.wakeline.sql.tree.Write;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import net.sf.jsqlparser.statement.insert.Insert;
import net.sf.jsqlparser.statement.select.Select;
import net.sf.jsqlparser.statement.upsert.Upsert;

/** Adapts MySQL's statements. */
public final class MysqlStatements {
  /** The first words of the statements that move no column's values, unless they hold a query. */
  private static final Set<String> PLAIN =
      Set.of(
          "alter",
          "analyze",
          "begin",
          "commit",
          "create",
          "desc",
          "describe",
          "drop",
          "explain",
          "flush",
          "grant",
          "lock",
          "optimize",
          "rename",
          "revoke",
          "rollback",
          "set",
          "show",
          "start",
          "truncate",
          "unlock",
          "use");

  private static final Set<String> MOVING =
      Set.of("(", "delete", "insert", "replace", "select", "table", "update", "values", "with");

  private final Parsed parsed;
  private final MysqlQueries queries;

  private MysqlStatements(Parsed parsed) {
    this.parsed = parsed;
    this.queries = new MysqlQueries(parsed);
  }

  public static Statement parse(Tokens tokens) {
    Words words = new Words(tokens);
    for (int i = 0; i < words.count(); i++) {
      if (words.is(i, ";")) {
        throw tokens.unexpected(tokens.span(i + 1).start());
      }
    }
    if (PLAIN.contains(words.key(0))) {
      return Definitions.parse(words)
          .map(create -> Statement.of(tokens, create))
          .orElse(Statement.of(tokens));
    }
    if (!MOVING.contains(words.key(0))) {
      throw words.count() == 0
          ? tokens.unexpected(tokens.sql().length())
          : Refusal.unsupported(
              "a statement that starts with " + words.name(0).text(), words.name(0).offset());
    }
    return Statement.of(tokens, new MysqlStatements(new Parsed(words, 0)).write());
  }

  private Write write() {
    Object statement = parsed.statement();
    if (statement instanceof Select select) {
      return new Write.Answer(queries.query(select));
    } else if (statement instanceof Insert insert
        && insert.getSelect() != null
        && !insert.isUseDuplicate()) {
      Query query =
          queries
              .with(insert.getWithItemsList(), insert.getTable())
              .around(queries.query(insert.getSelect()));
      return new Write.Insert(
          parsed.path(insert.getTable()),
          queries.relations().names(insert.getColumns()),
          List.of(),
          query);
    } else if (statement instanceof Upsert replace && replace.getSelect() != null) {
      return new Write.Insert(
          parsed.path(replace.getTable()),
          queries.relations().names(replace.getColumns()),
          List.of(),
          queries.query(replace.getSelect()));
    }
    throw Refusal.unsupported(
        "this form of " + parsed.words().key(0).toUpperCase(Locale.ROOT),
        parsed.words().name(0).offset());
  }
}
