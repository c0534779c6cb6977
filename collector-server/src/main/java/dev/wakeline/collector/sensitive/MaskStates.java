package dev.wakeline.collector.sensitive;

import static java.util.stream.Collectors.groupingBy;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.labels.MaskPolicies;
import dev.wakeline.collector.ranger.ColumnMask;
import dev.wakeline.collector.ranger.Live;
import dev.wakeline.collector.ranger.LiveAccess;
import dev.wakeline.collector.ranger.LivePolicy;
import dev.wakeline.collector.ranger.Policies;
import dev.wakeline.collector.ranger.PolicyState;
import dev.wakeline.collector.store.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What Ranger says of columns, for one request. It asks once for each cluster, which may take
 * seconds, so use it outside any transaction.
 */
public final class MaskStates {
  private static final Set<LivePolicy.Force> ACTING =
      Set.of(LivePolicy.Force.IN_FORCE, LivePolicy.Force.AT_TIMES);

  private record Answer(Live<ColumnMask> live, Map<ColumnOf<Urn>, List<ColumnMask>> byColumn) {}

  private final LiveAccess ranger;
  private final Database database;
  private final Map<String, Answer> answers = new HashMap<>();

  public MaskStates(LiveAccess ranger, Database database) {
    this.ranger = ranger;
    this.database = database;
  }

  /** Where a mask of ours is missing, it says why. */
  public Masking of(Place place, List<LabelView> labels) {
    Masking masking = byRanger(place);
    String column = place.column();
    if (masking.state() != Masking.State.UNMASKED || column == null) {
      return masking;
    }
    String key = MaskPolicies.keyOf(place.urn(), column);
    PolicyState ours = database.read(sql -> new Policies(sql).stateOf(MaskPolicies.KIND, key));
    boolean isChosen =
        labels.stream().anyMatch(it -> it.decision() != null && it.decision().mask() != null);
    if (!ours.isApplied() && ours.reason() != null) {
      return Masking.without(Masking.State.UNMASKED, ours.reason());
    }
    return isChosen && ours.status() == PolicyState.Status.WAITING
        ? Masking.without(Masking.State.UNMASKED, "Its masking policy is on its way to Ranger.")
        : masking;
  }

  Masking byRanger(Place place) {
    String column = place.column();
    if (!place.urn().isInMetastore()) {
      return Masking.without(Masking.State.BEYOND_HIVE, null);
    } else if (column == null) {
      return Masking.without(Masking.State.UNKNOWN, null);
    }
    Answer answer = answers.computeIfAbsent(place.urn().authority(), this::ask);
    if (!answer.live().known()) {
      return Masking.without(Masking.State.UNKNOWN, answer.live().unknownBecause());
    }
    List<Masking> masks =
        answer.byColumn().getOrDefault(new ColumnOf<>(place.urn(), column), List.of()).stream()
            .filter(mask -> ACTING.contains(mask.policy().force()))
            .map(MaskStates::maskingBy)
            .toList();
    if (masks.size() > 1) {
      return Masking.without(
          Masking.State.UNKNOWN, "Several masking policies name it, and only one of them acts.");
    } else if (masks.size() == 1) {
      return masks.get(0);
    }
    return answer.live().complete()
        ? Masking.without(Masking.State.UNMASKED, null)
        : Masking.without(Masking.State.UNKNOWN, answer.live().caveats().get(0));
  }

  private Answer ask(String cluster) {
    Live<ColumnMask> live = ranger.masks(cluster);
    return new Answer(
        live,
        live.items().stream()
            .collect(groupingBy(mask -> new ColumnOf<>(mask.table(), mask.column()))));
  }

  private static Masking maskingBy(ColumnMask mask) {
    LivePolicy policy = mask.policy();
    String note =
        policy.ours() == null
            ? "By Ranger's policy %d, which Wakeline did not make.".formatted(policy.id())
            : null;
    Optional<String> forEveryone = mask.maskForEveryone();
    if (forEveryone.isPresent()) {
      return new Masking(Masking.State.MASKED, forEveryone.get(), exemptFrom(policy), note);
    }
    return policy.clauses().stream()
        .filter(clause -> clause.effect() == LivePolicy.Effect.MASK)
        .findFirst()
        .map(some -> new Masking(Masking.State.PARTLY_MASKED, some.maskType(), List.of(), note))
        .orElseGet(
            () ->
                Masking.without(
                    Masking.State.UNMASKED,
                    "Ranger's policy %d masks nothing.".formatted(policy.id())));
  }

  /** Of a policy's clauses, the first that names a user counts. */
  private static List<String> exemptFrom(LivePolicy policy) {
    return policy.clauses().stream()
        .takeWhile(clause -> !clause.namesEveryone())
        .filter(clause -> clause.effect() == LivePolicy.Effect.MASK_EXCEPTION)
        .flatMap(
            clause ->
                Stream.of(
                    clause.users().stream(),
                    clause.groups().stream().map(name -> "group:" + name),
                    clause.roles().stream().map(name -> "role:" + name)))
        .flatMap(names -> names)
        .distinct()
        .toList();
  }
}
