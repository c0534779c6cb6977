package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A query whose answer holds one page of items. */
abstract class PagedCommand extends QueryCommand {
  @Option(names = "--limit", paramLabel = "N", description = "Default: 50. At most 500.")
  private @Nullable Integer limit;

  @Option(names = "--cursor", paramLabel = "C", description = "Go on where a cut list ended.")
  private @Nullable String cursor;

  final JsonNode page(Api api, String route, Map<String, String> filter)
      throws InterruptedException {
    Map<String, String> parameters = new HashMap<>(filter);
    if (limit != null) {
      parameters.put("limit", limit.toString());
    }
    if (cursor != null) {
      parameters.put("cursor", cursor);
    }
    return api.get(route, parameters);
  }

  final boolean isPaged() {
    return limit != null || cursor != null;
  }

  final void sayIfCut(JsonNode answer) {
    sayIfCut(answer, "items");
  }

  final void sayIfCut(JsonNode answer, String list) {
    if (answer.hasNonNull("next")) {
      out().println();
      out()
          .println(
              "The list is cut at %s. For the rest, raise --limit or add --cursor=%s"
                  .formatted(answer.get(list).size(), Text.line(answer.get("next").asText())));
    }
  }
}
