package dev.wakeline.inventory.sql;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import dev.wakeline.emitter.RedactedSql;
import dev.wakeline.inventory.rate.Rate;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One connection, on which one query runs at a time. Closing it cancels that. */
final class Server implements AutoCloseable {
  /** Tells Wakeline's own reads from the use of a table. */
  static final String MARK = RedactedSql.OWN_QUERY + " ";

  private static final String JOB = "wakeline-profiler";
  private static final int CHECK_SECONDS = 10;

  /** Opens a connection. */
  interface Door {
    Connection open() throws IOException;
  }

  /** Takes what it needs of a query's rows. */
  interface Reader<T> {
    T read(ResultSet rows) throws SQLException;
  }

  private final Door door;
  private final Dialect dialect;
  private final Rate rate;
  private final Duration allowance;
  private Duration granted;
  private Duration left;
  private boolean doubted;
  private volatile @Nullable Connection connection;
  private volatile @Nullable Statement running;

  /** {@code allowance} is the time that the queries of one question may take together. */
  Server(Door door, Dialect dialect, Rate rate, Duration allowance) {
    this.door = door;
    this.dialect = dialect;
    this.rate = rate;
    this.allowance = allowance;
    this.granted = allowance;
    this.left = allowance;
  }

  /** Starts on a question. A server that cannot be reached fails the poll, and no errand. */
  void begin() throws IOException {
    granted = allowance;
    left = allowance;
    if (connection == null || (doubted && !isAlive())) {
      close();
      connection = door.open();
      if (dialect == Dialect.HIVE) {
        nameTheJob();
      }
    }
    doubted = false;
  }

  /** Gives the question that has just begun no more time than that. */
  void allowAtMost(Duration time) {
    granted = Comparators.min(granted, time);
    left = granted;
  }

  private boolean isAlive() {
    try {
      return requireNonNull(connection).isValid(CHECK_SECONDS);
    } catch (SQLException unknown) {
      return false;
    }
  }

  private void nameTheJob() {
    try (Statement statement = requireNonNull(connection).createStatement()) {
      statement.execute("SET wakeline.job=" + JOB);
    } catch (SQLException notOnTheWhitelist) {
      // The comment at the start of each query says the same.
    }
  }

  <T> T query(String select, int maxRows, Reader<T> reader)
      throws Unanswered, InterruptedException {
    rate.await();
    if (isOutOfTime()) {
      throw timedOut();
    }
    long start = System.nanoTime();
    // Not every driver keeps to setQueryTimeout, or does so while rows are fetched.
    CompletableFuture<Boolean> alarm =
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, left.toNanos(), TimeUnit.NANOSECONDS);
    CompletableFuture<Void> cancelling = alarm.thenRunAsync(this::cancel);
    try (Statement statement = requireNonNull(connection).createStatement()) {
      running = statement;

      statement.setMaxRows(maxRows);
      try (ResultSet rows = statement.executeQuery(MARK + select)) {
        return reader.read(rows);
      }
    } catch (SQLException failure) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      doubted = true;
      throw alarm.isDone() ? timedOut() : Unanswered.of(failure);
    } catch (RuntimeException fault) {
      // Such as at a value that the driver cannot convert, which its message would quote.
      doubted = true;
      throw new Unanswered("the driver failed with " + fault.getClass().getSimpleName());
    } finally {
      cancelling.cancel(false);
      alarm.cancel(false);
      running = null;
      left = left.minusNanos(System.nanoTime() - start);
    }
  }

  /**
   * Counts work on a query's rows against the question's time, so that it cannot outlast the poll.
   */
  <T> T inTime(Supplier<T> work) throws Unanswered {
    if (isOutOfTime()) {
      throw timedOut();
    }
    long start = System.nanoTime();
    T result = work.get();
    left = left.minusNanos(System.nanoTime() - start);
    return result;
  }

  /** The one row of a query of aggregates. */
  List<@Nullable String> row(String select) throws Unanswered, InterruptedException {
    List<List<@Nullable String>> rows = rows(select, 1);
    if (rows.isEmpty()) {
      throw new Unanswered("the query gave no row");
    }
    return rows.get(0);
  }

  /** Long values are cut. */
  List<List<@Nullable String>> rows(String select, int maxRows)
      throws Unanswered, InterruptedException {
    return query(
        select,
        maxRows,
        results -> {
          int width = results.getMetaData().getColumnCount();
          List<List<@Nullable String>> rows = new ArrayList<>();
          while (rows.size() < maxRows && results.next()) {
            List<@Nullable String> row = new ArrayList<>(width);
            for (int column = 1; column <= width; column++) {
              String value = results.getString(column);
              row.add(value == null ? null : Field.cut(value));
            }
            rows.add(row);
          }
          return rows;
        });
  }

  /** A sum of no rows is null. */
  static long count(@Nullable String figure) {
    return figure == null ? 0 : new BigDecimal(figure).longValue();
  }

  /** A view may show the values of a table that is not turned on, whatever the catalog believes. */
  void requireTable(String shelf, String table) throws Unanswered, InterruptedException {
    rate.await();
    try {
      DatabaseMetaData about = requireNonNull(connection).getMetaData();
      boolean schemas = dialect != Dialect.MYSQL && about.supportsSchemasInDataManipulation();
      schemas |= dialect.isWarehouse();
      String catalog = dialect == Dialect.TRINO ? about.getConnection().getCatalog() : null;
      List<String> types = new ArrayList<>();
      try (ResultSet tables =
          about.getTables(
              schemas ? catalog : shelf, schemas ? like(shelf) : null, like(table), null)) {
        while (tables.next()) {
          if (shelf.equalsIgnoreCase(tables.getString(schemas ? "TABLE_SCHEM" : "TABLE_CAT"))
              && table.equalsIgnoreCase(tables.getString("TABLE_NAME"))) {
            types.add(String.valueOf(tables.getString("TABLE_TYPE")).toUpperCase(Locale.ROOT));
          }
        }
      }
      if (types.isEmpty()
          || !types.stream()
              .allMatch(type -> type.contains("TABLE") || type.equals("SYSTEM VERSIONED"))) {
        throw new Unanswered("the server does not list it as a table, and views are not read");
      }
    } catch (SQLException failure) {
      doubted = true;
      throw Unanswered.of(failure);
    }
  }

  /** The names of its columns, in the order of its index; none if there is no such key. */
  List<String> primaryKey(String shelf, String table) throws Unanswered, InterruptedException {
    rate.await();
    boolean schemas = dialect != Dialect.MYSQL;
    try (ResultSet key =
        requireNonNull(connection)
            .getMetaData()
            .getPrimaryKeys(schemas ? null : shelf, schemas ? shelf : null, table)) {
      Map<Integer, String> columns = new TreeMap<>();
      while (key.next()) {
        columns.put(key.getInt("KEY_SEQ"), key.getString("COLUMN_NAME"));
      }
      return List.copyOf(columns.values());
    } catch (SQLException failure) {
      doubted = true;
      throw Unanswered.of(failure);
    }
  }

  private static String like(String name) {
    return name.replace('\\', '_');
  }

  boolean isOutOfTime() {
    return left.isNegative() || left.isZero();
  }

  private Unanswered timedOut() {
    return new Unanswered("the query was cancelled after " + granted.toSeconds() + " s");
  }

  private void cancel() {
    Statement statement = running;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException ended) {
      // It is over, or the poll's own time-out closes the connection.
    }
  }

  @Override
  public void close() {
    cancel();
    Connection open = connection;
    try {
      if (open != null) {
        open.close();
      }
    } catch (SQLException broken) {
      // Nothing was written, so nothing is lost.
    }
  }
}
