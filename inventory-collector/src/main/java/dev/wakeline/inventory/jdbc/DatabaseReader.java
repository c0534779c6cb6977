package dev.wakeline.inventory.jdbc;

import com.google.common.base.Stopwatch;
import com.google.common.hash.Hashing;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Shelf;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Unread;
import dev.wakeline.inventory.sync.Progress;
import dev.wakeline.inventory.sync.Refusal;
import dev.wakeline.inventory.sync.Scope;
import dev.wakeline.inventory.sync.SiteReader;
import java.io.IOException;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Shows a database's dictionary as shelves, for the length of one poll. */
final class DatabaseReader implements SiteReader {
  private final Database database;
  private final Session session;
  private final Dictionary dictionary;
  private final Stopwatch scan;
  private final Site site;

  /** Why a table is unread. The group that held it is asked for again in halves. */
  private final Map<List<String>, String> refused = new HashMap<>();

  private Map<String, Map<String, String>> stamps = Map.of();

  /**
   * @param scan is left with the time that the last scan of the whole dictionary took
   */
  DatabaseReader(Database database, Session session, Dictionary dictionary, Stopwatch scan)
      throws SQLException {
    DatabaseMetaData metadata = session.metadata();
    String version =
        String.valueOf(metadata.getDatabaseProductVersion())
            .replaceFirst("(?s)^\\D*+([\\d.]++).*", "$1");
    this.database = database;
    this.session = session;
    this.dictionary = dictionary;
    this.scan = scan;
    this.site =
        new Site(
            ObjectType.JDBC_TABLE,
            database.address(),
            metadata.getDatabaseProductName() + " " + version);
  }

  @Override
  public Site site() {
    return site;
  }

  @Override
  public Optional<Progress> progress() throws IOException, InterruptedException {
    try {
      return dictionary.progress();
    } catch (SQLException e) {
      if (session.isEndedBy(e)) {
        throw database.failure(e);
      }
      // A hosted database may keep its log to itself.
      return Optional.empty();
    }
  }

  @Override
  public Map<String, String> shelves() throws IOException, InterruptedException {
    scan.reset().start();
    try {
      stamps = dictionary.stamps();
    } catch (SQLException e) {
      throw database.failure(e);
    } finally {
      scan.stop();
    }
    refused.clear();
    Map<String, String> shelves = new HashMap<>();
    stamps.forEach(
        (schema, tables) ->
            shelves.put(
                spelled(schema),
                tables.containsValue(NO_STAMP)
                    ? NO_STAMP
                    : Hashing.sha256()
                        .hashUnencodedChars(new TreeMap<>(tables).toString())
                        .toString()));
    return shelves;
  }

  @Override
  public Map<String, String> tables(String shelf) throws IOException, InterruptedException {
    String schema = Scope.unquoted(shelf);
    try {
      if (!stamps.containsKey(schema) && dictionary.hides(schema)) {
        throw new Refusal("The account may no longer see this database.");
      }
    } catch (SQLException e) {
      throw trouble(e);
    }
    Map<String, String> tables = new HashMap<>();
    stamps
        .getOrDefault(schema, Map.of())
        .forEach((table, stamp) -> tables.put(spelled(table), stamp));
    return tables;
  }

  @Override
  public Map<String, FoundTable> read(String shelf, List<String> tables)
      throws IOException, InterruptedException {
    refuseAny(shelf, tables);
    Dictionary.Answer answer;
    try {
      answer =
          dictionary.describe(Scope.unquoted(shelf), tables.stream().map(Scope::unquoted).toList());
    } catch (SQLException e) {
      throw trouble(e);
    }
    answer.unread().forEach((table, why) -> refused.put(List.of(shelf, spelled(table)), why));
    refuseAny(shelf, tables);
    Map<String, FoundTable> found = new HashMap<>();
    answer
        .found()
        .forEach(
            (table, definition) ->
                found.put(
                    spelled(table),
                    FoundTable.newBuilder()
                        .setName(shelf + "." + spelled(table))
                        .setDefinition(definition)
                        .build()));
    return found;
  }

  /** Runs and other sources may know of tables that this account cannot see. */
  @Override
  public void qualify(Listing listing) throws IOException, InterruptedException {
    try {
      if (dictionary.showsEverySchema()) {
        return;
      }
      listing.setIncluded(
          listing.getShelves().stream().map(shelf -> Scope.unquoted(shelf.getName())).toList());
      for (Shelf shelf : listing.getShelves()) {
        if (!dictionary.showsAllOf(Scope.unquoted(shelf.getName()))) {
          listing
              .getUnread()
              .add(
                  new Unread(
                      shelf.getName(),
                      "The account may not see all of its tables. Grant SELECT on the whole database."));
        }
      }
    } catch (SQLException e) {
      throw database.failure(e);
    }
  }

  private void refuseAny(String shelf, List<String> tables) throws Refusal {
    for (String table : tables) {
      String why = refused.get(List.of(shelf, table));
      if (why != null) {
        throw new Refusal(why);
      }
    }
  }

  private IOException trouble(SQLException failure) {
    return session.isEndedBy(failure)
        ? database.failure(failure)
        : new Refusal(database.reason(failure) + ".");
  }

  private String spelled(String name) {
    return Spelling.of(name, database.vendor());
  }
}
