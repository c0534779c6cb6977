package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "sensitive",
    description = "List the sensitive columns with their evidence and masks, or decide on one.",
    subcommands = {
      LabelCommand.Show.class,
      LabelCommand.Confirm.class,
      LabelCommand.Label.class,
      LabelCommand.Reject.class,
      LabelCommand.Withdraw.class
    })
final class SensitiveCommand extends PagedCommand {
  @Option(names = "--class", paramLabel = "C", description = "Such as phone or email.")
  private String dataClass = "";

  @Option(names = "--grade", paramLabel = "G", description = "low, medium or high.")
  private String grade = "";

  @Option(
      names = "--state",
      paramLabel = "S",
      description = "confirmed, suspected, possible or rejected. Default: all but rejected.")
  private String state = "";

  @Option(names = "--domain", paramLabel = "NAME", description = "Only this domain's tables.")
  private String domain = "";

  @Option(names = "--unmasked", description = "Only what Ranger is not known to mask.")
  private boolean unmasked;

  @Option(names = "--beyond-hive", description = "Only what lies outside the metastore.")
  private boolean beyondHive;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also save the whole list.")
  private @Nullable Path csv;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> question =
        Map.of(
            "class", dataClass,
            "grade", grade,
            "state", state,
            "domain", domain,
            "unmasked", Boolean.toString(unmasked),
            "beyondHive", Boolean.toString(beyondHive));
    if (csv != null) {
      api.saveCsv("sensitive", question, csv);
    }
    return page(api, "sensitive", question);
  }

  @Override
  void show(JsonNode answer) {
    new SensitiveReport(out()).printList(answer);
    sayIfCut(answer);
  }
}
