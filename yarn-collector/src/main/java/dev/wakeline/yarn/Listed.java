package dev.wakeline.yarn;

import com.google.common.primitives.Longs;
import dev.wakeline.events.Application;
import dev.wakeline.events.ApplicationState;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One application as the ResourceManager lists it. */
record Listed(Map<String, String> fields) {
  /** All that is read. Diagnostics are not, since they may quote anything. */
  static final Set<String> FIELDS =
      Set.of(
          "id",
          "name",
          "user",
          "queue",
          "applicationType",
          "applicationTags",
          "state",
          "finalStatus",
          "startedTime",
          "launchTime",
          "finishedTime",
          "elapsedTime",
          "runningContainers",
          "vcoreSeconds",
          "memorySeconds");

  Optional<ApplicationId> id() {
    return ApplicationId.parse(text("id"));
  }

  /** To a user who may not view it, its times are 0. */
  boolean isHidden() {
    return number("startedTime").orElse(0L) <= 0;
  }

  boolean hasUsage() {
    return vcoreSeconds() >= 0 && memoryMbSeconds() >= 0;
  }

  long vcoreSeconds() {
    return number("vcoreSeconds").orElse(-1L);
  }

  long memoryMbSeconds() {
    return number("memorySeconds").orElse(-1L);
  }

  ApplicationState state() {
    return switch (text("state")) {
      case "FINISHED" ->
          switch (text("finalStatus")) {
            case "SUCCEEDED" -> ApplicationState.SUCCEEDED;
            case "FAILED" -> ApplicationState.FAILED;
            case "KILLED" -> ApplicationState.KILLED;
            default -> ApplicationState.ENDED;
          };
      case "FAILED" -> ApplicationState.FAILED;
      case "KILLED" -> ApplicationState.KILLED;
      case "NEW", "NEW_SAVING", "SUBMITTED", "ACCEPTED" -> ApplicationState.WAITING;
      default -> ApplicationState.RUNNING;
    };
  }

  boolean isOver() {
    return state() != ApplicationState.WAITING && state() != ApplicationState.RUNNING;
  }

  /** The count is -1 once the scheduler has let go of it, and stays 0 for one that was rejected. */
  boolean isSettled() {
    return isOver() && number("runningContainers").orElse(0L) <= 0;
  }

  /** On the ResourceManager's clock. For one that is over, that is when it ended. */
  long readAt() {
    long startedAt = number("startedTime").orElse(0L);
    long finishedAt = number("finishedTime").orElse(0L);
    return Math.max(
        startedAt,
        isOver() && finishedAt > 0 ? finishedAt : startedAt + number("elapsedTime").orElse(0L));
  }

  Application reading(long managerSince) {
    return new Application(
        text("id"),
        Labels.name(text("name")).orElse(null),
        fields.getOrDefault("applicationType", "unknown"),
        fields.getOrDefault("user", "unknown"),
        fields.getOrDefault("queue", "unknown"),
        state(),
        number("startedTime").orElseThrow(),
        isOver() ? readAt() : null,
        readAt(),
        vcoreSeconds(),
        memoryMbSeconds(),
        isSettled(),
        Labels.tags(text("applicationTags")),
        managerSince,
        number("launchTime").filter(time -> time > 0).orElse(null));
  }

  private String text(String field) {
    return fields.getOrDefault(field, "");
  }

  private Optional<Long> number(String field) {
    return Optional.ofNullable(Longs.tryParse(text(field)));
  }
}
