package dev.wakeline.inventory.jdbc;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import dev.wakeline.inventory.rate.Rate;
import dev.wakeline.inventory.sync.Scope;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One poll's connection. Each request waits for its turn. */
final class Session {
  private static final int ROWS_PER_FETCH = 1_000;

  interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  interface Lookup {
    ResultSet in(DatabaseMetaData metadata) throws SQLException;
  }

  private final Connection connection;
  private final Rate rate;

  Session(Connection connection, Rate rate) {
    this.connection = connection;
    this.rate = rate;
  }

  DatabaseMetaData metadata() throws SQLException {
    return connection.getMetaData();
  }

  @Nullable String catalog() throws SQLException {
    return Strings.emptyToNull(connection.getCatalog());
  }

  /** Whether the error leaves nothing more to ask. */
  boolean isEndedBy(SQLException failure) {
    try {
      return String.valueOf(failure.getSQLState()).startsWith("08") || connection.isClosed();
    } catch (SQLException e) {
      return true;
    }
  }

  /** The query's %s becomes a parameter for each name. Those of {@code first} come before. */
  void query(String sql, List<String> first, Collection<String> names, RowReader reader)
      throws SQLException, InterruptedException {
    rate.await();
    String places =
        names.isEmpty() ? "NULL" : String.join(",", Collections.nCopies(names.size(), "?"));
    try (PreparedStatement statement = connection.prepareStatement(sql.replace("%s", places))) {
      int index = 0;
      for (String value : Iterables.concat(first, names)) {
        statement.setString(++index, value);
      }
      statement.setFetchSize(ROWS_PER_FETCH);
      readAll(statement.executeQuery(), reader);
    }
  }

  void query(String sql, RowReader reader) throws SQLException, InterruptedException {
    rate.await();
    try (Statement statement = connection.createStatement()) {
      readAll(statement.executeQuery(sql), reader);
    }
  }

  /** Those of the query's first column that are in scope, each with room for its tables' stamps. */
  Map<String, Map<String, String>> schemas(String sql, Scope scope)
      throws SQLException, InterruptedException {
    Map<String, Map<String, String>> schemas = new HashMap<>();
    query(sql, row -> schemas.put(row.getString(1), new HashMap<>()));
    schemas.keySet().removeIf(schema -> !scope.has(schema));
    return schemas;
  }

  /** For a query whose error is the answer. */
  Optional<SQLException> objectionTo(String sql) throws SQLException, InterruptedException {
    try {
      query(sql, row -> {});
      return Optional.empty();
    } catch (SQLException e) {
      if (isEndedBy(e)) {
        throw e;
      }
      return Optional.of(e);
    }
  }

  void lookUp(Lookup lookup, RowReader reader) throws SQLException, InterruptedException {
    rate.await();
    readAll(lookup.in(metadata()), reader);
  }

  private static void readAll(ResultSet rows, RowReader reader) throws SQLException {
    try (rows) {
      while (rows.next()) {
        reader.read(rows);
      }
    }
  }
}
