package dev.wakeline.collector.ranger;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import dev.wakeline.collector.ranger.PolicyContent.Access;
import dev.wakeline.collector.ranger.PolicyContent.Item;
import dev.wakeline.collector.ranger.PolicyContent.MaskInfo;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a policy in Ranger says, whoever made it.
 *
 * @param ours null for a policy that this catalog does not keep
 * @param validity empty if it holds at all times
 * @param overrides whether it has Ranger's higher priority, and so wins over others' denials
 * @param deniesAllElse whether it denies all that it does not allow
 * @param conditional whether it holds only for some requests, which only Ranger's plugin can tell
 * @param zone its security zone, if it has one
 */
public record LivePolicy(
    long id,
    String name,
    @Nullable PolicyKey ours,
    Force force,
    List<Validity> validity,
    boolean overrides,
    boolean deniesAllElse,
    boolean conditional,
    @Nullable String zone,
    List<Clause> clauses) {
  /** Whether a policy acts now. */
  public enum Force {
    IN_FORCE,
    /** At certain hours or days. */
    AT_TIMES,
    NOT_YET,
    ENDED,
    DISABLED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /** What a clause does to those whom it names. An exception acts only within its own policy. */
  public enum Effect {
    ALLOW,
    ALLOW_EXCEPTION,
    DENY,
    DENY_EXCEPTION,
    MASK,
    MASK_EXCEPTION;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  /**
   * One line of a policy. The user {OWNER} is the table's owner, and {USER} whoever asks.
   *
   * @param accesses Ranger's words, such as "select" and "all"
   * @param maskType Ranger's word, such as MASK_HASH or CUSTOM; null unless it is of a mask
   */
  public record Clause(
      Effect effect,
      List<String> users,
      List<String> groups,
      List<String> roles,
      List<String> accesses,
      boolean conditional,
      @Nullable String maskType) {
    public boolean namesEveryone() {
      return groups.contains(PolicyContent.EVERYONE) || users.contains("{USER}");
    }
  }

  static LivePolicy of(HeldPolicy held, @Nullable PolicyKey ours, Instant now) {
    PolicyContent content = held.content();
    List<Validity> validity = content.validitySchedules().stream().map(Validity::of).toList();
    return new LivePolicy(
        held.id(),
        held.name(),
        ours,
        content.isEnabled() ? force(validity, now) : Force.DISABLED,
        validity,
        content.policyPriority() > 0,
        content.isDenyAllElse(),
        !content.conditions().isEmpty() || Reach.hasMacro(content),
        Strings.emptyToNull(content.zoneName()),
        Streams.concat(
                clauses(Effect.ALLOW, content.policyItems()),
                clauses(Effect.ALLOW_EXCEPTION, content.allowExceptions()),
                clauses(Effect.DENY, content.denyPolicyItems()),
                clauses(Effect.DENY_EXCEPTION, content.denyExceptions()),
                content.dataMaskPolicyItems().stream()
                    .map(
                        item -> clause(item.favours() ? Effect.MASK_EXCEPTION : Effect.MASK, item)))
            .toList());
  }

  private static Force force(List<Validity> validity, Instant now) {
    List<Validity> present = validity.stream().filter(time -> time.includes(now)).toList();
    if (validity.isEmpty() || present.stream().anyMatch(time -> !time.recurring())) {
      return Force.IN_FORCE;
    }
    if (!present.isEmpty()) {
      return Force.AT_TIMES;
    }
    return validity.stream().anyMatch(time -> time.isAfter(now)) ? Force.NOT_YET : Force.ENDED;
  }

  private static Stream<Clause> clauses(Effect effect, List<Item> items) {
    return items.stream().map(item -> clause(effect, item));
  }

  private static Clause clause(Effect effect, Item item) {
    MaskInfo mask = item.dataMaskInfo();
    return new Clause(
        effect,
        item.users(),
        item.groups(),
        item.roles(),
        item.accesses().stream().filter(Access::isAllowed).map(Access::type).toList(),
        !item.conditions().isEmpty() || (mask != null && !mask.conditionExpr().isEmpty()),
        mask == null ? null : mask.dataMaskType());
  }
}
