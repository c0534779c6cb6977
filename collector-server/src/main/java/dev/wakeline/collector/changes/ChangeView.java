package dev.wakeline.collector.changes;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Change;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change as the API and the pages show it. Until it is judged it has neither alert nor rule.
 *
 * @param urn what the table or database was called just before
 * @param incarnation null for a database, and for a table that the catalog knows nothing else of
 * @param risk null if what it changed is not known
 * @param summary all of it in one line
 */
public record ChangeView(
    String id,
    Urn urn,
    @Nullable Integer incarnation,
    Change.Kind kind,
    Instant time,
    @JsonUnwrapped Actor actor,
    @Nullable Risk risk,
    String summary,
    List<Difference> differences,
    @Nullable Long alertId,
    @Nullable Rule suppressedBy,
    @Nullable String suppressedBecause) {
  /** With the table on each side of it, where there is one and it is known. */
  public record Whole(
      @JsonUnwrapped ChangeView change,
      @Nullable Definition before,
      @Nullable Definition after,
      @Nullable StoredText statement) {}

  public @Nullable String user() {
    return actor.user();
  }

  public String through() {
    return actor.through();
  }

  public @Nullable String runId() {
    return actor.runId();
  }
}
