package dev.wakeline.collector.impact;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.columns.SqlText;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One statement or view's query, as far as it bears on one destination.
 *
 * @param runId null for a declaration, and for a view that the inventory found
 * @param sql null if it is neither Hive's nor a report's, or its text is missing
 * @param byHive whether Hive ran or compiled it, or it is a report's
 * @param reads what it names itself, and not through a view
 * @param writes the tables that it needs to find in place
 * @param destination the table's or report's name; null for any other answer, or for files
 * @param made the destination, if this defines it
 * @param local the tables that live only as long as its session
 * @param recorded its lineage as it was captured; for an answer, none
 */
record Step(
    @Nullable String runId,
    Kind kind,
    @Nullable SqlText sql,
    boolean byHive,
    String cluster,
    List<Access> reads,
    List<Access> writes,
    @Nullable Urn destination,
    @Nullable Definition made,
    Map<Urn, Definition> local,
    Supplier<Optional<Derivation<Urn>>> recorded,
    List<String> partialReasons) {
  /** What it does to its destination. */
  enum Kind {
    FILLS,
    /** It fills the table with files, which do not tell which column is which. */
    PLACES_FILES,
    MAKES,
    DEFINES_VIEW,
    ANSWERS
  }

  /**
   * A dataset that it reads or writes.
   *
   * @param name what it called the table, or the path
   * @param columns all that it used; null if not known
   * @param seen the table as it was then; null if not known
   */
  record Access(
      Urn name,
      @Nullable DatasetId dataset,
      @Nullable List<String> columns,
      @Nullable Definition seen) {}
}
