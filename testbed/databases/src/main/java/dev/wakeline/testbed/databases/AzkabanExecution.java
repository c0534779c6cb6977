package dev.wakeline.testbed.databases;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A run of a flow in an {@link AzkabanDatabase}. Each step is written at once. A path is a job's
 * name after those of its sub-flows, as in clean:orders, and a status is Azkaban's word.
 */
public final class AzkabanExecution {
  private final AzkabanDatabase database;
  private final ObjectNode json;

  AzkabanExecution(AzkabanDatabase database, ObjectNode json) {
    this.database = database;
    this.json = json;
  }

  /** What its jobs find in azkaban.flow.execid. */
  public int id() {
    return json.path("executionId").asInt();
  }

  /** Starts a job, and whatever holds it. After a failure, that is the job's next attempt. */
  public AzkabanExecution start(String path, Instant time) {
    List<ObjectNode> chain = chain(path);
    ObjectNode job = chain.get(chain.size() - 1);
    if (job.path("status").asText().equals("FAILED")) {
      ObjectNode past = job.deepCopy().retain("attempt", "status", "startTime", "endTime");
      job.withArrayProperty("pastAttempts").add(past);
      job.put("attempt", job.path("attempt").asInt() + 1).put("startTime", -1).put("endTime", -1);
    }
    for (ObjectNode node : chain) {
      if (node.path("startTime").asLong() < 0) {
        node.put("status", "RUNNING").put("startTime", time.toEpochMilli());
      }
    }
    return save(time);
  }

  /** Ends a job or a sub-flow, for example as SUCCEEDED, FAILED or CANCELLED. */
  public AzkabanExecution finish(String path, String status, Instant time) {
    List<ObjectNode> chain = chain(path);
    return end(chain.get(chain.size() - 1), status, time);
  }

  /** Ends the whole execution. */
  public AzkabanExecution finish(String status, Instant time) {
    return end(json, status, time);
  }

  private AzkabanExecution end(ObjectNode node, String status, Instant time) {
    if (node.path("startTime").asLong() < 0) {
      node.put("startTime", time.toEpochMilli());
    }
    node.put("status", status).put("endTime", time.toEpochMilli());
    return save(time);
  }

  private AzkabanExecution save(Instant time) {
    database.store(json.put("updateTime", time.toEpochMilli()));
    return this;
  }

  private List<ObjectNode> chain(String path) {
    List<ObjectNode> chain = new ArrayList<>(List.of(json));
    for (String name : path.split(":", -1)) {
      chain.add(
          (ObjectNode)
              chain
                  .get(chain.size() - 1)
                  .path("nodes")
                  .valueStream()
                  .filter(node -> node.path("id").asText().equals(name))
                  .findFirst()
                  .orElseThrow(() -> new IllegalArgumentException("The flow has no " + path)));
    }
    return chain;
  }
}
