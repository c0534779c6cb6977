package dev.wakeline.collector.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;
import org.sqlite.core.CoreStatement;

/** Keeps one connection's prepared statements: SQLite's driver would compile each use anew. */
final class StatementCache extends DefaultStatementBuilder {
  private final Map<String, PreparedStatement> idle = new HashMap<>();
  private final Map<Statement, String> inUse = new HashMap<>();

  @Override
  public PreparedStatement create(Connection connection, String sql, StatementContext context)
      throws SQLException {
    PreparedStatement statement = idle.remove(sql);
    // The driver frees a statement that has failed, though isClosed still denies it.
    if (statement == null || statement.unwrap(CoreStatement.class).pointer.isClosed()) {
      statement = connection.prepareStatement(sql);
    }
    inUse.put(statement, sql);
    return statement;
  }

  @Override
  public void close(Connection connection, String sql, Statement statement) throws SQLException {
    String text = inUse.remove(statement);
    if (text == null || idle.putIfAbsent(text, (PreparedStatement) statement) != null) {
      statement.close();
    }
  }
}
