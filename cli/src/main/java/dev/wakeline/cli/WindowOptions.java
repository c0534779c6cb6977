package dev.wakeline.cli;

import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The time in which a read counts. */
final class WindowOptions {
  @Option(
      names = "--days",
      paramLabel = "N",
      description =
          "Count the reads of the last N days. Default: 90. With 0, all since capture began.")
  private String days = "";

  @Option(
      names = "--since",
      paramLabel = "DATE",
      description = "Count them from this day or time, in UTC.")
  private String since = "";

  Map<String, String> parameters() {
    return new HashMap<>(Map.of("days", days, "since", since));
  }
}
