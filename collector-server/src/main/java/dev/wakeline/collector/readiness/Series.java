package dev.wakeline.collector.readiness;

import java.util.List;
import java.util.Optional;

/** The rounds of a dataset, or of those of its partitions that differ only in their dates. */
sealed interface Series permits DatedSeries, TurnSeries {
  int ROUNDS_COMPARED = 14;

  /**
   * The round that people mean at this time: the one that is due, or an overdue one just before.
   */
  Round tonight(long now);

  /** The last round that is usually ready by then. */
  Round dueBy(long time);

  /** The ready rounds that show how this one usually goes, the nearest first. */
  List<Round> precedentsOf(Round round);

  default Optional<Usual> usualOf(Round round) {
    return Usual.of(round, precedentsOf(round));
  }
}
