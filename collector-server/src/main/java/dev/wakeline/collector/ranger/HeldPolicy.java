package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.collector.store.Json;

/** A policy as Ranger gave it. The JSON is kept, so that an update loses no field. */
record HeldPolicy(long id, String guid, String name, PolicyContent content, ObjectNode json) {
  /** Lets people find ours in Ranger. Anyone can set it, so it proves nothing. */
  static final String LABEL = "wakeline";

  /** Throws IllegalArgumentException if it is no policy. */
  static HeldPolicy of(JsonNode json) {
    if (!(json instanceof ObjectNode policy) || !policy.path("id").isIntegralNumber()) {
      throw new IllegalArgumentException("A policy has an id.");
    }
    if (!policy.hasNonNull("isEnabled")) {
      policy.put("isEnabled", true);
    }
    return new HeldPolicy(
        policy.path("id").asLong(),
        policy.path("guid").asText(),
        policy.path("name").asText(),
        Json.MAPPER.convertValue(policy, PolicyContent.class),
        policy);
  }

  Claim.Seen seen() {
    return new Claim.Seen(id, guid);
  }

  String description() {
    return json.path("description").asText();
  }

  boolean hasOurLabel() {
    return json.path("policyLabels").valueStream().anyMatch(label -> label.asText().equals(LABEL));
  }
}
