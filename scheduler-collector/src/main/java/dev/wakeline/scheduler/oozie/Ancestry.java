package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.events.Execution;
import dev.wakeline.scheduler.sending.Limits;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.util.Optional;

/** Finds what started a workflow: a person, a coordinator, or another workflow for either. */
final class Ancestry {
  private Ancestry() {}

  static boolean isCoordinatorAction(String id) {
    return id.contains("-C@");
  }

  /** Sets the execution's parent, and whether it was scheduled and for when, as far as known. */
  static void trace(OozieApi api, JsonNode workflow, Execution execution)
      throws IOException, InterruptedException, Unreadable {
    execution.setParent(
        Fields.name(workflow, "parentId").filter(id -> id.endsWith("-W")).orElse(null));
    Optional<JsonNode> job = Optional.of(workflow);
    for (int depth = 0; job.isPresent() && depth <= Limits.MAX_DEPTH; depth++) {
      Optional<String> parent = Fields.text(job.get(), "parentId");
      if (parent.isEmpty()) {
        execution.setScheduled(false);
        return;
      }
      job = api.job(parent.get(), "len=1");
      if (isCoordinatorAction(parent.get())) {
        execution.setScheduled(true);
        execution.setNominalAt(
            job.flatMap(action -> Fields.time(action, "nominalTime")).orElse(null));
        return;
      }
    }
  }
}
