package dev.wakeline.collector.ranger;

import com.google.common.collect.Lists;
import dev.wakeline.collector.ranger.PolicyContent.Resource;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The policies of one service, as Ranger listed them. */
final class Listing {
  private final String service;
  private final Map<Long, HeldPolicy> byId = new HashMap<>();
  private final Map<List<String>, HeldPolicy> masks = new HashMap<>();

  Listing(String service, List<HeldPolicy> policies) {
    this.service = service;
    for (HeldPolicy policy : policies) {
      byId.put(policy.id(), policy);
      if (policy.content().isEnabled()) {
        columnsMaskedBy(policy.content()).forEach(column -> masks.putIfAbsent(column, policy));
      }
    }
  }

  /** Each as database, table and column. Wildcards are off for masks, so names mean themselves. */
  static Stream<List<String>> columnsMaskedBy(PolicyContent content) {
    if (content.policyType() != PolicyContent.MASK) {
      return Stream.empty();
    }
    return content
        .resourceSets()
        .flatMap(
            resources ->
                Lists.cartesianProduct(
                    Stream.of(PolicyContent.DATABASE, PolicyContent.TABLE, PolicyContent.COLUMN)
                        .map(level -> namesAt(level, resources))
                        .toList())
                    .stream());
  }

  private static List<String> namesAt(String level, Map<String, Resource> resources) {
    Resource resource = resources.get(level);
    return resource == null || resource.isExcludes()
        ? List.of()
        : resource.values().stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
  }

  String service() {
    return service;
  }

  Optional<HeldPolicy> of(Claim claim) {
    return Optional.ofNullable(claim.seen()).map(seen -> byId.get(seen.id())).filter(claim::covers);
  }

  /** Of two masks on a column only one acts, so a second could lift a stricter first. */
  Optional<HeldPolicy> otherMaskOn(WantedPolicy wanted) {
    return columnsMaskedBy(Drafts.of(wanted, 0))
        .filter(masks::containsKey)
        .findFirst()
        .map(masks::get);
  }
}
