package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's verdict, with the evidence.
 *
 * @param feeds the tables that are made from it, if it is not used
 * @param jobs those that still write it, and would be switched off
 * @param saving its part of what its chain saves; null if it is used
 */
public record TableUse(
    Urn urn,
    Verdict verdict,
    String reason,
    @Nullable LastRead lastRead,
    @Nullable Instant lastWriteAt,
    @Nullable Instant createdAt,
    @Nullable Long bytes,
    @Nullable String owner,
    List<Urn> feeds,
    List<Writer> jobs,
    @Nullable Saving saving) {
  /**
   * A job that writes the table.
   *
   * @param name null if it has none
   * @param alsoWrites how many tables outside the chain it makes, so that it must be edited instead
   */
  public record Writer(String label, @Nullable String name, Instant lastRunAt, int alsoWrites) {
    public String inWords() {
      return requireNonNullElse(name, label)
          + (alsoWrites == 0
              ? ""
              : " (also writes " + Window.count(alsoWrites, "other dataset") + ")");
    }
  }
}
