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
      return "unknown";
    }
    return bounded(
        Durations.inWords(chain)
            + (chain.equals(total)
                ? ""
                : " side by side, " + Durations.inWords(total) + " one by one"),
        estimate.stepsWithoutTime());
  }

  public static String cost(RerunPlan.Estimate estimate, Billing billing) {
    return estimate.cost() == null
        ? "unknown"
        : bounded(Money.inWords(estimate.cost(), billing), estimate.stepsWithoutCost());
  }

  private static String bounded(String figure, int unknown) {
    return unknown == 0
        ? figure
        : "at least %s (unknown for %s)".formatted(figure, Words.count(unknown, "step"));
  }
}
