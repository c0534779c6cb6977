package dev.wakeline.cli;

import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** The days that a question about cost is asked of. */
final class PeriodOptions {
  @Option(
      names = "--month",
      paramLabel = "M",
      description = "Such as 2026-03. Default: the latest with usage.")
  private String month = "";

  @Option(
      names = "--from",
      paramLabel = "DAY",
      description = "Such as 2026-03-09, in the billing time zone.")
  private String from = "";

  @Option(names = "--to", paramLabel = "DAY", description = "The last day, which is included.")
  private String to = "";

  Map<String, String> parametersFor(String urn) {
    Map<String, String> question = parameters();
    question.put("urn", urn);
    return question;
  }

  /** The API takes an empty one as absent. */
  Map<String, String> parameters() {
    return new HashMap<>(Map.of("month", month, "from", from, "to", to));
  }
}
