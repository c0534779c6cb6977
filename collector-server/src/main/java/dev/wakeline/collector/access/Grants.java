package dev.wakeline.collector.access;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Maps;
import dev.wakeline.collector.ranger.Policies;
import dev.wakeline.collector.ranger.PolicySource;
import dev.wakeline.collector.ranger.PolicyState;
import dev.wakeline.collector.ranger.Privilege;
import dev.wakeline.collector.ranger.WantedPolicy;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The policies that approved requests want: one each, to read all of one table until its end. */
public final class Grants implements PolicySource {
  public static final String KIND = "request";

  /**
   * What is known of a request's policy.
   *
   * @param policy null unless Ranger holds it, or may
   * @param because why Ranger is not as the request would have it
   */
  record InRanger(RequestView.@Nullable Policy policy, @Nullable String because) {
    static final InRanger NOTHING = new InRanger(null, null);
  }

  @Override
  public String kind() {
    return KIND;
  }

  @Override
  public List<WantedPolicy> wanted(Sql sql, Instant now) {
    Authority authority = new Authority(sql);
    return new RequestTable(sql)
        .open(Request.Status.APPROVED, now).stream()
            .filter(request -> Standing.of(request, authority, sql, now).grants())
            .map(Grants::policyOf)
            .toList();
  }

  @Override
  public Map<String, List<String>> entitled(Set<String> keys, Sql sql, Instant now) {
    Authority authority = new Authority(sql);
    Map<String, List<String>> askers =
        new RequestTable(sql)
            .open(Request.Status.APPROVED, now).stream()
                .filter(request -> !authority.isShutOut(request.asker()))
                .collect(toMap(Grants::keyOf, request -> List.of(request.asker())));
    return Maps.toMap(keys, key -> askers.getOrDefault(key, List.of()));
  }

  /** Its description leaves out the reason, which not all who read Ranger may see. */
  private static WantedPolicy policyOf(Request request) {
    Step approval = requireNonNull(request.decision());
    return WantedPolicy.grant(
        keyOf(request),
        "Request %s of %s to read %s, approved by %s."
            .formatted(request.id(), request.asker(), request.pin().name().label(), approval.by()),
        request.pin().name(),
        List.of(),
        new WantedPolicy.Permit(List.of(request.asker()), Set.of(Privilege.SELECT)),
        approval.at(),
        request.end().end());
  }

  static InRanger inRanger(Request request, Standing standing, Sql sql) {
    Policies policies = new Policies(sql);
    if (standing.grants()) {
      PolicyState state = policies.stateOf(KIND, keyOf(request));
      return state.isApplied()
          ? new InRanger(policyIn(state), state.reason())
          : new InRanger(null, requireNonNullElse(state.reason(), "It is on its way to Ranger."));
    }
    // Ranger itself stops applying a policy at its end, whenever that is taken out.
    return policies
        .find(KIND, keyOf(request))
        .filter(state -> standing.state() != State.EXPIRED)
        .map(Grants::leftOver)
        .orElse(InRanger.NOTHING);
  }

  /** A write whose answer was lost may have made a policy whose id is not known. */
  private static InRanger leftOver(PolicyState state) {
    return new InRanger(
        policyIn(state),
        state.policyId() == null ? "Ranger may still hold its policy." : state.reason());
  }

  private static RequestView.Policy policyIn(PolicyState state) {
    return new RequestView.Policy(state.policyId(), state.readBackAt());
  }

  private static String keyOf(Request request) {
    return Long.toString(request.id());
  }
}
