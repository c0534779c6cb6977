package dev.wakeline.endtoend;

import dev.wakeline.testbed.Datax;
import dev.wakeline.testbed.databases.MariaDb;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;

/** The database "shop": in a MariaDB on loopback for real DataX, and in a file for the stand-in. */
final class ShopDatabase implements AutoCloseable {
  static final String PASSWORD = "canary-7Qx9";

  private final Path folder;
  private int port = LocalCollector.freePort();
  private @Nullable MariaDb server;

  ShopDatabase(Datax datax, String script) throws Exception {
    folder = datax.folder();
    if (Datax.isReal()) {
      startMariaDb(script);
    } else {
      try (Connection file =
              DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("shop.sqlite"));
          Statement statement = file.createStatement()) {
        statement.executeUpdate(script);
      }
    }
  }

  private void startMariaDb(String script) throws Exception {
    server =
        MariaDb.start(
            folder,
            """
            CREATE DATABASE shop;
            GRANT ALL ON shop.* TO etl@'127.0.0.1' IDENTIFIED BY '%s';
            USE shop;
            %s"""
                .formatted(PASSWORD, script));
    port = server.port();
  }

  String url(String database) {
    return "jdbc:mysql://127.0.0.1:" + port + "/" + database;
  }

  /** What the URN of each of its tables starts with. */
  String urn() {
    return "mysql://127.0.0.1:" + port + "/shop.";
  }

  @Override
  public void close() {
    if (server != null) {
      server.close();
    }
  }
}
