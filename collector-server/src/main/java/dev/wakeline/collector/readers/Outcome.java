package dev.wakeline.collector.readers;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.events.Run;
import java.util.regex.Pattern;

/** How a statement ended, as its source reported it. */
public enum Outcome {
  SUCCEEDED,
  FAILED,
  DENIED,
  /** Before version 4, Hive does not tell a hook why a statement did not compile. */
  FAILED_OR_DENIED,
  /** It is running, or its end never came. */
  NO_END;

  /** The words of Hive's authorizers, Ranger's among them, and of HDFS. */
  private static final Pattern DENIAL =
      Pattern.compile("AccessControlException|Permission denied: (user|Principal)");

  private static final String NO_REASON = "The statement did not compile, or was denied";

  static Outcome of(Run run) {
    String failure = run.getFailure().orElse("");
    return switch (run.getStatus()) {
      case RUNNING -> NO_END;
      case SUCCEEDED -> SUCCEEDED;
      case FAILED -> {
        if (DENIAL.matcher(failure).find()) {
          yield DENIED;
        }
        yield failure.equals(NO_REASON) ? FAILED_OR_DENIED : FAILED;
      }
    };
  }

  @JsonValue
  public String lowerCase() {
    return Ascii.toLowerCase(name());
  }
}
