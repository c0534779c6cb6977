package dev.wakeline.inventory.jdbc;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.hash.Hashing;
import dev.wakeline.inventory.rate.Rate;
import dev.wakeline.inventory.sync.Scope;
import dev.wakeline.inventory.sync.Sync;
import dev.wakeline.polling.PolledSource;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceKind;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.polling.jdbc.Vendor;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the inventory of a database server. It reads no table's rows. */
public final class DatabaseSource implements PolledSource {
  public static final SourceKind KIND =
      new SourceKind(
          "database",
          "inventory-collector",
          "List a database's tables, views, columns and comments. --from is its JDBC URL, such as%n"
              + "  jdbc:mysql://db.example.com:3306/?user=wakeline (every database; MariaDB too)%n"
              + "  jdbc:postgresql://db.example.com:5432/shop?user=wakeline%n"
              + "  jdbc:teradata://dw.example.com?user=wakeline (any other, with --driver)%n"
              + "With --once, the default time-out is 8h.",
          Map.of(SourceOption.RATE, "50", SourceOption.FULL_EVERY, "6h"),
          settings -> new DatabaseSource(settings, System.getenv(), Clock.systemUTC()));

  private static final int MAX_NAME_CHARS = 63;
  private static final int REST_PER_SCAN = 9;
  private static final Duration LONGEST_REST = Duration.ofMinutes(15);
  private static final Pattern DATABASE_IN_URL = Pattern.compile("//[^/]*+/([^/?]++)");

  private final Database database;
  private final Rate rate;
  private final Scope scope;
  private final Sync sync;
  private final Stopwatch scan = Stopwatch.createUnstarted();

  DatabaseSource(SourceSettings settings, Map<String, String> environment, Clock clock) {
    this.database = new Database(settings, environment);
    this.rate = Rate.of(settings);
    this.scope = scope(settings);
    this.sync = new Sync(settings, scope, clock);
  }

  private Scope scope(SourceSettings settings) {
    Scope given = Scope.of(settings);
    Matcher named = DATABASE_IN_URL.matcher(database.address());
    boolean namesOne = named.find();
    if (database.vendor() == Vendor.POSTGRESQL && !namesOne) {
      throw new IllegalArgumentException(
          "from must name a database, as in jdbc:postgresql://db.example.com:5432/shop. Each needs a source of its own.");
    }
    boolean onlyThatOne =
        database.vendor() == Vendor.MYSQL
            && namesOne
            && settings.list(SourceOption.INCLUDE).isEmpty();
    return new Scope(
        onlyThatOne ? List.of(named.group(1)) : given.included(),
        Stream.concat(given.excluded().stream(), SystemSchemas.of(database.vendor()).stream())
            .toList());
  }

  @Override
  public Optional<String> subject() {
    return Optional.of(database.address());
  }

  /** A site has many, and their polls must not be taken for each other's. */
  @Override
  public String defaultName(String kind) {
    String place = Ascii.toLowerCase(database.address().replaceFirst("^jdbc:\\w++", ""));
    String name =
        kind
            + "-"
            + CharMatcher.inRange('a', 'z')
                .or(CharMatcher.inRange('0', '9'))
                .negate()
                .trimAndCollapseFrom(place, '-');
    return name.length() <= MAX_NAME_CHARS && CharMatcher.ascii().matchesAllOf(place)
        ? name
        : Ascii.truncate(name, MAX_NAME_CHARS - 9, "")
            + "-"
            + Hashing.crc32().hashUnencodedChars(place);
  }

  /** The rate does not bound a scan, which is a few queries whose cost grows with the tables. */
  @Override
  public Duration rest() {
    return Comparators.min(scan.elapsed().multipliedBy(REST_PER_SCAN), LONGEST_REST);
  }

  @Override
  public void poll(Round round) throws IOException, InterruptedException {
    scan.reset();
    rate.await();
    try (Connection connection = database.connect(round)) {
      Session session = new Session(connection, rate);
      Dictionary dictionary =
          switch (database.vendor()) {
            case MYSQL -> new MySqlDictionary(session, scope);
            case POSTGRESQL -> new PostgreSqlDictionary(session, scope);
            case TERADATA, TRINO, OTHER -> new DriverDictionary(session, scope);
          };
      sync.poll(round, new DatabaseReader(database, session, dictionary, scan));
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }
}
