package dev.wakeline.collector.access;

import static java.util.Objects.requireNonNull;

import dev.wakeline.collector.ranger.LivePolicy;
import dev.wakeline.collector.ranger.LivePolicy.Effect;
import dev.wakeline.collector.ranger.LivePolicy.Force;
import dev.wakeline.collector.ranger.TablePolicy;
import dev.wakeline.collector.ranger.Validity;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a policy in Ranger that covers a table.
 *
 * @param columns Ranger's patterns; none if the policy is on the table and not on its columns
 * @param until null if it has no end
 * @param conditional whether it holds only for some requests, which only Ranger's plugin can tell
 * @param zone the policy's security zone, if it has one
 * @param origin the kind of Wakeline's policy, such as "request"; null for another's
 */
public record Holder(
    List<String> users,
    List<String> groups,
    List<String> roles,
    Effect effect,
    List<String> accesses,
    List<String> columns,
    boolean exceptColumns,
    Force force,
    @Nullable Instant until,
    boolean conditional,
    long policyId,
    String policyName,
    @Nullable String zone,
    @Nullable String origin) {

  /** Those in force come first. */
  static List<Holder> allOf(List<TablePolicy> policies) {
    return policies.stream()
        .flatMap(covering -> clausesOf(covering.policy()).map(clause -> of(covering, clause)))
        .sorted(Comparator.comparing(Holder::force).thenComparing(Holder::policyId))
        .toList();
  }

  private static Stream<LivePolicy.Clause> clausesOf(LivePolicy policy) {
    LivePolicy.Clause allElse =
        new LivePolicy.Clause(
            Effect.DENY, List.of(), List.of("public"), List.of(), List.of("all else"), false, null);
    return Stream.concat(
        policy.clauses().stream(), Stream.of(allElse).filter(any -> policy.deniesAllElse()));
  }

  private static Holder of(TablePolicy covering, LivePolicy.Clause clause) {
    LivePolicy policy = covering.policy();
    return new Holder(
        clause.users(),
        clause.groups(),
        clause.roles(),
        clause.effect(),
        clause.accesses(),
        covering.columns(),
        covering.exceptColumns(),
        policy.force(),
        lastEnd(policy.validity()),
        policy.conditional() || clause.conditional(),
        policy.id(),
        policy.name(),
        policy.zone(),
        policy.ours() == null ? null : policy.ours().kind());
  }

  private static @Nullable Instant lastEnd(List<Validity> times) {
    return times.stream().anyMatch(time -> time.end() == null)
        ? null
        : times.stream()
            .map(time -> requireNonNull(time.end()))
            .max(Comparator.naturalOrder())
            .orElse(null);
  }
}
