package dev.wakeline.testbed.databases;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.Map;

/** A project in an {@link AzkabanDatabase}. */
public final class AzkabanProject {
  private static final int SCHEDULE_EVENT = 7;

  private final AzkabanDatabase database;
  private final int id;
  private final String name;
  private final Map<String, AzkabanFlow> flows = new HashMap<>();
  private int version;

  AzkabanProject(AzkabanDatabase database, int id, String name) {
    this.database = database;
    this.id = id;
    this.name = name;
  }

  /** Makes these flows, and no others, the next version. */
  public void upload(String user, Instant time, AzkabanFlow... uploaded) {
    long at = time.toEpochMilli();
    version++;
    flows.clear();
    database.insert(
        "project_versions", "project_id, version, upload_time, uploader", id, version, at, user);
    for (AzkabanFlow flow : uploaded) {
      flows.put(flow.name(), flow);
      database.insert(
          "project_flows",
          "project_id, version, flow_id, modified_time, encoding_type, json",
          id,
          version,
          flow.name(),
          at,
          AzkabanDatabase.GZIP,
          flow.json.put("project.id", id).put("version", version));
    }
    database.update(
        "UPDATE projects SET version = ?, modified_time = ?, last_modified_by = ? WHERE id = ?",
        version,
        at,
        user,
        id);
  }

  /** Takes a Quartz expression, such as {@code 0 0 1 ? * *}. Its zone is that of {@code next}. */
  public void schedule(String flow, String cron, String user, Instant since, ZonedDateTime next) {
    int trigger = database.nextId("triggers", "trigger_id");
    ObjectNode json = AzkabanDatabase.JSON.createObjectNode();
    json.put("triggerId", String.valueOf(trigger)).put("status", "READY").put("submitUser", user);
    json.withObjectProperty("triggerCondition")
        .withArrayProperty("checkers")
        .addObject()
        .put("type", "BasicTimeChecker")
        .putObject("checkerJson")
        .put("firstCheckTime", String.valueOf(since.toEpochMilli()))
        .put("nextCheckTime", String.valueOf(next.toInstant().toEpochMilli()))
        .put("timezone", next.getZone().getId())
        .put("period", "null")
        .put("cronExpression", cron);
    json.withArrayProperty("actions")
        .addObject()
        .put("type", "ExecuteFlowAction")
        .putObject("actionJson")
        .put("projectId", String.valueOf(id))
        .put("projectName", name)
        .put("flowName", flow)
        .put("submitUser", user)
        .set("executionOptions", options());
    database.insert(
        "triggers",
        "trigger_id, trigger_source, modify_time, enc_type, data",
        trigger,
        "SimpleTimeTrigger",
        since.toEpochMilli(),
        AzkabanDatabase.GZIP,
        json);
    database.insert(
        "project_events",
        "project_id, event_type, event_time, username",
        id,
        SCHEDULE_EVENT,
        since.toEpochMilli(),
        user);
  }

  /** Submits a flow of the latest version. None of its jobs has started. */
  public AzkabanExecution submit(String flow, String user, Instant time) {
    ObjectNode json = unstarted(AzkabanDatabase.JSON.createObjectNode());
    json.put("status", "PREPARING")
        .put("executionId", database.nextId("execution_flows", "exec_id"))
        .put("projectId", id)
        .put("projectName", name)
        .put("version", version)
        .put("submitUser", user)
        .put("submitTime", time.toEpochMilli())
        .put("updateTime", time.toEpochMilli())
        .put("azkabanFlowVersion", 1.0)
        .set("executionOptions", options());
    addNodes(json, flow);
    database.store(json);
    return new AzkabanExecution(database, json);
  }

  /** Azkaban keeps the rows of a deleted project. */
  public void delete(String user, Instant time) {
    database.update(
        "UPDATE projects SET active = false, modified_time = ?, last_modified_by = ? WHERE id = ?",
        time.toEpochMilli(),
        user,
        id);
  }

  private void addNodes(ObjectNode holder, String flow) {
    JsonNode definition = requireNonNull(flows.get(flow), flow).json;
    holder.put("flowId", flow).putArray("properties");
    for (JsonNode job : definition.path("nodes")) {
      ObjectNode node = unstarted(holder.withArrayProperty("nodes").addObject());
      node.put("id", job.path("id").asText()).put("type", job.path("jobType").asText());
      for (JsonNode edge : definition.path("edges")) {
        if (edge.path("target").equals(job.path("id"))) {
          node.withArrayProperty("inNodes").add(edge.path("source"));
        }
      }
      if (job.has("embeddedFlowId")) {
        addNodes(node, job.path("embeddedFlowId").asText());
      }
    }
  }

  private static ObjectNode unstarted(ObjectNode node) {
    return node.put("status", "READY")
        .put("attempt", 0)
        .put("startTime", -1)
        .put("endTime", -1)
        .put("updateTime", -1);
  }

  private static ObjectNode options() {
    ObjectNode options = AzkabanDatabase.JSON.createObjectNode();
    options.putObject("flowParameters").put("warehouse", AzkabanDatabase.SECRET);
    return options;
  }
}
