package dev.wakeline.collector.lineage;

import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.Write;
import dev.wakeline.events.RunStatus;
import java.util.HashMap;
import java.util.Map;

/** One run's making of one target, down to its columns. */
record Making(Production production, Derivation<Target> derivation) {

  static Map<Producer, Making> allOf(ResolvedRun run) {
    Map<Producer, Making> makings = new HashMap<>();
    if (run.reported().facts().getStatus() == RunStatus.RUNNING) {
      return makings;
    }
    for (Write write : run.writes()) {
      if (!run.internalMove() && write.derives()) {
        makings.computeIfAbsent(
            new Producer(write.target().dataset(), Job.of(run, write)), none -> of(run, write));
      }
    }
    // A read through a view shows what the view is made of, even one that is older than the hook.
    if (run.reported().facts().getPartialReasons().isEmpty()) {
      for (ResolvedRun.View view : run.views()) {
        makings.computeIfAbsent(new Producer(view.dataset(), Job.VIEW), none -> of(run, view));
      }
    }
    return makings;
  }

  private static Making of(ResolvedRun run, Write write) {
    Derivation<Target> derivation = run.columns().of(write);
    return new Making(Production.of(run, write, derivation.shape()), derivation);
  }

  private static Making of(ResolvedRun reader, ResolvedRun.View view) {
    Derivation<Target> derivation = reader.columns().of(view);
    return new Making(Production.ofView(reader.reported(), view, derivation.shape()), derivation);
  }
}
