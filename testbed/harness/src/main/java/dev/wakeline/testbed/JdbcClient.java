package dev.wakeline.testbed;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** A program that knows nothing of Wakeline. */
final class JdbcClient {
  private JdbcClient() {}

  /** Takes a URL and statements. */
  public static void main(String[] args) throws SQLException {
    for (String sql : List.of(args).subList(1, args.length)) {
      try (Connection session = DriverManager.getConnection(args[0], "etl", "");
          Statement statement = session.createStatement();
          ResultSet rows = statement.executeQuery(sql)) {
        while (rows.next()) {
          System.out.println(rows.getString(1));
        }
      }
    }
  }
}
