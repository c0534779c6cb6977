package dev.wakeline.ranger;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.reflect.Reflection;
import java.util.List;
import org.apache.ranger.plugin.model.RangerService;
import org.apache.ranger.plugin.model.validation.RangerPolicyValidator;
import org.apache.ranger.plugin.model.validation.RangerValidator;
import org.apache.ranger.plugin.store.ServiceStore;

/** The validator that Ranger Admin puts each new policy through, over a store with no others. */
final class AdminRules {
  private AdminRules() {}

  /** Throws with Ranger's reasons. */
  static void check(JsonNode policy) throws Exception {
    RangerService service = new RangerService();
    service.setId(1L);
    service.setType("hive");
    ServiceStore store =
        Reflection.newProxy(
            ServiceStore.class,
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getServiceByName" -> service;
                  case "getServiceDefByName" -> Engine.hiveDefinition();
                  case "getPoliciesByResourceSignature" -> List.of();
                  default -> null;
                });
    new RangerPolicyValidator(store)
        .validate(Engine.policy(policy), RangerValidator.Action.CREATE, /* isAdmin= */ true);
  }
}
