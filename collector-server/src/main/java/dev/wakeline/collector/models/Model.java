package dev.wakeline.collector.models;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A subject, such as orders, and the tables that people have chosen for it.
 *
 * @param id stays the same when it is renamed
 * @param description in Markdown
 * @param revision counts the edits of its name and description
 */
public record Model(
    long id,
    String name,
    String description,
    int revision,
    String editedBy,
    Instant editedAt,
    List<Table> tables) {

  /** More would not make a picture that anyone can read. */
  public static final int MAX_TABLES = 30;

  static final String TOO_MANY_TABLES =
      "A model holds at most " + MAX_TABLES + " tables. Split the subject in two.";

  /**
   * A chosen table, under the name that it has now.
   *
   * @param dataset null while the catalog does not hold it, as during a rebuild
   */
  public record Table(Urn urn, @Nullable Dataset dataset) {}

  public List<Dataset> datasets() {
    return tables.stream().flatMap(table -> Stream.ofNullable(table.dataset())).toList();
  }
}
