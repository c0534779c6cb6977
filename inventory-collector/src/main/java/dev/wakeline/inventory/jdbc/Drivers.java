package dev.wakeline.inventory.jdbc;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.polling.jdbc.JdbcServer;
import dev.wakeline.polling.jdbc.Vendor;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Finds the JDBC driver for a URL: one that is bundled, or one among the user's jars. */
final class Drivers {
  private static final Logger POSTGRESQL_LOG = Logger.getLogger("org.postgresql");

  private Drivers() {}

  /** Throws {@link IllegalArgumentException} if there is none. */
  static Driver of(JdbcServer server, Optional<Path> added) {
    // The drivers would repeat each error that a poll reports.
    System.setProperty("mariadb.logging.disable", "true");
    POSTGRESQL_LOG.setLevel(Level.OFF);
    boolean bundled = server.vendor() == Vendor.MYSQL || server.vendor() == Vendor.POSTGRESQL;
    if (!bundled && added.isEmpty()) {
      throw new IllegalArgumentException(
          "driver is missing. Only those of MySQL, MariaDB and PostgreSQL are bundled, so give the jar of this database's.");
    }
    ClassLoader loader = added.map(Drivers::loaderOf).orElse(Drivers.class.getClassLoader());
    try {
      for (Driver driver : ServiceLoader.load(Driver.class, loader)) {
        if (driver.acceptsURL(server.url())) {
          return driver;
        }
      }
    } catch (ServiceConfigurationError | LinkageError | SQLException e) {
      throw new IllegalArgumentException(
          "driver cannot be loaded ("
              + requireNonNullElse(e.getCause(), e)
              + "). If it needs other jars, put all in one folder and give that.",
          e);
    }
    throw new IllegalArgumentException(
        added.isEmpty()
            ? "from is no URL that the database's driver takes. One looks like jdbc:postgresql://db.example.com:5432/shop."
            : "driver has no JDBC driver that takes "
                + server.address()
                + (bundled
                    ? ". Leave it out, to use the bundled one."
                    : ". Check the jar, and how the URL starts."));
  }

  /** It sees none of this program's libraries, so a driver's own cannot clash with them. */
  private static ClassLoader loaderOf(Path added) {
    if (!Files.isReadable(added)) {
      throw new IllegalArgumentException("driver " + JdbcServer.closed(added.toString()));
    }
    List<URL> jars = new ArrayList<>();
    try (Stream<Path> files = Files.isDirectory(added) ? Files.list(added) : Stream.of(added)) {
      for (Path file : files.filter(file -> file.toString().endsWith(".jar")).sorted().toList()) {
        jars.add(file.toUri().toURL());
      }
    } catch (IOException e) {
      throw new IllegalArgumentException("driver " + added + " cannot be read: " + e, e);
    }
    return new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }
}
