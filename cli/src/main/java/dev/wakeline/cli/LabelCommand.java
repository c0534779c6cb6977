package dev.wakeline.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command on the sensitive labels of one column. */
abstract class LabelCommand extends QueryCommand {
  @Parameters(index = "0", paramLabel = "TABLE", description = DatasetNames.HELP)
  private String table = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "COLUMN",
      description = "With none, what the table may hold in a column that is not known.")
  private String column = "";

  final Map<String, String> subject() {
    return new HashMap<>(Map.of("urn", urnOf(table), "column", column));
  }

  @Override
  void show(JsonNode answer) {
    new SensitiveReport(out()).printColumn(answer);
  }

  @Command(name = "show", description = "Show a column's labels, their paths and the decisions.")
  static final class Show extends LabelCommand {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.get("sensitive/column", subject());
    }
  }

  /** A command that decides on one label. */
  abstract static class Deciding extends LabelCommand {
    @Option(
        names = "--class",
        paramLabel = "C",
        description = "Such as phone. Default: that of the column's only label.")
    String dataClass = "";

    @Option(names = "--note", paramLabel = "TEXT", description = "Why. A rejection needs one.")
    String note = "";

    /** A mistyped column must not get a new label in place of the one that was meant. */
    String classIn(Api api) throws InterruptedException {
      List<String> classes =
          api.get("sensitive/column", subject())
              .path("labels")
              .valueStream()
              .map(label -> label.path("class").asText())
              .filter(name -> dataClass.isEmpty() || name.equalsIgnoreCase(dataClass))
              .toList();
      if (classes.isEmpty()) {
        throw new Failure("It has no such label. wakeline sensitive label gives it one.");
      } else if (classes.size() > 1) {
        throw mistake("Give --class: it has the labels " + String.join(", ", classes) + ".");
      }
      return classes.get(0);
    }

    final Map<String, String> fields(Api api) throws InterruptedException {
      Map<String, String> fields = subject();
      fields.putAll(Map.of("class", classIn(api), "note", note));
      return fields;
    }
  }

  @Command(name = "confirm", description = "Confirm a label, and have Ranger mask the column.")
  static class Confirm extends Deciding {
    @Option(names = "--path", description = "Also the labels on the way by which it came.")
    private boolean path;

    @Option(
        names = "--mask",
        paramLabel = "M",
        description = "usual (the default), none, or a mask such as MASK_HASH.")
    private String mask = "";

    @Option(
        names = "--exempt",
        paramLabel = "USERS",
        description = "Who sees the real values, with commas between them, or - for nobody.")
    private String exempt = "";

    @Option(names = "--preview", description = "Show the policies, and change nothing.")
    private boolean preview;

    @Override
    final JsonNode ask(Api api) throws InterruptedException {
      Map<String, String> fields = fields(api);
      fields.putAll(Map.of("path", Boolean.toString(path), "mask", mask, "exempt", exempt));
      return preview
          ? api.get("sensitive/review", fields)
          : api.sendFields("POST", "sensitive/confirm", fields);
    }

    @Override
    final void show(JsonNode review) {
      new SensitiveReport(out()).printReview(review);
      out().println();
      out()
          .println(
              preview
                  ? "Nothing was changed."
                  : "Confirmed. wakeline sensitive show tells whether Ranger holds a mask.");
    }
  }

  @Command(name = "label", description = "Give a column a label, and have Ranger mask it.")
  static final class Label extends Confirm {
    @Override
    String classIn(Api api) {
      if (dataClass.isEmpty()) {
        throw mistake("Give --class, such as --class phone.");
      }
      return dataClass;
    }
  }

  @Command(name = "reject", description = "Reject a label, which then goes no further downstream.")
  static final class Reject extends Deciding {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields("POST", "sensitive/reject", fields(api));
    }
  }

  @Command(name = "withdraw", description = "Take back the decision on a label, and any mask.")
  static final class Withdraw extends Deciding {
    @Override
    JsonNode ask(Api api) throws InterruptedException {
      return api.sendFields("POST", "sensitive/withdraw", fields(api));
    }
  }
}
