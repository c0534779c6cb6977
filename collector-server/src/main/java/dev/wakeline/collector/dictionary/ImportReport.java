package dev.wakeline.collector.dictionary;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Edit;
import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an import did to each row of its file, or would do.
 *
 * @param version that of the newest edit before it began. An import that is given this as {@code
 *     since} refuses the rows that were edited after this one's preview
 */
public record ImportReport(
    boolean preview,
    long version,
    long added,
    long changed,
    long same,
    long refused,
    List<String> ignoredHeadings,
    List<Row> rows) {

  /** What becomes of a row. */
  public enum Outcome {
    REFUSED,
    /** It replaces or clears something. */
    CHANGED,
    /** It only fills what was empty. */
    ADDED,
    SAME;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * One row of the file.
   *
   * @param table as it is typed there
   * @param urn null if no such table was found
   * @param reason why it is refused
   */
  public record Row(
      long row,
      String table,
      @Nullable Urn urn,
      @Nullable String column,
      Outcome outcome,
      @Nullable String reason,
      List<Change> changes) {}

  /** One part's text before and after. */
  public record Change(Part part, String before, String after) {}

  static ImportReport of(boolean preview, long version, List<String> ignored, List<Row> rows) {
    return new ImportReport(
        preview,
        version,
        count(rows, Outcome.ADDED),
        count(rows, Outcome.CHANGED),
        count(rows, Outcome.SAME),
        count(rows, Outcome.REFUSED),
        ignored,
        rows);
  }

  public long count(Outcome outcome) {
    return count(rows, outcome);
  }

  private static long count(List<Row> rows, Outcome outcome) {
    return rows.stream().filter(row -> row.outcome() == outcome).count();
  }

  /** For the audit log; empty if nothing was written. */
  public Optional<Edit> edit() {
    return preview || added + changed == 0
        ? Optional.empty()
        : Optional.of(
            new Edit(
                "dictionary",
                "imported a file that added %d notes and changed %d".formatted(added, changed)));
  }
}
