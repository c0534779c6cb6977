package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Comparators;
import com.google.common.net.UrlEscapers;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.ranger.RangerFailure.Kind;
import dev.wakeline.collector.store.Json;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The calls of Ranger's public v2 API that are needed. "Apply" is not among them: it merges into
 * whichever policy has the resource, whoever made that.
 */
final class RangerClient {
  static final String ZONES_HIDDEN =
      "Wakeline's account may not read the security zones, in which other policies count.";

  private static final String API = "/service/public/v2/api";
  private static final int PAGE_SIZE = 1_000;
  private static final int MAX_POLICIES = 50_000;

  private final RangerHttp http;
  private final Supplier<Duration> patience;

  RangerClient(RangerSettings settings) {
    this(new RangerHttp(settings), settings::timeout);
  }

  private RangerClient(RangerHttp http, Supplier<Duration> patience) {
    this.http = http;
    this.patience = patience;
  }

  /** A client whose calls all end within this time from now. */
  RangerClient within(Duration limit) {
    long start = System.nanoTime();
    return new RangerClient(
        http, () -> Comparators.min(patience.get(), limit.minusNanos(System.nanoTime() - start)));
  }

  /** Ranger shortens the lists of any other account, and does not say so. */
  boolean isAdmin() throws RangerFailure {
    JsonNode roles =
        find("/service/users/profile").orElseThrow(RangerClient::notRanger).path("userRoleList");
    if (!roles.isArray()) {
      throw notRanger();
    }
    return roles.valueStream().anyMatch(role -> role.asText().equals("ROLE_SYS_ADMIN"));
  }

  /** Empty if the account may not read them. A Ranger before 2.0 has none, and no such call. */
  Optional<Zones> zonesOf(String service) throws RangerFailure {
    Optional<JsonNode> zones;
    try {
      zones = find(API + "/zones");
    } catch (RangerFailure failure) {
      if (failure.kind() == Kind.REFUSED) {
        return Optional.empty();
      }
      throw failure;
    }
    return Optional.of(zones.map(all -> Zones.of(service, all)).orElse(Zones.NONE));
  }

  /** Ranger lists the policies of one zone at a time, and unasked only those of none. */
  List<HeldPolicy> policiesOf(String service, String zone) throws RangerFailure {
    return list(service, inZone(zone));
  }

  List<HeldPolicy> masksOf(String service, String zone) throws RangerFailure {
    return list(service, inZone(zone) + "&policyType=" + PolicyContent.MASK);
  }

  private static String inZone(String zone) {
    return zone.equals(PolicyContent.NO_ZONE)
        ? ""
        : "&zoneName=" + UrlEscapers.urlFormParameterEscaper().escape(zone);
  }

  /** There is no total, and a page may be shorter than was asked for, so an empty one ends it. */
  private List<HeldPolicy> list(String service, String filter) throws RangerFailure {
    Map<Long, HeldPolicy> policies = new LinkedHashMap<>();
    int start = 0;
    while (start <= MAX_POLICIES) {
      String query = "?startIndex=" + start + "&pageSize=" + PAGE_SIZE + filter;
      JsonNode page = http.call("GET", policiesPath(service) + query, null, patience.get());
      if (!page.isArray()) {
        throw notRanger();
      }
      if (page.isEmpty()) {
        return List.copyOf(policies.values());
      }
      for (JsonNode json : page) {
        HeldPolicy policy = policy(json);
        policies.put(policy.id(), policy);
      }
      start += page.size();
    }
    throw new RangerFailure(Kind.FAULT, "The service has more than 50,000 policies.");
  }

  Optional<HeldPolicy> byId(long id) throws RangerFailure {
    return findPolicy(policyPath(id));
  }

  Optional<HeldPolicy> byName(String service, String name) throws RangerFailure {
    return findPolicy(policiesPath(service) + "/" + segment(name));
  }

  HeldPolicy create(String service, String name, String description, PolicyContent content)
      throws RangerFailure {
    ObjectNode policy = Json.MAPPER.createObjectNode();
    policy.put("service", service).put("name", name).put("isAuditEnabled", true);
    policy.putArray("policyLabels").add(HeldPolicy.LABEL);
    return policy(
        http.call("POST", API + "/policy", filled(policy, description, content), patience.get()));
  }

  @CanIgnoreReturnValue
  HeldPolicy update(HeldPolicy held, String description, PolicyContent content)
      throws RangerFailure {
    JsonNode policy = filled(held.json().deepCopy(), description, content);
    return policy(http.call("PUT", policyPath(held.id()), policy, patience.get()));
  }

  void delete(HeldPolicy held) throws RangerFailure {
    http.call("DELETE", policyPath(held.id()), null, patience.get());
  }

  private static JsonNode filled(ObjectNode policy, String description, PolicyContent content) {
    return policy
        .put("description", description)
        .setAll(Json.MAPPER.<ObjectNode>valueToTree(content));
  }

  private Optional<HeldPolicy> findPolicy(String path) throws RangerFailure {
    Optional<JsonNode> json = find(path);
    return json.isEmpty() ? Optional.empty() : Optional.of(policy(json.get()));
  }

  private Optional<JsonNode> find(String path) throws RangerFailure {
    try {
      return Optional.of(http.call("GET", path, null, patience.get()));
    } catch (RangerFailure failure) {
      if (failure.kind() == Kind.NOT_FOUND) {
        return Optional.empty();
      }
      throw failure;
    }
  }

  private static HeldPolicy policy(JsonNode json) throws RangerFailure {
    try {
      return HeldPolicy.of(json);
    } catch (IllegalArgumentException e) {
      throw notRanger();
    }
  }

  private static String policiesPath(String service) {
    return API + "/service/" + segment(service) + "/policy";
  }

  private static String policyPath(long id) {
    return API + "/policy/" + id;
  }

  private static String segment(String name) {
    return UrlEscapers.urlPathSegmentEscaper().escape(name);
  }

  private static RangerFailure notRanger() {
    return new RangerFailure(
        Kind.UNAVAILABLE, "The answer is not one of Ranger Admin. Check ranger.url.");
  }
}
