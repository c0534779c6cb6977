package dev.wakeline.scheduler.azkaban;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Queries Azkaban's database. Each query is a transaction of its own, so none lasts. */
final class Tables {
  /** Must not query. */
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  private final Connection connection;

  Tables(Connection connection) {
    this.connection = connection;
  }

  <T> List<T> list(String query, RowReader<T> reader, Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(query)) {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i]);
      }
      List<T> result = new ArrayList<>();
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          result.add(reader.read(rows));
        }
      }
      return result;
    }
  }

  /** For a MIN or a MAX, which is 0 if there is no row. */
  long number(String query, Object... values) throws SQLException {
    return list(query, row -> row.getLong(1), values).get(0);
  }
}
