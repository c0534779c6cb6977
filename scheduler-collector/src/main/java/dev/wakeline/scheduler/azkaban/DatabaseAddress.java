package dev.wakeline.scheduler.azkaban;

import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.polling.jdbc.JdbcServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where Azkaban's database is: on a MySQL server, or in the solo server's H2 file. */
final class DatabaseAddress {
  private static final Pattern MYSQL =
      Pattern.compile("jdbc:(?:mysql|mariadb)://[^/?@;()\\s]+/[^/?@;=\\s]+(\\?\\S*)?");
  private static final Pattern H2 =
      Pattern.compile("jdbc:h2:(?:file:)?([^:;]+?)(?:\\.mv\\.db)?(?i:;IGNORECASE=TRUE)?");

  private final JdbcServer server;
  private final Optional<Path> h2Path;

  private DatabaseAddress(JdbcServer server, Optional<Path> h2Path) {
    this.server = server;
    this.h2Path = h2Path;
  }

  static DatabaseAddress of(SourceSettings settings, Map<String, String> environment) {
    JdbcServer.refusePassword(settings.from());
    Matcher h2 = H2.matcher(settings.from());
    if (MYSQL.matcher(settings.from()).matches()) {
      return new DatabaseAddress(new JdbcServer(settings, environment), Optional.empty());
    } else if (h2.matches()) {
      settings.refuseCaFile("An H2 database is a file.");
      return new DatabaseAddress(
          new JdbcServer(settings, environment),
          Optional.of(Path.of(h2.group(1)).toAbsolutePath()));
    }
    throw new IllegalArgumentException(
        "from must be the JDBC URL of Azkaban's database, such as jdbc:mysql://db.example.com:3306/azkaban?user=wakeline"
            + " or jdbc:h2:file:/opt/azkaban/h2.");
  }

  Connection connect(Round round) throws IOException, SQLException {
    if (h2Path.isEmpty()) {
      return server.connect(DriverManager.getDriver(server.url()), round);
    } else if (!Files.isReadable(Path.of(name()))) {
      throw new IOException(JdbcServer.closed(name()) + " Give --from the solo server's h2.path.");
    }
    return DriverManager.getConnection(UnlockedFiles.url(h2Path.get()), "", "");
  }

  String explain(SQLException failure) {
    if (String.valueOf(failure.getSQLState()).startsWith("42")) {
      return name()
          + " does not show Azkaban's tables ("
          + server.said(failure)
          + "). Check the database's name, and that the user may SELECT from them.";
    }
    return h2Path.isEmpty()
        ? server.explain(failure)
        : name()
            + " cannot be read: "
            + server.said(failure)
            + ". Check that it is a database of H2 1.4, as the solo server's is.";
  }

  private String name() {
    return h2Path.map(path -> path + ".mv.db").orElseGet(server::address);
  }
}
