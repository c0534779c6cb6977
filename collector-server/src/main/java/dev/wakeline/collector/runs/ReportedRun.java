package dev.wakeline.collector.runs;

import static com.google.common.base.Preconditions.checkArgument;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import java.util.Locale;
import java.util.stream.Stream;

/** A run as one event reports it, before any name in it is resolved. */
public record ReportedRun(Run facts, LoggedEvent event) {
  public RunKey key() {
    return RunKey.of(facts.getId());
  }

  public long startedAt() {
    return facts.getStartedAt();
  }

  /** When it ended; for a run that has not, when it was last heard of. */
  public long endedAt() {
    return facts.getEndedAt().orElse(event.time());
  }

  public boolean succeeded() {
    return facts.getStatus() == RunStatus.SUCCEEDED;
  }

  String session() {
    return event.source().getId() + " " + facts.getSessionId().orElse("");
  }

  /** For a table or a path. A temporary table has no URN. */
  Urn urnOf(ObjectName object) {
    if (object.getType() != ObjectType.PATH) {
      return Urn.table(event.source().getCluster(), object.getName());
    }
    Urn path = Urn.parse(object.getName());
    checkArgument(!path.isTable(), "'%s' is no path.", path);
    return path;
  }

  /** The name that the run's mention of the object is filed under. */
  String mentionOf(ObjectName object) {
    if (object.getType() != ObjectType.TEMPORARY_TABLE) {
      return urnOf(object).toString();
    }
    return "temporary " + Keys.hex(Keys.of(session(), object.getName().toLowerCase(Locale.ROOT)));
  }

  Stream<Output> outputs(ObjectType type) {
    return facts.getOutputs().stream().filter(output -> output.getObject().getType() == type);
  }

  /** The paths whose files it moved into its output. */
  Stream<Urn> movedPaths() {
    return facts.getInputs().stream()
        .filter(input -> input.getMoved() && input.getObject().getType() == ObjectType.PATH)
        .map(input -> urnOf(input.getObject()));
  }

  /** Of a run's events, the highest speaks for it: a service's, then an end, then the latest. */
  String rank() {
    return (event.selfReported() ? "0" : "1")
        + (facts.getStatus() == RunStatus.RUNNING ? "0" : "1")
        + Keys.hex(event.time())
        + Keys.hex(event.sequence())
        + event.id();
  }
}
