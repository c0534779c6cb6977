package dev.wakeline.scheduler.oozie;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import dev.wakeline.emitter.jobs.JobSettings;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.scheduler.sending.Digest;
import dev.wakeline.scheduler.sending.Progress;
import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The coordinators that have started a workflow and may start more, as schedules. */
final class Coordinators {
  private static final Set<String> LIVE =
      Set.of(
          "PREP",
          "RUNNING",
          "RUNNINGWITHERROR",
          "PAUSED",
          "PREPPAUSED",
          "PAUSEDWITHERROR",
          "SUSPENDED",
          "PREPSUSPENDED",
          "SUSPENDEDWITHERROR");

  /** Oozie makes actions ahead of their time, by default 12 at the most. */
  private static final String LATEST_ACTIONS = "order=desc&len=100";

  /** The stamp is of all that a listing shows of it. */
  record Known(
      String stamp,
      String rule,
      @Nullable String timeZone,
      @Nullable Long nextAt,
      @Nullable String owner,
      boolean paused) {}

  private final OozieApi api;
  private final Map<String, Known> known;
  private final Progress progress;
  private final Clock clock;
  private final Set<String> asked = new HashSet<>();

  Coordinators(OozieApi api, Map<String, Known> known, Progress progress, Clock clock) {
    this.api = api;
    this.known = known;
    this.progress = progress;
    this.clock = clock;
  }

  /** One that the listing lacks is asked for, and only its own answer ends it. */
  void refresh() throws IOException, InterruptedException {
    if (known.isEmpty()) {
      return;
    }
    Set<String> stale = new TreeSet<>(known.keySet());
    api.listCoordinators(
        LIVE,
        listed -> {
          String id = listed.path("coordJobId").asText();
          Known before = known.get(id);
          if (before != null
              && before.stamp.equals(stamp(listed))
              && (before.nextAt == null || before.nextAt > clock.millis())) {
            stale.remove(id);
          }
        });
    for (String id : stale) {
      read(id);
    }
  }

  /** Returns whether it is live, and follows it from now on if so. */
  boolean follow(String id) throws IOException, InterruptedException {
    if (!known.containsKey(id) && !asked.contains(id)) {
      read(id);
    }
    return known.containsKey(id);
  }

  /** Of those among them that are live. */
  List<FlowSchedule> schedules(Set<String> ids) {
    List<FlowSchedule> schedules = new ArrayList<>();
    for (String id : new TreeSet<>(ids)) {
      Known one = known.get(id);
      if (one != null) {
        schedules.add(
            new FlowSchedule(id, one.rule, one.timeZone, one.nextAt, one.owner, one.paused));
      }
    }
    return schedules;
  }

  private void read(String id) throws IOException, InterruptedException {
    asked.add(id);
    try {
      api.job(id, LATEST_ACTIONS)
          .filter(job -> LIVE.contains(job.path("status").asText()))
          .ifPresentOrElse(job -> known.put(id, describe(job)), () -> known.remove(id));
    } catch (Unreadable e) {
      progress.report("Coordinator " + id, e);
    }
  }

  private Known describe(JsonNode job) {
    String status = job.path("status").asText();
    boolean paused = status.contains("PAUSED") || status.contains("SUSPENDED");
    String frequency = JobSettings.name(job.path("frequency").asText());
    String unit = Ascii.toLowerCase(job.path("timeUnit").asText()).replace("end_of_", "");
    boolean cron = !frequency.matches("\\d+");
    long until =
        Math.min(
            Fields.time(job, "endTime").orElse(Long.MAX_VALUE),
            Fields.time(job, "pauseTime").orElse(Long.MAX_VALUE));
    Optional<Long> next =
        Stream.concat(
                job.path("actions")
                    .valueStream()
                    .flatMap(action -> Fields.time(action, "nominalTime").stream()),
                Fields.time(job, "nextMaterializedTime").stream())
            .filter(time -> !paused && time > clock.millis() && time < until)
            .min(Comparator.naturalOrder());
    return new Known(
        stamp(job),
        cron ? frequency : "every " + frequency + " " + unit + (frequency.equals("1") ? "" : "s"),
        // A cron expression is read in the server's zone, and not in the coordinator's.
        cron ? null : Fields.name(job, "timeZone").orElse(null),
        next.orElse(null),
        Fields.name(job, "user").orElse(null),
        paused);
  }

  private static String stamp(JsonNode job) {
    return Digest.of(
        job.path("status"),
        job.path("frequency"),
        job.path("nextMaterializedTime"),
        job.path("endTime"));
  }
}
