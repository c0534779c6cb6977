package dev.wakeline.collector.workflow;

import dev.wakeline.collector.store.Times;
import dev.wakeline.events.Flow;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A flow as its scheduler last had it.
 *
 * @param since when its definition took effect, or when it was removed
 * @param embedded whether it is there only to be a sub-flow of others
 * @param contacts the addresses that the scheduler tells of a failure
 */
public record Workflow(
    FlowRef ref,
    String cluster,
    Instant since,
    boolean embedded,
    boolean removed,
    List<String> owners,
    List<String> contacts,
    List<Schedule> schedules,
    @Nullable String link) {

  /** The rule is in the scheduler's own terms. */
  public record Schedule(
      String id,
      String rule,
      @Nullable String timeZone,
      @Nullable Instant nextAt,
      @Nullable String owner,
      boolean paused) {}

  static Workflow of(Flow flow, String cluster) {
    return new Workflow(
        FlowRef.of(flow.getName()),
        cluster,
        Instant.ofEpochMilli(flow.getSince()),
        flow.getEmbedded(),
        flow.getRemoved(),
        List.copyOf(flow.getOwners()),
        List.copyOf(flow.getContacts()),
        flow.getSchedules().stream()
            .map(
                schedule ->
                    new Schedule(
                        schedule.getId(),
                        schedule.getRule(),
                        schedule.getTimeZone().orElse(null),
                        Times.instantOrNull(schedule.getNextAt().orElse(null)),
                        schedule.getOwner().orElse(null),
                        schedule.getPaused()))
            .toList(),
        Links.keep(flow.getLink()));
  }

  /** Nothing if the time that the scheduler last gave has passed. */
  public Optional<Instant> nextRunAfter(Instant now) {
    return schedules.stream()
        .filter(schedule -> !removed && !schedule.paused())
        .flatMap(schedule -> Stream.ofNullable(schedule.nextAt()))
        .filter(now::isBefore)
        .min(Comparator.naturalOrder());
  }

  long key() {
    return ref.keyIn(cluster);
  }
}
