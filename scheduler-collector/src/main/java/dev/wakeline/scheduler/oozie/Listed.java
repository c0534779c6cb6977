package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.databind.JsonNode;

/** A workflow as a listing shows it. Times are whole seconds, so status and run are kept too. */
record Listed(String id, long modifiedAt, String status, int run) {
  static Listed of(JsonNode workflow) {
    return new Listed(
        workflow.path("id").asText(),
        Fields.time(workflow, "lastModTime")
            .or(() -> Fields.time(workflow, "createdTime"))
            .orElse(0L),
        workflow.path("status").asText(),
        workflow.path("run").asInt());
  }
}
