package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;

import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.Derivation;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.OffsetRange;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import dev.wakeline.testbed.WatchedSpark.Watched;
import java.util.ArrayList;
import java.util.List;

/** Adds what only Spark reports to an {@link EventSummary}: above all, the derivations. */
final class SparkSummary {
  private SparkSummary() {}

  static List<String> of(Watched watched) {
    List<String> lines = new ArrayList<>();
    for (Run run : watched.runs()) {
      lines.add(
          "run "
              + run.getOperation().orElse("without a plan")
              + run.getStatement()
                  .map(text -> text.equals(watched.step) ? "" : ": " + text.replace('\n', ' '))
                  .orElse(watched.isProgram() ? "" : " without its text"));
      lines.addAll(EventSummary.of(run, List.of()));
      run.getInputs().forEach(input -> describe(input, run, lines));
      run.getOutputs().forEach(output -> describe(output, run, lines));
      run.getColumnsUnknown().ifPresent(reason -> lines.add("unknown: " + reason));
    }
    lines.addAll(EventSummary.of(watched.ddl()));
    return lines;
  }

  private static void describe(Input input, Run run, List<String> lines) {
    locate(input.getObject(), lines);
    lines.add(
        "uses "
            + label(input.getObject())
            + input
                .getUsedColumns()
                .map(used -> used.stream().sorted().collect(joining(", ", " (", ")")))
                .orElse(" ?")
            + input.getRows().map(rows -> " rows " + rows).orElse("")
            + (input.getResultColumns().isEmpty() ? "" : " of " + input.getResultColumns())
            + input.getOffsets().stream().map(SparkSummary::offsets).collect(joining()));
    input.getDerivation().ifPresent(made -> describe(input.getObject(), made, run, lines));
  }

  private static void describe(Output output, Run run, List<String> lines) {
    locate(output.getObject(), lines);
    if (output.getPartitionCount() > output.getPartitions().size()) {
      lines.add(output.getPartitionCount() + " partitions of " + label(output.getObject()));
    }
    output.getDerivation().ifPresent(made -> describe(output.getObject(), made, run, lines));
  }

  private static void locate(ObjectName object, List<String> lines) {
    if (object.getType() != ObjectType.TABLE && object.getType() != ObjectType.PATH) {
      lines.add(
          "%s %s%s"
              .formatted(
                  object.getType(),
                  label(object),
                  object.getAddress().map(address -> " at " + address).orElse("")));
    }
  }

  private static void describe(ObjectName target, Derivation made, Run run, List<String> lines) {
    for (var column : made.getColumns()) {
      lines.add(
          label(target)
              + "."
              + column.getName()
              + column.getExpression().map(text -> " = " + text).orElse("")
              + column.getSources().map(sources -> sources(sources, run)).orElse(" <- ?"));
    }
    for (var clause : made.getClauses()) {
      lines.add(
          label(target)
              + " "
              + clause.getKind()
              + clause.getExpression().map(text -> " " + text).orElse("")
              + sources(clause.getSources(), run));
    }
    if (made.getInputs().size() < run.getInputs().size()) {
      lines.add(
          made.getInputs().stream()
              .map(input -> label(run.getInputs().get(input).getObject()))
              .sorted()
              .collect(joining(", ", label(target) + " names (", ")")));
    }
  }

  private static String sources(List<ColumnRef> sources, Run run) {
    return sources.isEmpty()
        ? ""
        : sources.stream()
            .map(it -> label(run.getInputs().get(it.getInput()).getObject()) + "." + it.getColumn())
            .sorted()
            .collect(joining(", ", " <- ", ""));
  }

  private static String offsets(OffsetRange range) {
    return " offsets %d:%s-%s"
        .formatted(
            range.getPartition(),
            range.getStart().map(String::valueOf).orElse("?"),
            range.getEnd().map(String::valueOf).orElse("?"));
  }

  /** The last part of a name, since the lines of inputs and outputs give the whole. */
  private static String label(ObjectName object) {
    return object.getType() == ObjectType.JDBC_QUERY
        ? "query"
        : object.getName().replaceFirst(object.getType() == ObjectType.PATH ? ".*/" : ".*\\.", "");
  }
}
