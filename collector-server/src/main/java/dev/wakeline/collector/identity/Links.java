package dev.wakeline.collector.identity;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.store.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Links that neither contradict one another nor lead in a circle, indexed by both ends. */
final class Links {
  static final int MAX_CHAIN = 10;

  private record Step(Urn place, long time) {}

  private final NavigableMap<String, List<Link>> byFrom = new TreeMap<>();
  private final NavigableMap<String, List<Link>> byTo = new TreeMap<>();

  /** Throws IllegalArgumentException if they do either. */
  Links(List<Link> links) {
    // Of two that say the same, the first is kept: for a shard, the one with the earlier date.
    links.stream()
        .sorted(
            Comparator.comparingLong(Link::until)
                .thenComparing(
                    link -> link.rule().date(), Comparator.nullsFirst(Comparator.naturalOrder())))
        .forEach(this::add);
    Map<Step, Integer> depths = new HashMap<>();
    all().forEach(link -> depthOf(link, Times.BEGINNING, new ArrayList<>(), depths));
  }

  private void add(Link link) {
    checkArgument(
        !Places.holding(link.from()).contains(link.to())
            && !Places.holding(link.to()).contains(link.from()),
        "by %s, %s would lead to %s, which is the same place or overlaps it.",
        link.ruleInWords(),
        link.from(),
        link.to());
    List<Link> others = byFrom.computeIfAbsent(link.from().toString(), none -> new ArrayList<>());
    for (Link other : others) {
      if (other.effect().equals(link.effect())) {
        return;
      }
      checkArgument(
          other.until() != link.until(),
          "%s leads to %s by %s, and so cannot lead to %s by %s.",
          link.from(),
          other.to(),
          other.ruleInWords(),
          link.to(),
          link.ruleInWords());
    }
    others.add(link);
    byTo.computeIfAbsent(link.to().toString(), none -> new ArrayList<>()).add(link);
  }

  /** The longest chain that begins with the link. A move with a date is passed only once. */
  @CanIgnoreReturnValue
  private int depthOf(Link link, long time, List<Link> before, Map<Step, Integer> depths) {
    checkArgument(
        !before.contains(link),
        "%s would lead back to itself, by %s.",
        link.from(),
        inWords(before));
    Step step = new Step(link.to(), link.arrival(time));
    Integer rest = depths.get(step);
    if (rest == null && before.size() < MAX_CHAIN) {
      before.add(link);
      rest =
          Stream.concat(Places.around(link.to(), byFrom), Places.inside(link.to(), byFrom))
              .filter(next -> next.holdsAt(step.time()))
              .mapToInt(next -> depthOf(next, step.time(), before, depths))
              .max()
              .orElse(0);
      before.remove(before.size() - 1);
      depths.put(step, rest);
    }
    if (rest == null || before.size() + rest >= MAX_CHAIN) {
      throw new IllegalArgumentException(
          "%s would be on a chain of more than %s rules. Lead the old names straight to the last."
              .formatted(link.from(), MAX_CHAIN));
    }
    return rest + 1;
  }

  private static String inWords(List<Link> chain) {
    return chain.stream().map(Link::ruleInWords).distinct().collect(joining(" and "));
  }

  Stream<Link> all() {
    return byFrom.values().stream().flatMap(List::stream);
  }

  boolean isEmpty() {
    return byFrom.isEmpty();
  }

  /** The narrowest that holds at the time, and of those the first to end. */
  Optional<Link> from(Urn name, long time) {
    return isEmpty() ? Optional.empty() : from(name).filter(link -> link.holdsAt(time)).findFirst();
  }

  Stream<Link> from(Urn name) {
    return Places.around(name, byFrom);
  }

  List<Link> to(Urn place) {
    return byTo.getOrDefault(place.toString(), List.of());
  }

  /** The place itself, and every other from which some name leads into it at some time. */
  Set<Urn> leadingInto(Urn place) {
    Set<Urn> found = new LinkedHashSet<>(List.of(place));
    List<Urn> last = isEmpty() ? List.of() : List.of(place);
    for (int step = 0; step < MAX_CHAIN && !last.isEmpty(); step++) {
      last = last.stream().flatMap(this::oneStepBefore).filter(found::add).toList();
    }
    return found;
  }

  private Stream<Urn> oneStepBefore(Urn place) {
    return Stream.concat(
        Places.around(place, byTo).map(link -> Places.carried(place, link.to(), link.from())),
        Places.inside(place, byTo).map(Link::from));
  }
}
