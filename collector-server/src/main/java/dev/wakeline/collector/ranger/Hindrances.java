package dev.wakeline.collector.ranger;

import dev.wakeline.collector.ranger.PolicyContent.Item;
import dev.wakeline.collector.ranger.PolicyState.Status;
import dev.wakeline.collector.ranger.WantedPolicy.Grant;
import dev.wakeline.collector.ranger.WantedPolicy.Scope;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What in a service keeps a policy of ours from acting, though Ranger holds it as written. */
final class Hindrances {
  private final @Nullable Zones zones;
  private final List<HeldPolicy> denials;

  /** {@code zones} is null if the account may not read them. */
  Hindrances(@Nullable Zones zones, List<HeldPolicy> held) {
    this.zones = zones;
    this.denials =
        held.stream()
            .filter(policy -> policy.content().isEnabled())
            .filter(
                policy ->
                    policy.content().isDenyAllElse()
                        || !policy.content().denyPolicyItems().isEmpty())
            .toList();
  }

  Outcome qualify(Outcome outcome, WantedPolicy wanted) {
    if (outcome.status() != Status.APPLIED) {
      return outcome;
    }
    Optional<String> zone = zones == null ? Optional.empty() : zones.holding(wanted.scope());
    if (zone.isPresent()) {
      return Outcome.refused(
          "It does not act, since only the policies of the security zone %s count there."
              .formatted(zone.get()));
    }
    String reasons =
        Stream.of(Optional.ofNullable(outcome.reason()), byZones(wanted), byDenial(wanted))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(" "));
    return new Outcome(Status.APPLIED, reasons.isEmpty() ? null : reasons);
  }

  private Optional<String> byZones(WantedPolicy wanted) {
    if (zones == null) {
      return Optional.of(RangerClient.ZONES_HIDDEN);
    }
    return Optional.of(String.join(", ", zones.meeting(wanted.scope())))
        .filter(names -> !names.isEmpty())
        .map("It does not act on what lies in the security zone %s."::formatted);
  }

  /** Only for a grant on one table: a site's denials within a pattern are the usual thing. */
  private Optional<String> byDenial(WantedPolicy wanted) {
    Scope scope = wanted.scope();
    if (!(wanted.terms() instanceof Grant grant)
        || !isOneName(scope.databases())
        || !isOneName(scope.tables())) {
      return Optional.empty();
    }
    TableName table =
        new TableName(scope.databases().values().get(0), scope.tables().values().get(0));
    return denials.stream()
        .filter(policy -> deniesAny(policy.content(), grant.users()))
        .filter(policy -> Reach.covering(policy.content(), table).findAny().isPresent())
        .findFirst()
        .map(policy -> "A denial in Ranger's policy %d may win over it.".formatted(policy.id()));
  }

  private static boolean isOneName(Names names) {
    return names.form() == Names.Form.EXACT && names.values().size() == 1;
  }

  private static boolean deniesAny(PolicyContent content, List<String> users) {
    return content.isDenyAllElse()
        || content.denyPolicyItems().stream().anyMatch(item -> namesAny(item, users));
  }

  private static boolean namesAny(Item item, List<String> users) {
    return item.groups().contains(PolicyContent.EVERYONE)
        || !Collections.disjoint(item.users(), users);
  }
}
