package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.web.Words;
import java.util.Map;
import picocli.CommandLine.Command;

@Command(
    name = "home",
    description =
        "Show what needs your attention, and the metrics, models and tables to start from.")
final class HomeCommand extends QueryCommand {
  private static final int TEXT_WIDTH = 70;

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get("home", Map.of());
  }

  @Override
  void show(JsonNode home) {
    showAttention(home.path("attention"));

    Table metrics = Table.indented();
    for (JsonNode metric : home.path("metrics")) {
      metrics.row(
          metric.path("name").asText(),
          Cells.list(metric.path("otherNames")),
          Cells.list(metric.path("columns"), MetricCommand::column));
    }
    metrics.printUnder(title("Metrics", home.path("metrics"), home.path("metricCount")), out());

    Table models = Table.indented();
    for (JsonNode model : home.path("models")) {
      models.row(model.path("name").asText(), Text.count(model.path("tables").asLong(), "table"));
    }
    models.printUnder(title("Data models", home.path("models"), home.path("modelCount")), out());

    Table popular = Table.indented().alignRight(1);
    for (JsonNode table : home.path("popular")) {
      popular.row(
          DatasetNames.typed(table.path("urn").asText()),
          Text.count(table.path("reads").asLong(), "read"),
          Words.excerpt(Cells.optional(table.path("about")), TEXT_WIDTH));
    }
    popular.printUnder("Popular tables, over 30 days", out());
  }

  private void showAttention(JsonNode attention) {
    Table concerns = Table.indented();
    for (JsonNode concern : attention.path("items")) {
      String kind = concern.path("kind").asText();
      concerns.row(
          kind.replace('_', ' ') + (kind.equals("alert") ? " " + concern.path("id").asText() : ""),
          concern.path("subject").asText(),
          Words.excerpt(concern.path("summary").asText(), TEXT_WIDTH));
    }
    out()
        .println(concerns.isEmpty() ? "Nothing was found that needs you." : "Needs your attention");
    concerns.print(out());
    if (attention.path("more").asBoolean()) {
      out().println("  There are more than these.");
    }
    if (attention.path("truncated").asBoolean()) {
      out().println("  Only the newest troubles were looked at.");
    }
  }

  private static String title(String name, JsonNode shown, JsonNode count) {
    return shown.size() == count.asInt()
        ? name
        : "%s, %s of %s".formatted(name, shown.size(), Cells.number(count));
  }
}
