package dev.wakeline.scheduler.azkaban;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where Azkaban's database is, and how to log in. No message quotes the URL's parameters. */
final class DatabaseAddress {
  private static final Pattern MYSQL =
      Pattern.compile("jdbc:(?:mysql|mariadb):(//[^/?@;()\\s]+/[^/?@;=\\s]+)(\\?\\S*)?");
  private static final Pattern H2 =
      Pattern.compile("jdbc:h2:(?:file:)?([^:;]+?)(?:\\.mv\\.db)?(?i:;IGNORECASE=TRUE)?");
  private static final Pattern PASSWORD = Pattern.compile("(?i)(password\\d?|pwd)=|//[^/?]*@");
  private static final int MAX_PASSWORD_BYTES = 4_096;

  private final String name;
  private final String url;
  private final Optional<Path> h2File;
  private final SourceSettings settings;
  private final String passwordOfEnvironment;

  private DatabaseAddress(
      String name,
      String url,
      Optional<Path> h2File,
      SourceSettings settings,
      Map<String, String> environment) {
    this.name = name;
    this.url = url;
    this.h2File = h2File;
    this.settings = settings;
    this.passwordOfEnvironment = environment.getOrDefault(SourceSettings.PASSWORD_VARIABLE, "");
  }

  static DatabaseAddress of(SourceSettings settings, Map<String, String> environment) {
    Matcher mysql = MYSQL.matcher(settings.from());
    Matcher h2 = H2.matcher(settings.from());
    if (PASSWORD.matcher(settings.from()).find()) {
      throw new IllegalArgumentException(
          "from must hold no password, and its user goes in ?user=NAME. Give the password in from-password-file or "
              + SourceSettings.PASSWORD_VARIABLE
              + ".");
    } else if (mysql.matches()) {
      String url = "jdbc:mariadb:" + mysql.group(1) + Strings.nullToEmpty(mysql.group(2));
      return new DatabaseAddress(
          "jdbc:mysql:" + mysql.group(1), url, Optional.empty(), settings, environment);
    } else if (h2.matches()) {
      settings.refuseCaFile("An H2 database is a file.");
      Path path = Path.of(h2.group(1)).toAbsolutePath();
      Path file = Path.of(path + ".mv.db");
      return new DatabaseAddress(
          file.toString(), UnlockedFiles.url(path), Optional.of(file), settings, environment);
    }
    throw new IllegalArgumentException(
        "from must be the JDBC URL of Azkaban's database, such as jdbc:mysql://db.example.com:3306/azkaban?user=wakeline"
            + " or jdbc:h2:file:/opt/azkaban/h2.");
  }

  Connection connect(Round round) throws IOException, SQLException {
    if (h2File.isPresent()) {
      if (!Files.isReadable(h2File.get())) {
        throw new IOException(closed(h2File.get()) + " Give --from the solo server's h2.path.");
      }
      return DriverManager.getConnection(url, "", "");
    }
    Optional<Path> missing = settings.caFile().filter(file -> !Files.isReadable(file));
    if (missing.isPresent()) {
      throw new IOException(closed(missing.get()) + " Check --from-ca-file.");
    }
    Properties options = new Properties();
    options.setProperty("user", System.getProperty("user.name"));
    options.setProperty("password", password());
    options.setProperty("connectTimeout", "10000");
    options.setProperty("allowLocalInfile", "false");
    options.setProperty("initSql", "SET SESSION TRANSACTION READ ONLY");
    settings
        .caFile()
        .ifPresent(
            file -> {
              options.setProperty("sslMode", "verify-full");
              options.setProperty("serverSslCert", file.toString());
            });
    Connection connection = DriverManager.getConnection(url, options);
    round.closeAtEnd(() -> connection.abort(Runnable::run));
    return connection;
  }

  String explain(SQLException failure) {
    String state = Strings.nullToEmpty(failure.getSQLState());
    // H2 goes on with the statement, and MariaDB starts with a number that is new each time.
    String said =
        String.valueOf(failure.getMessage())
            .replaceFirst("(?s); SQL statement:.*", "")
            .replaceAll("\\(conn=\\d+\\) ", "")
            .replaceFirst("\\.$", "");
    if (state.startsWith("28")) {
      return name
          + " refuses the log-in. Check ?user=NAME in --from, what --from-password-file or "
          + SourceSettings.PASSWORD_VARIABLE
          + " holds, and that this host may connect.";
    } else if (state.startsWith("08")) {
      return name + " cannot be reached (" + said + "). Check its name and port, and that it runs.";
    } else if (state.startsWith("42")) {
      return name
          + " does not show Azkaban's tables ("
          + said
          + "). Check the database's name, and that the user may SELECT from them.";
    }
    return name
        + " cannot be read: "
        + said
        + "."
        + (h2File.isPresent()
            ? " Check that it is a database of H2 1.4, as the solo server's is."
            : "");
  }

  /** Read anew for each poll, so that it can be changed. Spaces may be part of it. */
  private String password() throws IOException {
    if (settings.passwordFile().isEmpty()) {
      return passwordOfEnvironment;
    }
    Path file = settings.passwordFile().get();
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      // Its name may be the password itself, given by mistake.
      throw new IOException(
          "The file of --from-password-file is missing, or closed to the user "
              + System.getProperty("user.name")
              + ".");
    }
    try (InputStream content = Files.newInputStream(file)) {
      return new String(content.readNBytes(MAX_PASSWORD_BYTES), UTF_8)
          .replaceAll("^\uFEFF|[\r\n]+$", "");
    }
  }

  private static String closed(Path file) {
    return file + " is missing, or closed to the user " + System.getProperty("user.name") + ".";
  }
}
