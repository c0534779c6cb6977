package dev.wakeline.collector.sensitive;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wakeline.collector.columns.Passage;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.Decision;
import dev.wakeline.collector.labels.Label;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A label with its evidence, as the API shows it. It has counts and names, and never a value.
 *
 * @param column null where only the table is known
 * @param path from where the class was found or confirmed; empty if lineage does not bring it
 * @param onlyUsedBy jobs that filter, join, count or the like, whose targets get no label
 * @param bypassedBy jobs that read the table's files, and so see through any mask
 */
public record LabelView(
    Urn urn,
    int incarnation,
    boolean dropped,
    @Nullable String column,
    @JsonProperty("class") String dataClass,
    String grade,
    Label.State state,
    Label.Origin origin,
    Passage form,
    @Nullable String domain,
    String evidence,
    @Nullable Sample sample,
    List<Hop> path,
    @Nullable Decision decision,
    List<JobUse> onlyUsedBy,
    List<JobUse> bypassedBy) {
  /** {@code missedAt} is the time of a later sample that no longer shows the class. */
  public record Sample(long sampled, long matched, Instant at, @Nullable Instant missedAt) {}

  /** One step of a path. */
  public record Hop(Place from, JobUse by) {}

  /** The targets of {@code onlyUsedBy}. */
  public List<String> onlyUsedFor() {
    return onlyUsedBy.stream().map(use -> use.into().urn().label()).distinct().toList();
  }

  public Place place() {
    return new Place(urn, incarnation, dropped, column);
  }
}
