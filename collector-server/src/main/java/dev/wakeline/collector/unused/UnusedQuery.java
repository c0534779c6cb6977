package dev.wakeline.collector.unused;

import dev.wakeline.collector.domains.DomainChoice;
import dev.wakeline.collector.domains.DomainRules;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Which tables to list, and how.
 *
 * @param verdict null for all that are not used
 * @param database null for all, like the domain
 */
public record UnusedQuery(
    Window window,
    Sort sort,
    @Nullable Verdict verdict,
    @Nullable String database,
    @Nullable DomainChoice domain) {
  /** The order within each verdict. */
  public enum Sort {
    SAVING,
    SIZE,
    NAME
  }

  public static UnusedQuery from(Parameters parameters, Sql sql, Clock clock) {
    return new UnusedQuery(
        Window.from(parameters, sql, clock),
        parameters.choice("sort", Sort.SAVING),
        parameters
            .optional("verdict")
            .map(given -> parameters.choice("verdict", Verdict.UNUSED))
            .orElse(null),
        parameters.optional("database").orElse(null),
        DomainChoice.from(parameters, sql).orElse(null));
  }

  boolean takes(Verdict found) {
    return verdict == null ? found != Verdict.USED : found == verdict;
  }

  boolean takes(Dataset table, DomainRules rules) {
    return (database == null || isNamed(databaseOf(table.urn()), database))
        && (domain == null || domain.id() == DomainChoice.idOf(table.urn(), rules));
  }

  /** A database is given by its name, or as a table's URN begins. */
  static boolean isNamed(String whole, String database) {
    return whole.equalsIgnoreCase(database)
        || whole.substring(whole.lastIndexOf('/') + 1).equalsIgnoreCase(database);
  }

  /** Such as hive://default/dw. */
  static String databaseOf(Urn table) {
    String text = table.toString();
    int slash = text.length() - table.name().length();
    return text.substring(0, Math.max(slash, text.lastIndexOf('.')));
  }
}
