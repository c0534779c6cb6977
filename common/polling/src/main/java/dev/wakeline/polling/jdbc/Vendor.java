package dev.wakeline.polling.jdbc;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;

/** What must be said to one maker's driver for a session that only reads, and that ends. */
public enum Vendor {
  /** MariaDB too, whose driver serves both. */
  MYSQL,
  POSTGRESQL,
  TERADATA,
  /** Presto too. */
  TRINO,
  OTHER;

  private static final int CONNECT_SECONDS = 10;

  static Vendor of(String url) {
    return switch (url.split(":", -1)[1].toLowerCase(Locale.ROOT)) {
      case "mysql", "mariadb" -> MYSQL;
      case "postgresql" -> POSTGRESQL;
      case "teradata" -> TERADATA;
      case "trino", "presto" -> TRINO;
      default -> OTHER;
    };
  }

  /** The URL's own parameters outrank these. */
  Map<String, String> options(Duration timeout) {
    return switch (this) {
      case MYSQL ->
          Map.of(
              "user", System.getProperty("user.name"),
              "connectTimeout", String.valueOf(CONNECT_SECONDS * 1_000),
              "allowLocalInfile", "false");
      // A SET would outlive the session behind a pooler, and reach other people's.
      case POSTGRESQL ->
          Map.of(
              "ApplicationName",
              "wakeline",
              "connectTimeout",
              String.valueOf(CONNECT_SECONDS),
              "socketTimeout",
              String.valueOf(CONNECT_SECONDS),
              "options",
              "-c default_transaction_read_only=on -c lock_timeout=5000 -c statement_timeout="
                  + millis(timeout));
      case TERADATA, TRINO, OTHER -> Map.of();
    };
  }

  /** Demands TLS, from a server that the file's certificates vouch for by name. */
  Map<String, String> trusting(Path caFile) {
    String file = caFile.toString();
    return switch (this) {
      case MYSQL -> Map.of("sslMode", "verify-full", "serverSslCert", file);
      case POSTGRESQL -> Map.of("sslmode", "verify-full", "sslrootcert", file);
      case TERADATA -> Map.of("SSLMODE", "VERIFY-FULL", "SSLCA", file);
      case TRINO -> Map.of("SSL", "true", "SSLTrustStorePath", file);
      case OTHER -> Map.of();
    };
  }

  /** MySQL and PostgreSQL then refuse every write. Other drivers may take it as a hint. */
  void restrain(Connection connection, Duration timeout) throws SQLException {
    if (this == MYSQL) {
      try (Statement statement = connection.createStatement()) {
        statement.execute("SET SESSION TRANSACTION READ ONLY");
        // Behind someone's ALTER, the default is to wait for a day or a year.
        statement.execute("SET SESSION lock_wait_timeout = 5");
      }
    } else if (this != POSTGRESQL) {
      ifSupported(() -> connection.setReadOnly(true));
    }
    // The last resort, should closing the connection from outside not end a call.
    ifSupported(() -> connection.setNetworkTimeout(Runnable::run, millis(timeout.plusSeconds(5))));
  }

  private static int millis(Duration time) {
    return (int) Math.min(Integer.MAX_VALUE, time.toMillis());
  }

  interface Call {
    void run() throws SQLException;
  }

  /** Drivers refuse what they lack in many ways, and an old one has no such method. */
  static void ifSupported(Call call) {
    try {
      call.run();
    } catch (SQLException | UnsupportedOperationException | AbstractMethodError lacking) {
      // A connection that is broken fails at its next use.
    }
  }
}
