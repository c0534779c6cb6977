package dev.wakeline.collector.ranger;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The policies of a {@link LoopbackRanger}, under the rules of Ranger Admin's
 * RangerPolicyValidator, RangerPolicyResourceSignature and PolicyRefUpdater.
 */
public final class PolicyStore {
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu/MM/dd HH:mm:ss");
  private static final List<String> ITEM_LISTS =
      List.of(
          "policyItems",
          "denyPolicyItems",
          "allowExceptions",
          "denyExceptions",
          "dataMaskPolicyItems",
          "rowFilterPolicyItems");

  /** Ranger answers each with HTTP 400. */
  static final class Refusal extends RuntimeException {
    final String messageName;

    Refusal(String words, String messageName) {
      super(words);
      this.messageName = messageName;
    }
  }

  private final Set<String> services;
  private final Map<Long, ObjectNode> policies = new TreeMap<>();
  final Set<String> unknownUsers = new HashSet<>();
  private long lastId = 100;

  PolicyStore(Set<String> services) {
    this.services = services;
  }

  /** Two policies of a service may not have the same. */
  public static String signature(JsonNode policy) {
    return String.join(
        "|",
        String.valueOf(policy.path("policyType").asInt()),
        Stream.concat(
                Stream.of(policy.path("resources")),
                policy.path("additionalResources").valueStream())
            .map(PolicyStore::signatureOfResources)
            .sorted()
            .collect(joining()),
        policy
            .path("validitySchedules")
            .valueStream()
            .map(
                time ->
                    Stream.of("startTime", "endTime", "timeZone", "recurrences")
                        .map(field -> time.path(field).toString())
                        .collect(joining(",")))
            .collect(joining(";")),
        String.valueOf(policy.path("policyPriority").asInt()),
        policy.path("zoneName").asText(),
        policy.path("conditions").toString(),
        policy.path("isEnabled").asBoolean(true) ? "" : policy.path("guid").asText());
  }

  private static String signatureOfResources(JsonNode resources) {
    return resources
        .propertyStream()
        .map(
            level ->
                level.getKey()
                    + texts(level.getValue().path("values")).sorted().toList()
                    + level.getValue().path("isExcludes").asBoolean()
                    + level.getValue().path("isRecursive").asBoolean())
        .sorted()
        .collect(joining());
  }

  List<ObjectNode> all() {
    return policies.values().stream().map(ObjectNode::deepCopy).toList();
  }

  List<ObjectNode> of(String service) {
    if (!services.contains(service)) {
      throw new Refusal("service does not exist - name='" + service, "");
    }
    return all().stream()
        .filter(policy -> policy.path("service").asText().equals(service))
        .toList();
  }

  ObjectNode get(long id) {
    if (!policies.containsKey(id)) {
      throw new Refusal("RangerPolicy :Data Not Found for given Id", "DATA_NOT_FOUND");
    }
    return policies.get(id).deepCopy();
  }

  ObjectNode create(ObjectNode policy) {
    if (!policy.has("isEnabled")) {
      policy.put("isEnabled", true);
    }
    policy.put("id", lastId + 1).put("guid", UUID.randomUUID().toString()).put("version", 1);
    ObjectNode stored = store(policy);
    lastId++;
    return stored;
  }

  ObjectNode update(long id, ObjectNode policy) {
    ObjectNode old = get(id);
    if (old.path("policyType").asInt() != policy.path("policyType").asInt()) {
      throw invalid(3028, "the type of a policy cannot change");
    }
    policy.put("id", id).put("version", old.path("version").asInt() + 1);
    return store(policy.set("guid", old.path("guid")));
  }

  void delete(long id) {
    get(id);
    policies.remove(id);
  }

  /** As when Ranger's database is made anew. */
  void reset() {
    policies.clear();
    lastId = 100;
  }

  private ObjectNode store(ObjectNode policy) {
    dropEmptyFields(policy);
    checkAgainstOthers(policy);
    checkResources(policy);
    policy.path("validitySchedules").forEach(PolicyStore::checkSchedule);
    ITEM_LISTS.forEach(list -> policy.path(list).forEach(this::checkItem));
    policies.put(policy.path("id").asLong(), policy);
    return policy.deepCopy();
  }

  private void checkAgainstOthers(ObjectNode policy) {
    String service = policy.path("service").asText();
    if (!services.contains(service)) {
      throw invalid(3007, "no service found with name[" + service + "]");
    }
    String signature = signature(policy);
    for (ObjectNode other : policies.values()) {
      if (other.path("id").asLong() == policy.path("id").asLong()
          || !other.path("service").asText().equals(service)) {
        continue;
      }
      if (other.path("name").equals(policy.path("name"))
          && other.path("zoneName").equals(policy.path("zoneName"))) {
        throw invalid(3006, "policy " + other.path("id") + " has this name");
      }
      if (signature(other).equals(signature)) {
        throw invalid(3010, "policy " + other.path("name") + " has this resource");
      }
    }
  }

  private static void checkResources(JsonNode policy) {
    if (policy.path("resources").isEmpty()) {
      throw invalid(3026, "no resource");
    }
    for (JsonNode resource : policy.path("resources")) {
      JsonNode values = resource.path("values");
      if (values.isEmpty()) {
        throw invalid(3026, "no value for a resource");
      }
      if (texts(values).distinct().count() < values.size()) {
        throw invalid(3056, "a value is there twice");
      }
    }
  }

  private static void checkSchedule(JsonNode schedule) {
    try {
      LocalDateTime start =
          LocalDateTime.parse(schedule.path("startTime").asText("1970/01/01 00:00:00"), TIME);
      LocalDateTime end =
          LocalDateTime.parse(schedule.path("endTime").asText("9999/01/01 00:00:00"), TIME);
      String zone = schedule.path("timeZone").asText("GMT");
      if (!start.isBefore(end) || !List.of(TimeZone.getAvailableIDs()).contains(zone)) {
        throw invalid(3029, "the schedule ends before it starts, or has no known zone");
      }
    } catch (DateTimeParseException e) {
      throw invalid(3029, "a time of the schedule is malformed");
    }
  }

  private void checkItem(JsonNode item) {
    if (Stream.of("users", "groups", "roles").noneMatch(item::has)) {
      throw invalid(3020, "an item names nobody");
    }
    if (!item.has("accesses") && !item.path("delegateAdmin").asBoolean()) {
      throw invalid(3002, "an item has no accesses");
    }
    for (String user : texts(item.path("users")).toList()) {
      if (unknownUsers.contains(user)) {
        throw new Refusal(
            "Operation denied. User name: "
                + user
                + " specified in policy does not exist in ranger admin.",
            "");
      }
    }
  }

  private static void dropEmptyFields(JsonNode node) {
    node.forEach(PolicyStore::dropEmptyFields);
    if (node instanceof ObjectNode object) {
      List<String> empty = new ArrayList<>();
      object.forEachEntry(
          (name, value) -> {
            if (value.isContainerNode() ? value.isEmpty() : value.asText("").isEmpty()) {
              empty.add(name);
            }
          });
      object.remove(empty);
    }
  }

  private static Stream<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText);
  }

  private static Refusal invalid(int code, String reason) {
    return new Refusal(
        "(0) Validation failure: error code[%d], reason[%s]".formatted(code, reason), "");
  }
}
