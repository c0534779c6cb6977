package dev.wakeline.ranger;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.wakeline.collector.ranger.LoopbackRanger;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.ranger.authorization.hadoop.config.RangerPluginConfig;
import org.apache.ranger.authorization.utils.JsonUtils;
import org.apache.ranger.plugin.model.RangerPolicy;
import org.apache.ranger.plugin.model.RangerSecurityZone;
import org.apache.ranger.plugin.model.RangerServiceDef;
import org.apache.ranger.plugin.policyengine.RangerAccessRequestImpl;
import org.apache.ranger.plugin.policyengine.RangerAccessResourceImpl;
import org.apache.ranger.plugin.policyengine.RangerAccessResult;
import org.apache.ranger.plugin.policyengine.RangerPluginContext;
import org.apache.ranger.plugin.policyengine.RangerPolicyEngine;
import org.apache.ranger.plugin.policyengine.RangerPolicyEngineImpl;
import org.apache.ranger.plugin.util.ServiceDefUtil;
import org.apache.ranger.plugin.util.ServicePolicies;
import org.apache.ranger.plugin.util.ServicePolicies.SecurityZoneInfo;

/**
 * Ranger's own policy engine, as its Hive plugin sets it up, with what a loopback Ranger holds for
 * the default cluster. A resource is written db, db.table or db.table.column.
 */
final class Engine {
  private static final List<String> LEVELS = List.of("database", "table", "column");
  private static final RangerPluginConfig CONFIG =
      new RangerPluginConfig("hive", LoopbackRanger.SERVICE, "test", null, null, null);

  private final RangerPolicyEngine engine;
  private Instant time;

  Engine(LoopbackRanger ranger, Instant time) {
    ServicePolicies policies = new ServicePolicies();
    policies.setServiceName(LoopbackRanger.SERVICE);
    policies.setServiceDef(hiveDefinition());
    policies.setPolicies(policiesIn("", ranger));
    policies.setSecurityZones(
        ranger.zones().stream()
            .map(zone -> zone(zone, ranger))
            .collect(toMap(SecurityZoneInfo::getZoneName, zone -> zone)));
    this.engine = new RangerPolicyEngineImpl(policies, new RangerPluginContext(CONFIG), null);
    this.time = time;
  }

  private static SecurityZoneInfo zone(JsonNode json, LoopbackRanger ranger) {
    RangerSecurityZone zone = JsonUtils.jsonToObject(json.toString(), RangerSecurityZone.class);
    SecurityZoneInfo info = new SecurityZoneInfo();
    info.setZoneName(zone.getName());
    info.setResources(zone.getServices().get(LoopbackRanger.SERVICE).getResources());
    info.setPolicies(policiesIn(zone.getName(), ranger));
    info.setContainsAssociatedTagService(false);
    return info;
  }

  private static List<RangerPolicy> policiesIn(String zone, LoopbackRanger ranger) {
    return ranger.policies().stream()
        .filter(policy -> policy.path("service").asText().equals(LoopbackRanger.SERVICE))
        .filter(policy -> policy.path("zoneName").asText().equals(zone))
        .map(Engine::policy)
        .collect(toCollection(ArrayList::new));
  }

  /** The one that Ranger ships. */
  static RangerServiceDef hiveDefinition() {
    try {
      String json =
          Resources.toString(
              Resources.getResource("service-defs/ranger-servicedef-hive.json"),
              StandardCharsets.UTF_8);
      return ServiceDefUtil.normalize(JsonUtils.jsonToObject(json, RangerServiceDef.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static RangerPolicy policy(JsonNode json) {
    return JsonUtils.jsonToObject(json.toString(), RangerPolicy.class);
  }

  Engine at(Instant when) {
    time = when;
    return this;
  }

  boolean allows(String user, String access, String resource) {
    return decide(user, access, resource, RangerPolicy.POLICY_TYPE_ACCESS).getIsAllowed();
  }

  /** The type of the mask that acts, or "clear". */
  String maskFor(String user, String column) {
    RangerAccessResult result = decide(user, "select", column, RangerPolicy.POLICY_TYPE_DATAMASK);
    return result.isMaskEnabled() ? result.getMaskType() : "clear";
  }

  @SuppressWarnings("JavaUtilDate")
  private RangerAccessResult decide(String user, String access, String resource, int type) {
    Map<String, Object> names = new HashMap<>();
    Splitter.on('.').split(resource).forEach(name -> names.put(LEVELS.get(names.size()), name));
    RangerAccessRequestImpl request =
        new RangerAccessRequestImpl(
            new RangerAccessResourceImpl(names), access, user, Set.of(), Set.of());
    request.setAccessTime(Date.from(time));
    return engine.evaluatePolicies(request, type, null);
  }
}
