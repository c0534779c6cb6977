package dev.wakeline.collector.store;

import com.google.common.base.Throwables;
import com.google.common.collect.Range;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteException;

/** The SQLite file: one writer at a time, and readers that each see one snapshot. */
public final class Database implements AutoCloseable {
  private static final int READERS = 4;
  private static final int BUSY_TIMEOUT_MILLIS = 10_000;
  private static final int WRITER_CACHE_KIB = 64 * 1024;
  private static final int READER_CACHE_KIB = 24 * 1024;

  /** SQLite's primary result codes from BUSY to PROTOCOL: a locked, full or unreadable file. */
  private static final Range<Integer> OUTAGE_CODES = Range.closed(5, 15);

  private final HikariDataSource readerPool;
  private final Jdbi readers;
  private final Handle writer;

  // Fair, so that a projector with a backlog cannot starve ingest.
  private final ReentrantLock writeLock = new ReentrantLock(true);

  // Under the write lock. The last process may have been killed with such a journal.
  private boolean journalHoldsErased = true;

  private volatile long changes;
  private final ThreadLocal<Long> changesOfThread = ThreadLocal.withInitial(() -> 0L);

  /** Opens the file, making it or migrating it as needed. */
  public Database(Path file) {
    Flyway.configure()
        .dataSource(connections(file, READER_CACHE_KIB))
        .ignoreMigrationPatterns(new String[0]) // Refuses a catalog of a newer Wakeline.
        .load()
        .migrate();
    writer =
        Sql.configure(Jdbi.create(connections(file, WRITER_CACHE_KIB)))
            .setStatementBuilderFactory(connection -> new StatementCache())
            .open();
    HikariConfig pool = new HikariConfig();
    pool.setDataSource(connections(file, READER_CACHE_KIB));
    pool.setPoolName("catalog-readers");
    pool.setMaximumPoolSize(READERS);
    pool.setMinimumIdle(1);
    readerPool = new HikariDataSource(pool);
    // A reader's statements last for its transaction: the pool closes them when that ends.
    readers =
        Sql.configure(Jdbi.create(readerPool))
            .setStatementBuilderFactory(connection -> new StatementCache());
  }

  private static SQLiteDataSource connections(Path file, int cacheKib) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setBusyTimeout(BUSY_TIMEOUT_MILLIS);
    config.setCacheSize(-cacheKib);
    config.setGetGeneratedKeys(false);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    return source;
  }

  public <T> T read(Function<Sql, T> work) {
    return readers.inTransaction(handle -> work.apply(new Sql(handle)));
  }

  /**
   * Runs the work as one durable transaction. It holds the file's write lock from the start, so
   * that another process, such as a rebuild, may work on the same file.
   */
  @CanIgnoreReturnValue
  public <T> T write(Function<Sql, T> work) {
    writeLock.lock();
    try {
      writer.execute("BEGIN IMMEDIATE");
      Sql sql = new Sql(writer);
      long before = totalChanges(sql);
      T result;
      try {
        result = work.apply(sql);
        writer.execute("COMMIT");
      } catch (RuntimeException | Error failure) {
        rollBack(failure);
        throw failure;
      }
      changes = totalChanges(sql);
      changesOfThread.set(changesOfThread.get() + changes - before);
      if (journalHoldsErased || sql.hasErased()) {
        emptyJournalWithin(0);
      }
      return result;
    } finally {
      writeLock.unlock();
    }
  }

  private static long totalChanges(Sql sql) {
    return sql.first("SELECT total_changes()", Row::number).orElseThrow();
  }

  /** Grows with each write of the calling thread that changes a row and is committed. */
  public long changesOfThisThread() {
    return changesOfThread.get();
  }

  /** Grows with each write of this process that changes a row. */
  long changes() {
    return changes;
  }

  /** The same as {@link #write}, for work that gives no result. */
  public void change(Consumer<Sql> work) {
    write(
        sql -> {
          work.accept(sql);
          return true;
        });
  }

  /** Waits a while for readers, which a write that erases does not do. */
  public void emptyJournal() {
    writeLock.lock();
    try {
      emptyJournalWithin(BUSY_TIMEOUT_MILLIS);
    } finally {
      writeLock.unlock();
    }
  }

  /** If a reader is in the way, each later write tries again. */
  private void emptyJournalWithin(int millis) {
    Sql sql = new Sql(writer);
    sql.first("PRAGMA busy_timeout = " + millis, Row::number);
    try {
      journalHoldsErased = sql.first("PRAGMA wal_checkpoint(TRUNCATE)", Row::flag).orElse(true);
    } catch (JdbiException diskIsFull) {
      // The write itself is safe in the journal, and must not be reported as failed.
      journalHoldsErased = true;
    } finally {
      sql.first("PRAGMA busy_timeout = " + BUSY_TIMEOUT_MILLIS, Row::number);
    }
  }

  private void rollBack(Throwable cause) {
    try {
      writer.execute("ROLLBACK");
    } catch (JdbiException alreadyRolledBack) {
      // SQLite rolls back by itself on a full disk.
      cause.addSuppressed(alreadyRolledBack);
    }
  }

  /**
   * Whether the store is to blame (full, busy, unreadable), so that the same work may succeed
   * later.
   */
  public static boolean isOutage(Throwable failure) {
    return Throwables.getCausalChain(failure).stream()
        .filter(SQLException.class::isInstance)
        .anyMatch(
            cause ->
                !(cause instanceof SQLiteException sqlite)
                    || OUTAGE_CODES.contains(sqlite.getErrorCode()));
  }

  @Override
  public void close() {
    readerPool.close();
    writeLock.lock();
    try {
      writer.close();
    } finally {
      writeLock.unlock();
    }
  }
}
