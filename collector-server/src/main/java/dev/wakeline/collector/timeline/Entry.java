package dev.wakeline.collector.timeline;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.changes.ChangeView;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One change to a dataset, or to how it is written.
 *
 * @param summary one line, which holds users' text
 * @param through the job or the client that made it
 * @param failed whether the run that first showed it failed
 * @param previousRunId the run that it is held against
 * @param changeId for DDL, its id in the dataset's history
 */
public record Entry(
    Kind kind,
    Instant time,
    Urn urn,
    int incarnation,
    String summary,
    @Nullable String user,
    String through,
    @Nullable String runId,
    boolean failed,
    @Nullable String previousRunId,
    @Nullable String changeId,
    @Nullable Risk risk,
    List<Urn> inputsGained,
    List<Urn> inputsLost,
    List<WordDiff.Piece> diff) {

  static Entry of(ChangeView change, Dataset dataset) {
    Dates dates = new Dates(change.time().toEpochMilli());
    List<WordDiff.Piece> diff =
        change.differences().stream()
            .filter(difference -> difference.kind() == Difference.Kind.VIEW_QUERY)
            .flatMap(
                query ->
                    WordDiff.between(wordingOf(query.from(), dates), wordingOf(query.to(), dates))
                        .stream())
            .toList();
    return new Entry(
        Kind.DDL,
        change.time(),
        dataset.urn(),
        dataset.incarnation(),
        change.summary(),
        change.user(),
        change.through(),
        change.runId(),
        false,
        null,
        change.id(),
        change.risk(),
        List.of(),
        List.of(),
        diff);
  }

  /** A change's view has hidden what its tables' labels demand. */
  private static Wording wordingOf(@Nullable String query, Dates dates) {
    return Wording.of(
        StoredText.statement(requireNonNullElse(query, ""), Origin.NO_TABLE), dates, Set.of());
  }

  /** What changed. A statement whose text changed may have gained and lost inputs too. */
  public enum Kind {
    DDL,
    SQL,
    EXPRESSIONS,
    INPUTS,
    /** The flow of a job that writes it has a new version. */
    FLOW,
    /** No earlier write is known to hold it against. */
    FIRST_WRITE;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
