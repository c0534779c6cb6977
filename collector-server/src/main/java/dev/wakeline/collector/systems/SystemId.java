package dev.wakeline.collector.systems;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.wakeline.collector.identity.JdbcAddress;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.SqlValue;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cluster or a database server, named by what its tables' URNs begin with: mysql://db:3306. */
public record SystemId(String scheme, String authority) implements Comparable<SystemId>, SqlValue {
  private static final String HIVE = "hive";
  private static final String ANY_TABLE = "database.table";
  private static final Pattern TYPED = Pattern.compile("([^/]++//[^/]*+)/?");

  /** Takes its name, a bare cluster's name, or a JDBC URL. */
  public static SystemId parse(String text) {
    if (text.startsWith("jdbc:")) {
      return ofAddress(text);
    }
    Matcher typed = TYPED.matcher(text.contains("/") ? text : HIVE + "://" + text);
    String advice = "give a cluster's name, or a server as in mysql://db.example.com:3306.";
    checkArgument(typed.matches(), advice);
    return of(Urn.parse(typed.group(1) + "/" + ANY_TABLE))
        .orElseThrow(() -> new IllegalArgumentException(advice));
  }

  /** Empty for a folder, a topic, an index or a report. */
  public static Optional<SystemId> of(Urn dataset) {
    return switch (dataset.platform()) {
      case WAREHOUSE -> Optional.of(ofCluster(dataset.authority()));
      case DATABASE -> Optional.of(new SystemId(dataset.scheme(), dataset.authority()));
      default -> Optional.empty();
    };
  }

  static SystemId ofCluster(String name) {
    return new SystemId(HIVE, name.toLowerCase(Locale.ROOT));
  }

  static SystemId ofAddress(String jdbcUrl) {
    Urn table = new JdbcAddress(jdbcUrl).table(ANY_TABLE);
    return new SystemId(table.scheme(), table.authority());
  }

  public boolean isCluster() {
    return scheme.equals(HIVE);
  }

  /** What people call it. An embedded database has no server. */
  public String name() {
    return authority.isEmpty() ? toString() : authority;
  }

  /** Whether the first dot of a table's name ends its database's, and any other is its own. */
  boolean hasFlatDatabases() {
    return Set.of(HIVE, "mysql", "teradata", "clickhouse").contains(scheme);
  }

  String prefix() {
    return this + "/";
  }

  /** The first text that sorts after all of its tables' URNs. */
  String end() {
    return this + "0";
  }

  @Override
  public int compareTo(SystemId other) {
    return Comparator.comparing((SystemId id) -> !id.isCluster())
        .thenComparing(SystemId::toString)
        .compare(this, other);
  }

  @Override
  public Object sqlValue() {
    return toString();
  }

  @JsonValue
  @Override
  public String toString() {
    return scheme + "://" + authority;
  }
}
