package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "capture",
    description = "List the times in which a read may have been missed, and your notes on them.",
    subcommands = {CaptureCommand.Note.class, CaptureCommand.Remove.class})
final class CaptureCommand extends QueryCommand {
  private static final String ROUTE = "capture-notes";

  @Mixin private WindowOptions window = new WindowOptions();

  @Override
  JsonNode ask(Api api) throws InterruptedException {
    return api.get(ROUTE, window.parameters());
  }

  @Override
  void show(JsonNode answer) {
    if (answer.path("coverage").isEmpty()) {
      out().println("No source that sees reads has reported.");
    }
    for (JsonNode cluster : answer.path("coverage")) {
      int count = cluster.path("gapCount").asInt();
      out()
          .println(
              Text.line(
                  "Cluster %s has %s %s.%s"
                      .formatted(
                          cluster.path("cluster").asText(),
                          count == 0 ? "no gap" : Text.count(count, "gap"),
                          answer.at("/window/inWords").asText(),
                          count > cluster.path("gaps").size() ? " The longest are:" : "")));
      cluster
          .path("gaps")
          .forEach(gap -> out().println("  " + Text.line(gap.path("inWords").asText())));
      UnusedReport.printSteps(cluster, out());
    }
    if (!answer.path("items").isEmpty()) {
      Table notes =
          Table.headed("NOTE", "KIND", "CLUSTER", "SOURCE", "HOST", "FROM", "UNTIL", "WHY")
              .alignRight(0);
      for (JsonNode note : answer.path("items")) {
        notes.row(
            note.path("id").asText(),
            note.path("kind").asText(),
            note.path("cluster").asText(),
            note.path("source").asText(),
            Cells.optional(note.path("host")),
            Cells.optionalTime(note.path("from")),
            Cells.optionalTime(note.path("until")),
            note.path("note").asText());
      }
      out().println();
      notes.print(out());
    }
  }

  @Command(
      name = "note",
      description = "Say what you know of a source of reads.",
      footer = {
        "%nFor example:",
        "  wakeline capture note expected presto",
        "  wakeline capture note accepted presto --why 'It only reads ads.*'",
        "  wakeline capture note filled hive-hook --host hs2-c --from 2026-03-30 --until 2026-04-02",
        "  wakeline capture note retired hive-hook --host hs2-d"
      })
  static final class Note extends QueryCommand {
    @Parameters(
        index = "0",
        paramLabel = "KIND",
        description = "expected, retired, filled or accepted.")
    private String kind = "";

    @Parameters(
        index = "1",
        paramLabel = "SOURCE",
        description = "As a gap names it, or any name for a reader without a hook.")
    private String source = "";

    @Option(names = "--cluster", paramLabel = "C", description = "Default: default.")
    private String cluster = "";

    @Option(names = "--host", paramLabel = "H", description = "Default: all.")
    private String host = "";

    @Option(names = "--from", paramLabel = "DATE", description = "A day or a time, in UTC.")
    private String from = "";

    @Option(
        names = "--until",
        paramLabel = "DATE",
        description = "Included. Without it, the note holds from now on too.")
    private String until = "";

    @Option(names = "--why", paramLabel = "TEXT", description = "For whoever reads the note later.")
    private String why = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields(
          "POST",
          ROUTE,
          Map.of(
              "kind", kind, "source", source, "cluster", cluster, "host", host, "from", from,
              "until", until, "note", why));
    }

    @Override
    void show(JsonNode note) {
      out().println("Note " + note.path("id").asLong() + " is saved.");
    }
  }

  @Command(name = "remove", description = "Remove a note.")
  static final class Remove extends QueryCommand {
    @Parameters(paramLabel = "NOTE", description = "Its number, as wakeline capture lists it.")
    private long id;

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", ROUTE, Map.of("id", Long.toString(id)));
    }

    @Override
    void show(JsonNode note) {
      out().println("Note " + id + " is removed.");
    }
  }
}
