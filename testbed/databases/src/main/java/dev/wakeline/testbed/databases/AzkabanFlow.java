package dev.wakeline.testbed.databases;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;

/** A flow's definition, in the JSON of Azkaban's table project_flows. */
public final class AzkabanFlow {
  final ObjectNode json;

  public AzkabanFlow(String name) {
    json = AzkabanDatabase.JSON.createObjectNode();
    json.put("id", name).put("type", "flow").put("azkabanFlowVersion", 1.0);
    Stream.of("nodes", "edges", "props", "failure.email", "success.email").forEach(json::putArray);
  }

  /** One that a real server wrote. */
  public AzkabanFlow(ObjectNode json) {
    this.json = json;
  }

  public AzkabanFlow job(String name, String type, String... dependsOn) {
    node(name, type, dependsOn);
    return this;
  }

  public AzkabanFlow subFlow(String name, String flow, String... dependsOn) {
    node(name, "flow", dependsOn).put("embeddedFlowId", flow);
    return this;
  }

  public AzkabanFlow tellsOfFailure(String address) {
    json.withArrayProperty("failure.email").add(address);
    return this;
  }

  String name() {
    return json.path("id").asText();
  }

  private ObjectNode node(String name, String type, String... dependsOn) {
    for (String earlier : dependsOn) {
      json.withArrayProperty("edges").addObject().put("source", earlier).put("target", name);
    }
    return json.withArrayProperty("nodes")
        .addObject()
        .put("id", name)
        .put("jobType", type)
        .put("jobSource", name + ".job");
  }
}
