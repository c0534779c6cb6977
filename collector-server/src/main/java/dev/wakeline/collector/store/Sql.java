package dev.wakeline.collector.store;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.result.ResultIterable;
import org.jdbi.v3.core.statement.SqlStatements;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.TemplateEngine;
import org.jspecify.annotations.Nullable;

/**
 * One open transaction. A collection is bound as a JSON array, for use with json_each. A statement
 * that needs an argument twice numbers them all: ?1, ?2.
 */
public final class Sql {
  private static final Pattern NUMBERED = Pattern.compile("\\?(\\d+)");

  private final Handle handle;
  private boolean erased;

  Sql(Handle handle) {
    this.handle = handle;
  }

  static Jdbi configure(Jdbi jdbi) {
    jdbi.getConfig(SqlStatements.class).setTemplateEngine(TemplateEngine.NOP);
    // Its messages would else quote the bound values, such as a channel's secret.
    jdbi.getConfig(StatementExceptions.class)
        .setMessageRendering(StatementExceptions.MessageRendering.NONE);
    return jdbi;
  }

  /** Returns the number of rows changed. */
  @CanIgnoreReturnValue
  public int update(String statement, @Nullable Object... arguments) {
    return handle.execute(unnumbered(statement), plain(inOrderOfUse(statement, arguments)));
  }

  /** An update whose old bytes stay in no file, once the journal can be emptied. */
  public void erase(String statement, @Nullable Object... arguments) {
    erased = true;
    first("PRAGMA secure_delete = ON", Row::number);
    update(statement, arguments);
    first("PRAGMA secure_delete = OFF", Row::number);
  }

  boolean hasErased() {
    return erased;
  }

  public <T> List<T> list(String query, Function<Row, T> mapper, @Nullable Object... arguments) {
    return select(query, mapper, arguments).list();
  }

  public <T> Optional<T> first(
      String query, Function<Row, T> mapper, @Nullable Object... arguments) {
    return select(query, mapper, arguments).findFirst();
  }

  public boolean exists(String query, @Nullable Object... arguments) {
    return first(query, row -> true, arguments).isPresent();
  }

  /** Reads rows only as far as the reader asks for them. */
  public <T, R> R scan(
      String query,
      Function<Row, T> mapper,
      Function<Iterator<T>, R> reader,
      @Nullable Object... arguments) {
    return select(query, mapper, arguments).withIterator(reader::apply);
  }

  private <T> ResultIterable<T> select(
      String query, Function<Row, T> mapper, @Nullable Object[] arguments) {
    return handle
        .select(unnumbered(query), plain(inOrderOfUse(query, arguments)))
        .map((results, context) -> mapper.apply(new Row(results)));
  }

  private static String unnumbered(String statement) {
    return statement.contains("?1") ? NUMBERED.matcher(statement).replaceAll("?") : statement;
  }

  private static @Nullable Object[] inOrderOfUse(String statement, @Nullable Object[] arguments) {
    return statement.contains("?1")
        ? NUMBERED
            .matcher(statement)
            .results()
            .map(use -> arguments[Integer.parseInt(use.group(1)) - 1])
            .toArray()
        : arguments;
  }

  private static @Nullable Object[] plain(@Nullable Object[] arguments) {
    return Arrays.stream(arguments).map(Sql::plainValue).toArray();
  }

  private static @Nullable Object plainValue(@Nullable Object argument) {
    if (argument instanceof Collection<?> values) {
      return Json.write(plain(values.toArray()));
    }
    return argument instanceof SqlValue value ? value.sqlValue() : argument;
  }
}
