package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.findings.Trial;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands of wakeline sampling for the classes of sensitive values. */
final class DataClassCommands {
  private DataClassCommands() {}

  @Command(
      name = "classes",
      description = "List the classes of sensitive values, with their grades.")
  static final class All extends QueryCommand {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("data-classes", Map.of());
    }

    @Override
    void show(JsonNode answer) {
      Table table = Table.headed("CLASS", "GRADE", "PATTERN");
      for (JsonNode entry : answer.path("items")) {
        table.row(
            entry.path("name").asText(),
            entry.path("grade").asText(),
            entry.path("regex").asText("(built in)"));
      }
      table.print(out());
    }
  }

  @Command(name = "class", description = "Add a class, or change the grade or the pattern of one.")
  static final class Save extends QueryCommand {
    @Parameters(paramLabel = "NAME", description = "Such as staff-number.")
    private String name = "";

    @Option(
        names = "--grade",
        description = "low, medium or high. Default for a new class: medium.")
    private String grade = "";

    @Option(names = "--regex", description = "What its values match, in RE2's syntax.")
    private String regex = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields(
          "POST", "data-classes", Map.of("name", name, "grade", grade, "regex", regex));
    }

    @Override
    void show(JsonNode entry) {
      out()
          .println(
              Text.line(
                  "The class %s is saved, with the grade %s."
                      .formatted(entry.path("name").asText(), entry.path("grade").asText())));
    }
  }

  @Command(name = "remove-class", description = "Remove a class of your own, and its findings.")
  static final class Remove extends QueryCommand {
    @Parameters(paramLabel = "NAME", description = "As wakeline sampling classes lists it.")
    private String name = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.send("DELETE", "data-class", Map.of("name", name));
    }

    @Override
    void show(JsonNode entry) {
      out().println(Text.line("The class " + entry.path("name").asText() + " is removed."));
    }
  }

  @Command(
      name = "try",
      description = "Show what matches in some values. They are neither stored nor logged.")
  static final class Try extends QueryCommand {
    @Parameters(
        paramLabel = "FILE",
        description = "With a value on each line, or - for standard input.")
    private Path file = Path.of("-");

    @Option(names = "--regex", description = "A pattern to try. Default: all saved classes.")
    private String regex = "";

    @Override
    JsonNode ask(Api api) throws InterruptedException {
      Failure tooLong = new Failure("give " + Trial.MAX_LENGTH + " characters at most.");
      byte[] text = InputFile.read(file, "values", 4 * Trial.MAX_LENGTH, tooLong);
      return api.sendFields(
          "POST", "data-classes/trial", Map.of("text", new String(text, UTF_8), "regex", regex));
    }

    @Override
    void show(JsonNode trial) {
      if (trial.path("matches").isEmpty()) {
        out().println("Nothing matches.");
        return;
      }
      Table table = Table.headed("LINE", "CLASS", "MATCH").alignRight(0);
      for (JsonNode match : trial.path("matches")) {
        table.row(
            match.path("line").asText(),
            match.path("dataClass").asText(),
            match.path("text").asText());
      }
      table.print(out());
    }
  }
}
