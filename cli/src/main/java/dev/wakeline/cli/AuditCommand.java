package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "audit", description = "Show who changed what, and who signed in. For admins.")
final class AuditCommand extends ListCommand {
  @Option(names = "--kind", paramLabel = "K", description = "edit, sign_in or account.")
  private String kind = "";

  @Option(names = "--person", paramLabel = "NAME", description = "Only what this person did.")
  private String person = "";

  @Option(names = "--subject", paramLabel = "S", description = "A subject, or a part of one.")
  private String subject = "";

  @Option(names = "--from", paramLabel = "T", description = "The first day in UTC, or a time.")
  private String from = "";

  @Option(names = "--to", paramLabel = "T", description = "The last day in UTC, or a time.")
  private String to = "";

  @Option(names = "--csv", paramLabel = "FILE", description = "Save all matching lines there too.")
  private @Nullable Path csv;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    Map<String, String> filter =
        Map.of("kind", kind, "person", person, "subject", subject, "from", from, "to", to);
    if (csv != null) {
      api.saveCsv("audit", filter, csv);
    }
    return page(api, "audit", filter);
  }

  @Override
  void showItems(JsonNode lines) {
    Table table = Table.headed("TIME", "WHO", "SUBJECT", "WHAT", "VIA", "ADDRESS");
    for (JsonNode line : lines) {
      table.row(
          Cells.time(line.path("time")),
          Cells.text(line.path("person")),
          Cells.text(line.path("subject")),
          Cells.text(line.path("summary")),
          Cells.text(line.path("via")),
          Cells.text(line.path("address")));
    }
    table.print(out());
  }

  @Override
  String whenEmpty() {
    return "No line of the audit log matches.";
  }
}
