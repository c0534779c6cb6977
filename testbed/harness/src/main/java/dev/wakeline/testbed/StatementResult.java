package dev.wakeline.testbed;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an engine's client saw.
 *
 * @param rows each value as text, and NULL as "NULL"
 * @param error null if the statement succeeded
 * @param elapsed as measured inside the engine's JVM
 */
public record StatementResult(List<List<String>> rows, @Nullable String error, Duration elapsed)
    implements Serializable {

  public boolean succeeded() {
    return error == null;
  }
}
