package dev.wakeline.collector.models;

import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model, with all that its picture shows.
 *
 * @param moreJoins whether its tables have less used joins than are listed
 * @param suggestions tables outside it that runs join to those in it, the most used first
 */
public record ModelView(
    String name,
    String description,
    int revision,
    String editedBy,
    Instant editedAt,
    List<Table> tables,
    List<JoinView> joins,
    boolean moreJoins,
    List<Suggestion> suggestions) {

  public static final int MAX_JOINS = 100;

  /**
   * One of the model's tables.
   *
   * @param incarnation null while the catalog does not hold it
   * @param grain what one row stands for, as the dictionary has it
   * @param columnCount null if its columns are not known
   * @param keys the columns of the model's joins, and its partition columns
   */
  public record Table(
      Urn urn,
      @Nullable Integer incarnation,
      boolean dropped,
      @Nullable String comment,
      @Nullable String grain,
      @Nullable Integer columnCount,
      List<Key> keys) {}

  /** Its type is null if that is not known. */
  public record Key(String name, @Nullable String type, boolean partition) {}

  /** {@code runs} are those of its most used join, which is with {@code joinedWith}. */
  public record Suggestion(Urn urn, @Nullable String comment, Urn joinedWith, long runs) {}
}
