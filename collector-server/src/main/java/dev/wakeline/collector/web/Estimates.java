package dev.wakeline.collector.web;

import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.reruns.RerunPlan;

/** Words what a rerun would take, the same on its page and on the command line. */
public final class Estimates {
  private Estimates() {}

  public static String time(RerunPlan.Estimate estimate) {
    Long chain = estimate.longestChainMillis();
    Long total = estimate.totalMillis();
    if (chain == null || total == null) {
      return Say.text("unknown");
    }
    return bounded(
        chain.equals(total)
            ? Durations.inWords(chain)
            : Say.text(
                "{0} side by side, {1} one by one",
                Durations.inWords(chain), Durations.inWords(total)),
        estimate.stepsWithoutTime());
  }

  public static String cost(RerunPlan.Estimate estimate, Billing billing) {
    return estimate.cost() == null
        ? Say.text("unknown")
        : bounded(Money.inWords(estimate.cost(), billing), estimate.stepsWithoutCost());
  }

  private static String bounded(String figure, int unknown) {
    return unknown == 0
        ? figure
        : Say.text("at least {0} (unknown for {1})", figure, Words.count(unknown, "step"));
  }
}
