package dev.wakeline.collector.ranger;

import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.ranger.PolicyContent.Access;
import dev.wakeline.collector.ranger.PolicyContent.Item;
import dev.wakeline.collector.ranger.PolicyContent.MaskInfo;
import dev.wakeline.collector.ranger.PolicyContent.Schedule;
import dev.wakeline.collector.ranger.WantedPolicy.Grant;
import dev.wakeline.collector.ranger.WantedPolicy.Mask;
import dev.wakeline.collector.ranger.WantedPolicy.Scope;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts a wanted policy in Ranger's terms. */
final class Drafts {
  /**
   * Ranger takes one policy for each resource and schedule. With a start that changes nothing, a
   * grant stands beside the site's own policy on the same tables, made before or after it.
   */
  private static final Instant LONG_AGO = Instant.parse("2000-01-01T00:00:00Z");

  private Drafts() {}

  /**
   * Users whose names Ranger could take for a macro, such as {USER}, are left out.
   *
   * @param delaySeconds by which a grant starts later, to differ from another on its resource
   */
  static PolicyContent of(WantedPolicy wanted, int delaySeconds) {
    PolicyContent content =
        wanted.terms() instanceof Grant grant
            ? content(
                wanted.scope(),
                List.of(
                    Validity.between(
                        requireNonNullElse(grant.start(), LONG_AGO).plusSeconds(delaySeconds),
                        grant.end())),
                allowances(grant),
                List.of())
            : content(wanted.scope(), List.of(), List.of(), masks((Mask) wanted.terms()));
    return content.without(
        wanted.terms().users().stream().filter(not(Names::isPlain)).collect(toSet()));
  }

  private static List<Item> allowances(Grant grant) {
    return grant.permits().stream()
        .map(permit -> item(permit.users(), List.of(), permit.accesses(), null))
        .toList();
  }

  /** The first item that names a user decides. */
  private static List<Item> masks(Mask mask) {
    Set<Privilege> select = Set.of(Privilege.SELECT);
    return List.of(
        item(mask.exempt(), List.of(), select, MaskType.NONE),
        item(List.of(), List.of(PolicyContent.EVERYONE), select, mask.type().name()));
  }

  private static Item item(
      List<String> users, List<String> groups, Set<Privilege> accesses, @Nullable String mask) {
    return new Item(
        users,
        groups,
        List.of(),
        accesses.stream()
            .map(access -> new Access(access.lowerCase(), /* isAllowed= */ true))
            .toList(),
        List.of(),
        /* delegateAdmin= */ false,
        mask == null ? null : new MaskInfo(mask, "", ""));
  }

  private static PolicyContent content(
      Scope scope, List<Schedule> schedules, List<Item> allowances, List<Item> masks) {
    return new PolicyContent(
        masks.isEmpty() ? PolicyContent.ACCESS : PolicyContent.MASK,
        /* policyPriority= */ 0,
        /* isEnabled= */ true,
        /* isDenyAllElse= */ false,
        PolicyContent.NO_ZONE,
        Map.of(
            PolicyContent.DATABASE, scope.databases().resource(),
            PolicyContent.TABLE, scope.tables().resource(),
            PolicyContent.COLUMN, scope.columns().resource()),
        List.of(),
        List.of(),
        schedules,
        allowances,
        List.of(),
        List.of(),
        List.of(),
        masks,
        List.of());
  }
}
