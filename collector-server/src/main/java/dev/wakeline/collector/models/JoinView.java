package dev.wakeline.collector.models;

import dev.wakeline.collector.columns.Join;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join that successful runs have used.
 *
 * @param id the same from whichever side it is seen
 * @param partialRuns how many of the runs added a further condition, such as a range
 * @param exampleRun the latest
 * @param clause SQL to copy; null unless one engine can name both tables
 */
public record JoinView(
    String id,
    Urn left,
    Urn right,
    List<Join.Key> keys,
    long runs,
    long partialRuns,
    Instant lastUsedAt,
    String exampleRun,
    @Nullable String clause) {}
