package dev.wakeline.inventory.jdbc;

import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.polling.jdbc.JdbcServer;
import dev.wakeline.polling.jdbc.Vendor;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Map;

/** The database that {@code --from} names, with its driver. */
public final class Database {
  private final JdbcServer server;
  private final Driver driver;

  /** Connects to nothing. Throws {@link IllegalArgumentException} for a mistake in the settings. */
  public Database(SourceSettings settings, Map<String, String> environment) {
    this.server = new JdbcServer(settings, environment);
    this.driver = Drivers.of(server, settings.option(SourceOption.DRIVER).map(Path::of));
  }

  public Vendor vendor() {
    return server.vendor();
  }

  /** As in an ObjectName. */
  public String address() {
    return server.address();
  }

  /**
   * A session that only reads. The end of the poll, or its time-out, closes it even in mid-call.
   */
  public Connection connect(Round round) throws IOException {
    try {
      return server.connect(driver, round);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  /** To fail the poll with: it says what to check. */
  public IOException failure(SQLException cause) {
    return new IOException(server.explain(cause), cause);
  }

  /** The driver's own words, redacted, for one table that could not be read. */
  public String reason(SQLException cause) {
    return server.said(cause);
  }
}
