package dev.wakeline.collector.ranger;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import dev.wakeline.collector.ranger.PolicyContent.Item;
import dev.wakeline.collector.ranger.PolicyContent.Resource;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What makes a policy in Ranger ours. It is stored before each write, so that a write whose answer
 * never comes is recognised later.
 *
 * @param name ends in 64 random bits. Ranger takes a name once, so a repeated POST makes no second
 * @param seen null until Ranger is seen to hold it. From then on the name proves nothing
 * @param versions what we may have left in it. Anything else is somebody's edit
 * @param delaySeconds see {@link Drafts#of}
 * @param sentAt when the last write was sent that may yet arrive
 * @param deleting whether its absence may be our doing
 */
record Claim(
    String service,
    String name,
    @Nullable Seen seen,
    List<PolicyContent> versions,
    int delaySeconds,
    @Nullable Instant sentAt,
    boolean deleting) {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final int MAX_WORDS_LENGTH = 100;

  /** An id alone will not do: another Ranger, or a restored one, gives it to another policy. */
  record Seen(long id, String guid) {}

  static Claim fresh(String service, PolicyKey key) {
    String words = (key.kind() + "-" + key.key()).replaceAll("[^A-Za-z0-9_]+", "-");
    String name =
        "wakeline-%s-%s"
            .formatted(
                Ascii.truncate(words, MAX_WORDS_LENGTH, ""),
                HexFormat.of().toHexDigits(RANDOM.nextLong()));
    return new Claim(
        service, name.replace("--", "-"), null, List.of(), 0, null, /* deleting= */ false);
  }

  boolean covers(HeldPolicy policy) {
    return seen == null
        ? name.equals(policy.name()) && policy.content().zoneName().isEmpty()
        : seen.equals(policy.seen());
  }

  Claim found(HeldPolicy policy) {
    return new Claim(
        service, name, policy.seen(), versions, delaySeconds, null, /* deleting= */ false);
  }

  /** Takes what the policy now holds for our own. */
  Claim holding(HeldPolicy policy) {
    return found(policy).withVersions(List.of(policy.content()));
  }

  Claim sending(PolicyContent content, Instant now) {
    List<PolicyContent> all =
        ImmutableSet.<PolicyContent>builder().addAll(versions).add(content).build().asList();
    return new Claim(service, name, seen, all, delaySeconds, now, deleting);
  }

  Claim delayed() {
    return new Claim(service, name, seen, versions, delaySeconds + 1, sentAt, deleting);
  }

  Claim aboutToDelete() {
    return new Claim(service, name, seen, versions, delaySeconds, sentAt, /* deleting= */ true);
  }

  Claim without(Set<String> users) {
    return withVersions(versions.stream().map(version -> version.without(users)).toList());
  }

  private Claim withVersions(List<PolicyContent> contents) {
    return new Claim(service, name, seen, contents, delaySeconds, sentAt, deleting);
  }

  Set<String> users() {
    return versions.stream()
        .flatMap(PolicyContent::favours)
        .flatMap(item -> item.users().stream())
        .collect(toSet());
  }

  /** The users to whom we gave something that this content does not give them. */
  Set<String> usersBeyond(PolicyContent wanted) {
    if (!versions.stream().allMatch(version -> reachesAsFar(wanted, version))) {
      return users();
    }
    return versions.stream()
        .flatMap(PolicyContent::favours)
        .flatMap(item -> item.users().stream().filter(user -> !gives(wanted, user, item)))
        .collect(toSet());
  }

  private static boolean gives(PolicyContent content, String user, Item given) {
    return content
        .favours()
        .anyMatch(
            item -> item.users().contains(user) && item.accesses().containsAll(given.accesses()));
  }

  private static boolean reachesAsFar(PolicyContent wanted, PolicyContent version) {
    return wanted.validitySchedules().equals(version.validitySchedules())
        && wanted.resources().entrySet().stream()
            .allMatch(level -> includes(level.getValue(), version.resources().get(level.getKey())));
  }

  private static boolean includes(Resource wide, @Nullable Resource narrow) {
    if (narrow == null || wide.isExcludes() != narrow.isExcludes()) {
      return false;
    }
    return wide.isExcludes()
        ? narrow.values().containsAll(wide.values())
        : Set.copyOf(wide.values()).containsAll(narrow.values());
  }
}
