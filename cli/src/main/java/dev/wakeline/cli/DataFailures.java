package dev.wakeline.cli;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Says in one line why a data folder cannot be used. */
final class DataFailures {
  private DataFailures() {}

  static Failure explain(IOException failure, Path data) {
    String fix =
        failure instanceof FileSystemException
            ? " Give --data a folder that this user can write to."
            : "";
    return new Failure(
        "Cannot use the data folder " + data + ": " + Failure.reason(failure) + "." + fix);
  }

  static Failure explain(RuntimeException failure, Path data) {
    String catalog = "The catalog in " + data;
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof FlywayValidateException) {
        return new Failure(
            catalog
                + " was written by a newer or different build of Wakeline. Run that one, or give"
                + " --data another folder.");
      } else if (cause instanceof SQLiteException sqlite) {
        return new Failure(
            isDamage(sqlite)
                ? catalog + " is damaged. Restore it from a backup, or give --data another folder."
                : catalog
                    + " cannot be used: "
                    + sqlite.getResultCode().message
                    + ". Check that this user can write there, and that the disk has room.");
      }
    }
    return new Failure(catalog + " cannot be opened: " + Throwables.getRootCause(failure));
  }

  private static boolean isDamage(SQLiteException failure) {
    return failure.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
        || failure.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code;
  }
}
