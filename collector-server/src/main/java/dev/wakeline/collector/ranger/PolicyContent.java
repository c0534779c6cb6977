package dev.wakeline.collector.ranger;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All of a policy that bears on a decision, in Ranger's JSON. Ranger leaves out empty fields, so
 * they are filled in, and lists whose order means nothing are sorted. Two that are equal do the
 * same.
 */
@JsonIgnoreProperties(ignoreUnknown = true)
record PolicyContent(
    int policyType,
    int policyPriority,
    @JsonProperty("isEnabled") boolean isEnabled,
    @JsonProperty("isDenyAllElse") boolean isDenyAllElse,
    String zoneName,
    Map<String, Resource> resources,
    List<Map<String, Resource>> additionalResources,
    List<Condition> conditions,
    List<Schedule> validitySchedules,
    List<Item> policyItems,
    List<Item> denyPolicyItems,
    List<Item> allowExceptions,
    List<Item> denyExceptions,
    List<Item> dataMaskPolicyItems,
    List<Item> rowFilterPolicyItems) {
  static final int ACCESS = 0;
  static final int MASK = 1;
  static final int ROW_FILTER = 2;

  static final String DATABASE = "database";
  static final String TABLE = "table";
  static final String COLUMN = "column";
  static final String NO_ZONE = "";

  /** The group that every user is in. */
  static final String EVERYONE = "public";

  PolicyContent {
    zoneName = Strings.nullToEmpty(zoneName);
    resources = ImmutableSortedMap.copyOf(requireNonNullElse(resources, Map.of()));
    additionalResources = filled(additionalResources);
    conditions = filled(conditions);
    validitySchedules = filled(validitySchedules);
    policyItems = filled(policyItems);
    denyPolicyItems = filled(denyPolicyItems);
    allowExceptions = filled(allowExceptions);
    denyExceptions = filled(denyExceptions);
    dataMaskPolicyItems = filled(dataMaskPolicyItems);
    rowFilterPolicyItems = filled(rowFilterPolicyItems);
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Resource(
      List<String> values,
      @JsonProperty("isExcludes") boolean isExcludes,
      @JsonProperty("isRecursive") boolean isRecursive) {
    Resource {
      values = sorted(values);
    }
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Condition(@Nullable String type, List<String> values) {
    Condition {
      values = filled(values);
    }
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Schedule(String startTime, String endTime, String timeZone, List<Object> recurrences) {
    Schedule {
      startTime = Strings.nullToEmpty(startTime);
      endTime = Strings.nullToEmpty(endTime);
      timeZone = Strings.nullToEmpty(timeZone);
      recurrences = filled(recurrences);
    }
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Item(
      List<String> users,
      List<String> groups,
      List<String> roles,
      List<Access> accesses,
      List<Condition> conditions,
      boolean delegateAdmin,
      @Nullable MaskInfo dataMaskInfo) {
    Item {
      users = sorted(users);
      groups = sorted(groups);
      roles = sorted(roles);
      accesses = filled(accesses).stream().sorted(Comparator.comparing(Access::type)).toList();
      conditions = filled(conditions);
    }

    /** Whether being named in it is a gain: an allowance, or an exemption from a mask. */
    boolean favours() {
      return dataMaskInfo == null || MaskType.NONE.equals(dataMaskInfo.dataMaskType());
    }

    private Item without(Set<String> gone) {
      List<String> rest = users.stream().filter(user -> !gone.contains(user)).toList();
      return new Item(rest, groups, roles, accesses, conditions, delegateAdmin, dataMaskInfo);
    }

    private boolean namesAnyone() {
      return !(users.isEmpty() && groups.isEmpty() && roles.isEmpty());
    }
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  record Access(String type, @JsonProperty("isAllowed") boolean isAllowed) {}

  @JsonIgnoreProperties(ignoreUnknown = true)
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record MaskInfo(String dataMaskType, String conditionExpr, String valueExpr) {
    MaskInfo {
      dataMaskType = Strings.nullToEmpty(dataMaskType);
      conditionExpr = Strings.nullToEmpty(conditionExpr);
      valueExpr = Strings.nullToEmpty(valueExpr);
    }
  }

  /** Its own resources, and the further sets that it covers too. */
  Stream<Map<String, Resource>> resourceSets() {
    return Stream.concat(Stream.of(resources), additionalResources.stream());
  }

  Stream<Item> favours() {
    return Stream.concat(policyItems.stream(), dataMaskPolicyItems.stream()).filter(Item::favours);
  }

  boolean saysNothing() {
    return !isDenyAllElse
        && Stream.of(policyItems, denyPolicyItems, dataMaskPolicyItems, rowFilterPolicyItems)
            .allMatch(List::isEmpty);
  }

  /** The same, but that these users gain nothing by it. What holds them back stays. */
  PolicyContent without(Set<String> users) {
    return with(isEnabled, without(users, policyItems), without(users, dataMaskPolicyItems));
  }

  private static List<Item> without(Set<String> users, List<Item> items) {
    return items.stream()
        .map(item -> item.favours() ? item.without(users) : item)
        .filter(Item::namesAnyone)
        .toList();
  }

  PolicyContent enabled() {
    return with(/* enabled= */ true, policyItems, dataMaskPolicyItems);
  }

  private PolicyContent with(boolean enabled, List<Item> allowances, List<Item> masks) {
    return new PolicyContent(
        policyType,
        policyPriority,
        enabled,
        isDenyAllElse,
        zoneName,
        resources,
        additionalResources,
        conditions,
        validitySchedules,
        allowances,
        denyPolicyItems,
        allowExceptions,
        denyExceptions,
        masks,
        rowFilterPolicyItems);
  }

  private static <T> List<T> filled(@Nullable List<T> list) {
    return list == null ? List.of() : List.copyOf(list);
  }

  private static List<String> sorted(@Nullable List<String> names) {
    return ImmutableSortedSet.copyOf(filled(names)).asList();
  }
}
