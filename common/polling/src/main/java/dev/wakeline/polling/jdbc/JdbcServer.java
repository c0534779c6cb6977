package dev.wakeline.polling.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.wakeline.emitter.JdbcUrls;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceSettings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A database that a source reads, and how to log in. No message quotes the URL's parameters. */
public final class JdbcServer {
  private static final Pattern URL = Pattern.compile("jdbc:\\w++:\\S.*");
  private static final Pattern PASSWORD =
      Pattern.compile(
          "(?i)(password\\d?|pwd|secret|token|logdata)\\s*=|//[^/?;]*@|^jdbc:oracle:\\w+:[^@]+@");
  private static final Pattern LAST_USER = Pattern.compile("\\?user=([^&;]+)$");
  private static final Pattern UNCHECKED_TLS =
      Pattern.compile(
          "(?i)\\b(sslmode=(?!verify)|trustServerCertificate=true|sslfactory=|ssl=false)");
  private static final String REJECTED = "08004";
  private static final int MAX_PASSWORD_BYTES = 4_096;

  private final SourceSettings settings;
  private final String passwordOfEnvironment;
  private final Vendor vendor;
  private final String url;
  private final Properties options = new Properties();

  /** Throws {@link IllegalArgumentException} for a mistake in the settings. */
  public JdbcServer(SourceSettings settings, Map<String, String> environment) {
    String from = settings.from();
    refusePassword(from);
    if (!URL.matcher(from).matches()
        || (Vendor.of(from) == Vendor.MYSQL && !from.contains("://"))) {
      throw new IllegalArgumentException(
          "from must be a JDBC URL, such as jdbc:mysql://db.example.com:3306/shop?user=wakeline.");
    }
    this.settings = settings;
    this.passwordOfEnvironment = environment.getOrDefault(SourceSettings.PASSWORD_VARIABLE, "");
    this.vendor = Vendor.of(from);
    if (vendor == Vendor.OTHER) {
      settings.refuseCaFile("Give this driver's own TLS parameters in the URL.");
    } else if (settings.caFile().isPresent() && UNCHECKED_TLS.matcher(from).find()) {
      throw new IllegalArgumentException(
          "from has a TLS parameter that would pass over from-ca-file. Leave one of them out.");
    } else if (vendor == Vendor.POSTGRESQL && from.matches(".*[?&]options=.*")) {
      throw new IllegalArgumentException(
          "from must not have options=, which would replace those that make the session read-only.");
    }
    options.putAll(vendor.options(settings.timeout()));
    settings.caFile().map(vendor::trusting).ifPresent(options::putAll);
    // Not every driver has a place for the user in its URL.
    Matcher user = LAST_USER.matcher(from);
    if (user.find()) {
      options.setProperty(
          "user", vendor == Vendor.MYSQL ? user.group(1) : URLDecoder.decode(user.group(1), UTF_8));
    }
    this.url = user.replaceFirst("").replaceFirst("^jdbc:mysql:", "jdbc:mariadb:");
  }

  public static void refusePassword(String from) {
    if (PASSWORD.matcher(from).find()) {
      throw new IllegalArgumentException(
          "from must hold no password, and its user goes in ?user=NAME. Give the password in from-password-file or "
              + SourceSettings.PASSWORD_VARIABLE
              + ".");
    }
  }

  public Vendor vendor() {
    return vendor;
  }

  /** What the driver is given. */
  public String url() {
    return url;
  }

  /** The URL as a run's event would have it, with only what names the database. */
  public String address() {
    return JdbcUrls.address(LAST_USER.matcher(settings.from()).replaceFirst(""));
  }

  /** The session only reads. The end of the poll, or its time-out, closes it even in mid-call. */
  public Connection connect(Driver driver, Round round) throws IOException, SQLException {
    Optional<Path> missing = settings.caFile().filter(file -> !Files.isReadable(file));
    if (missing.isPresent()) {
      throw new IOException(closed(missing.get().toString()) + " Check --from-ca-file.");
    }
    Properties login = new Properties();
    login.putAll(options);
    String password = password();
    if (!password.isEmpty()) {
      login.setProperty("password", password);
    }
    // No interrupt ends a driver's wait for a server that says nothing.
    FutureTask<Connection> opening = new FutureTask<>(() -> open(driver, login, round));
    Thread thread = new Thread(opening, "wakeline-connect");
    thread.setDaemon(true);
    thread.setContextClassLoader(driver.getClass().getClassLoader());
    thread.start();
    try {
      return opening.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(address() + " does not answer in time.", e);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof SQLException refusal
          ? refusal
          : new SQLException("its driver failed with " + e.getCause(), e);
    }
  }

  private Connection open(Driver driver, Properties login, Round round) throws SQLException {
    Connection connection = requireNonNull(driver.connect(url, login), "it does not take this URL");
    round.closeAtEnd(
        () -> {
          Vendor.ifSupported(() -> connection.abort(Runnable::run));
          connection.close();
        });
    vendor.restrain(connection, settings.timeout());
    return connection;
  }

  /** Why a poll failed, and what to check. */
  public String explain(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    String said = said(failure);
    if (state.startsWith("28")) {
      return address()
          + " refuses the log-in. Check ?user=NAME in --from, what --from-password-file or "
          + SourceSettings.PASSWORD_VARIABLE
          + " holds, and that this host may connect.";
    } else if (settings.caFile().isPresent()
        && said.matches("(?s).*(SSL|TLS|PKIX|ertificate|ostname).*")) {
      return address()
          + " fails TLS ("
          + said
          + "). Check that the server has TLS on, that --from-ca-file holds its CA's certificate, and that its own certificate names this host.";
    } else if (state.equals(REJECTED) && said.contains("password")) {
      return address()
          + " refuses the connection ("
          + said
          + "). A password goes in --from-password-file or "
          + SourceSettings.PASSWORD_VARIABLE
          + ".";
    } else if (state.startsWith("08")) {
      return address()
          + " cannot be reached ("
          + said
          + "). Check its name and port, and that it runs.";
    }
    return address() + " cannot be read: " + said + ".";
  }

  /** The driver's own words, redacted, with no last full stop. */
  public String said(SQLException failure) {
    // H2 goes on with the statement, and MariaDB starts with a number that is new each time.
    String said =
        String.valueOf(failure.getMessage())
            .replace(url, address())
            .replaceFirst("(?s); SQL statement:.*", "")
            .replaceAll("\\(conn=\\d+\\) ", "")
            .replaceFirst("\\.$", "");
    try {
      String password = password();
      return Redaction.message(password.isEmpty() ? said : said.replace(password, Redaction.MASK));
    } catch (IOException e) {
      return "error " + failure.getSQLState();
    }
  }

  /** Read anew for each poll, so that it can be changed. Spaces may be part of it. */
  private String password() throws IOException {
    if (settings.passwordFile().isEmpty()) {
      return passwordOfEnvironment;
    }
    Path file = settings.passwordFile().get();
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      // Its name may be the password itself, given by mistake.
      throw new IOException(closed("The file of --from-password-file"));
    }
    try (InputStream content = Files.newInputStream(file)) {
      return new String(content.readNBytes(MAX_PASSWORD_BYTES), UTF_8)
          .replaceAll("^\uFEFF|[\r\n]+$", "");
    }
  }

  public static String closed(String file) {
    return file + " is missing, or closed to the user " + System.getProperty("user.name") + ".";
  }
}
