package dev.wakeline.collector.ranger;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.LivePolicy.Effect;
import dev.wakeline.collector.ranger.LivePolicy.Force;
import java.util.Optional;

/** A masking policy on one column, whose name is in lower case. */
public record ColumnMask(Urn table, String column, LivePolicy policy) {
  /**
   * The mask that all get whom no earlier clause names. Empty if the policy hides the column only
   * from some, or only at times, or not at all.
   */
  public Optional<String> maskForEveryone() {
    return policy.clauses().stream()
        .filter(LivePolicy.Clause::namesEveryone)
        .findFirst()
        .filter(clause -> clause.effect() == Effect.MASK && !clause.conditional())
        .filter(clause -> policy.force() == Force.IN_FORCE && !policy.conditional())
        .map(LivePolicy.Clause::maskType);
  }
}
