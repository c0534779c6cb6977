package dev.wakeline.collector.schema;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a change does to a table.
 *
 * @param column its name before the change, or that of a new one; null if it is about no column
 * @param from what it was, such as a type, a name or a position from 1; null if none
 */
@JsonIgnoreProperties(
    value = {"risk", "text"},
    allowGetters = true)
public record Difference(
    Kind kind, @Nullable String column, @Nullable String from, @Nullable String to) {
  /** What differs. */
  public enum Kind {
    COLUMN_APPENDED(Risk.SAFE),
    /** It pushes later columns along. */
    COLUMN_INSERTED(Risk.DANGEROUS),
    COLUMN_REMOVED(Risk.BREAKING),
    COLUMN_RENAMED(Risk.BREAKING),
    /** The new type holds every value of the old, with the same meaning. */
    COLUMN_WIDENED(Risk.SAFE),
    COLUMN_RETYPED(Risk.BREAKING),
    COLUMN_MOVED(Risk.DANGEROUS),
    PARTITIONING(Risk.BREAKING),
    LOCATION(Risk.DANGEROUS),
    FORMAT(Risk.DANGEROUS),
    /** Such as from an external table to a managed one, whose drop deletes the files. */
    TABLE_TYPE(Risk.DANGEROUS),
    VIEW_QUERY(Risk.SAFE),
    COMMENT(Risk.SAFE),
    OWNER(Risk.SAFE),
    TABLE_RENAMED(Risk.BREAKING),
    TABLE_DROPPED(Risk.BREAKING),
    TRUNCATED(Risk.DANGEROUS),
    PARTITIONS_DROPPED(Risk.DANGEROUS);

    private final Risk risk;

    Kind(Risk risk) {
      this.risk = risk;
    }

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  public static Difference of(Kind kind) {
    return new Difference(kind, null, null, null);
  }

  @JsonProperty
  public Risk risk() {
    return kind.risk;
  }

  /** Whether it only describes the table, and no job can tell. */
  public boolean onlyDescribes() {
    return kind == Kind.COMMENT || kind == Kind.OWNER;
  }

  /** One line, which holds users' text. */
  @JsonProperty
  public String text() {
    return switch (kind) {
      case COLUMN_APPENDED -> "column added: %s %s".formatted(column, to);
      case COLUMN_INSERTED -> "column added before others: %s %s".formatted(column, to);
      case COLUMN_REMOVED -> "column removed: " + column + (from == null ? "" : " " + from);
      case COLUMN_RENAMED -> "column renamed: " + fromTo();
      case COLUMN_WIDENED, COLUMN_RETYPED -> column + " " + fromTo();
      case COLUMN_MOVED -> "column moved: %s, position %s".formatted(column, fromTo());
      case PARTITIONING -> "partition columns: " + fromTo();
      case LOCATION -> "location: " + fromTo();
      case FORMAT -> "format: " + (from == null ? to : fromTo());
      case TABLE_TYPE -> fromTo();
      case VIEW_QUERY -> "the view's query changed";
      case COMMENT -> (column == null ? "comment: " : "comment on " + column + ": ") + fromTo();
      case OWNER -> "owner: " + fromTo();
      case TABLE_RENAMED -> "renamed: " + fromTo();
      case TABLE_DROPPED -> "dropped";
      case TRUNCATED -> to == null ? "truncated" : "partitions truncated: " + to;
      case PARTITIONS_DROPPED -> "partitions dropped: " + to;
    };
  }

  private String fromTo() {
    return requireNonNullElse(from, "none") + " -> " + requireNonNullElse(to, "none");
  }
}
