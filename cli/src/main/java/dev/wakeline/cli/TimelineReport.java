package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.PrintWriter;
import java.util.List;

/** Prints what has changed upstream of a dataset. */
final class TimelineReport {
  private static final String INDENT = "    ";

  private final PrintWriter out;

  TimelineReport(PrintWriter out) {
    this.out = out;
  }

  void print(JsonNode timeline) {
    line(
        "Upstream of %s (%s) since %s%s"
            .formatted(
                name(timeline.path("urn")),
                Text.count(timeline.path("datasets").asInt(), "dataset"),
                Cells.time(timeline.path("since")),
                timeline.hasNonNull("lastGoodRunId")
                    ? ", when its last good run began: " + timeline.get("lastGoodRunId").asText()
                    : ""));
    JsonNode entries = timeline.path("entries");
    entries.forEach(this::entry);
    if (entries.isEmpty()) {
      paragraph(
          timeline.path("whole").asBoolean()
              ? "Nothing changed. Capture was whole."
              : "No change was seen, but capture was not whole.");
    } else if (timeline.path("truncated").asBoolean()) {
      paragraph(
          "The timeline is cut at %s. For older changes, raise --limit.".formatted(entries.size()));
    }
    blindSpots("Where a change could be missing", timeline);
  }

  void entry(JsonNode entry) {
    String risk = entry.path("risk").asText("safe");
    paragraph(
        "%s  %s  %s%s"
            .formatted(
                Cells.time(entry.path("time")),
                name(entry.path("urn")),
                entry.path("summary").asText(),
                risk.equals("safe") ? "" : " (" + risk + ")"));
    line(
        INDENT
            + "by %s, through %s"
                .formatted(Cells.text(entry.path("user")), entry.path("through").asText())
            + (entry.hasNonNull("runId") ? ", in run " + entry.get("runId").asText() : "")
            + (entry.path("failed").asBoolean() ? ", which failed" : ""));
    entry.path("inputsGained").forEach(input -> line(INDENT + "now reads " + name(input)));
    entry.path("inputsLost").forEach(input -> line(INDENT + "no longer reads " + name(input)));
    diff(entry.path("diff"));
  }

  /** Each line that has a change in it is printed as it was, and as it is. */
  private void diff(JsonNode pieces) {
    StringBuilder before = new StringBuilder();
    StringBuilder after = new StringBuilder();
    for (JsonNode piece : pieces) {
      String kind = piece.path("kind").asText();
      List<String> lines = Splitter.on('\n').splitToList(piece.path("text").asText());
      for (int at = 0; at < lines.size(); at++) {
        if (at > 0
            && (kind.equals("same") || CharMatcher.whitespace().matchesAllOf(lines.get(at - 1)))) {
          flush(before, after);
        }
        (kind.equals("removed") ? before : after).append(at > 0 ? "\n" : "").append(lines.get(at));
        if (kind.equals("same")) {
          before.append(lines.get(at));
        }
      }
    }
    flush(before, after);
  }

  private void flush(StringBuilder before, StringBuilder after) {
    if (before.toString().strip().equals(after.toString().strip())) {
      marked("  ", after);
    } else {
      marked("- ", before);
      marked("+ ", after);
    }
    before.setLength(0);
    after.setLength(0);
  }

  private void marked(String mark, StringBuilder text) {
    Text.block(text.toString()).stream()
        .filter(line -> !line.isBlank())
        .forEach(line -> out.println(INDENT + mark + line));
  }

  void blindSpots(String title, JsonNode answer) {
    JsonNode spots = answer.path("blindSpots");
    int count = answer.path("blindSpotCount").asInt();
    Table table = Table.indented();
    for (JsonNode spot : spots) {
      table.row(
          spot.path("kind").asText().replace('_', ' '),
          spot.path("text").asText()
              + (spot.hasNonNull("from") ? " From " + Cells.time(spot.get("from")) : "")
              + (spot.hasNonNull("until") ? " until " + Cells.time(spot.get("until")) : "")
              + (spot.hasNonNull("runId") ? ", run " + spot.get("runId").asText() : ""));
    }
    table.printUnder(
        title + (count > spots.size() ? " (%s of %s)".formatted(spots.size(), count) : ""), out);
  }

  private static String name(JsonNode urn) {
    return DatasetNames.typed(urn.asText());
  }

  private void paragraph(String text) {
    out.println();
    line(text);
  }

  private void line(String text) {
    out.println(Text.line(text));
  }
}
