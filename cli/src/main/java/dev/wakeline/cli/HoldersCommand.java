package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "holders", description = "Ask Ranger who has access to a table now.")
final class HoldersCommand extends QueryCommand {
  @Parameters(paramLabel = "TABLE", description = "Such as hr.salary.")
  private String table = "";

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("access", Map.of("urn", urnOf(table)));
  }

  @Override
  void show(JsonNode holders) {
    if (holders.path("items").isNull()) {
      throw new Failure("Who has access is not known. " + holders.path("unknownBecause").asText());
    }
    Table rows = Table.headed("WHO", "EFFECT", "ACCESSES", "COLUMNS", "STATE", "ENDS", "POLICY");
    for (JsonNode holder : holders.path("items")) {
      rows.row(
          Streams.concat(
                  named("", holder.path("users")),
                  named("group ", holder.path("groups")),
                  named("role ", holder.path("roles")))
              .collect(joining(", ")),
          holder.path("effect").asText().replace('_', ' '),
          Cells.list(holder.path("accesses")),
          (holder.path("exceptColumns").asBoolean() ? "all but " : "")
              + Cells.list(holder.path("columns")),
          holder.path("force").asText().replace('_', ' ')
              + (holder.path("conditional").asBoolean() ? ", on a condition" : ""),
          Cells.optionalTime(holder.path("until")),
          holder.path("policyId").asText()
              + " "
              + holder.path("policyName").asText()
              + (holder.hasNonNull("zone") ? " (zone " + holder.path("zone").asText() + ")" : ""));
    }
    if (holders.path("items").isEmpty()) {
      out().println("Ranger showed no policy that covers this table.");
    } else {
      rows.print(out());
    }
    holders.path("caveats").forEach(caveat -> out().println(Text.line(caveat.asText())));
  }

  private static Stream<String> named(String kind, JsonNode names) {
    return names.valueStream().map(name -> kind + name.asText());
  }
}
