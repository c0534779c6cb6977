package dev.wakeline.collector.search;

import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dataset that was found.
 *
 * @param description the start of the dictionary's, as plain text
 * @param owner whoever was set, and else whom the engine names
 * @param reads the runs that read it in the last {@link #READ_DAYS} days
 * @param updatedAt when its data last changed, if that is known
 * @param columns the few that match best
 */
public record Hit(
    Urn urn,
    int incarnation,
    String name,
    Kind kind,
    String type,
    @Nullable String comment,
    @Nullable String description,
    @Nullable String owner,
    @Nullable String domain,
    List<String> tags,
    long reads,
    @Nullable Instant updatedAt,
    boolean dropped,
    List<Definition.Field> columns,
    List<Reason> reasons) {
  public static final int READ_DAYS = 30;
}
