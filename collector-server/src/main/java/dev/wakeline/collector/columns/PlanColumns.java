package dev.wakeline.collector.columns;

import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.DerivedColumn;
import dev.wakeline.events.Input;
import dev.wakeline.events.Run;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes the derivations that a source has read off its engine's plan. */
final class PlanColumns {
  private final Run run;
  private final String whyUnknown;

  PlanColumns(Run run) {
    this.run = run;
    this.whyUnknown =
        run.getColumnsUnknown().orElse("Its source could not tell how the columns are made.");
  }

  RunColumns read() {
    Map<Integer, Derivation<Integer>> views = new HashMap<>();
    Map<Integer, List<String>> used = new HashMap<>();
    for (int position = 0; position < run.getInputs().size(); position++) {
      Input input = run.getInputs().get(position);
      if (RunColumns.isView(input) || input.getDerivation().isPresent()) {
        views.put(
            position,
            input
                .getDerivation()
                .flatMap(this::convert)
                .orElseGet(
                    () -> Derivation.unknown(RunColumns.inputsUnder(input, run), whyUnknown)));
      }
      if (input.getUsedColumns().isPresent()) {
        used.put(
            position,
            input.getUsedColumns().get().stream().map(PlanColumns::lower).distinct().toList());
      }
    }
    List<Derivation<Integer>> outputs =
        run.getOutputs().stream()
            .map(
                output ->
                    output
                        .getDerivation()
                        .flatMap(this::convert)
                        .map(this::withTheRunsDoubt)
                        .orElseGet(() -> RunColumns.withoutQuery(run, whyUnknown)))
            .toList();
    return new RunColumns(
        run.getInputs(), views, outputs, used, RunJoins.reportedBy(run), List.of());
  }

  /** Code that the engine cannot see into may have filtered by any column. A view holds none. */
  private Derivation<Integer> withTheRunsDoubt(Derivation<Integer> output) {
    return new Derivation<>(
        output.tables(),
        output.columns(),
        output.clauses(),
        run.getColumnsUnknown().orElse(output.unknownBecause()));
  }

  /** One that points past the inputs is of no use, and must not cost the run its tables. */
  private Optional<Derivation<Integer>> convert(dev.wakeline.events.Derivation reported) {
    Map<String, Derivation.Column<Integer>> columns = new LinkedHashMap<>();
    for (DerivedColumn column : reported.getColumns()) {
      columns.merge(
          lower(column.getName()),
          new Derivation.Column<>(
              column.getSources().map(PlanColumns::convert).orElse(null),
              column.getExpression().orElse(null)),
          Derivation.Column::and);
    }
    List<Derivation.Clause<Integer>> clauses =
        reported.getClauses().stream()
            .map(
                clause ->
                    new Derivation.Clause<>(
                        Derivation.Kind.valueOf(clause.getKind().name()),
                        convert(clause.getSources()),
                        clause.getExpression().orElse(null)))
            .toList();
    boolean whole = columns.values().stream().allMatch(column -> column.sources() != null);
    Derivation<Integer> derivation =
        new Derivation<>(
            List.copyOf(reported.getInputs()), columns, clauses, whole ? null : whyUnknown);
    boolean sound =
        Stream.concat(derivation.tables().stream(), derivation.uses().map(ColumnOf::table))
            .allMatch(position -> position >= 0 && position < run.getInputs().size());
    return sound ? Optional.of(derivation) : Optional.empty();
  }

  private static List<ColumnOf<Integer>> convert(List<ColumnRef> sources) {
    return sources.stream()
        .map(source -> new ColumnOf<>(source.getInput(), lower(source.getColumn())))
        .toList();
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
