package dev.wakeline.collector.columns;

import dev.wakeline.collector.identity.Definition;
import dev.wakeline.events.Input;
import dev.wakeline.events.Run;
import dev.wakeline.events.TableType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What is known of the columns of one run, whether its source read that off a plan or only sent
 * SQL. A derivation names a table by its position in {@code inputs}.
 *
 * @param inputs those reported, and after them the tables that its JDBC queries read
 * @param stages by position, how each view and JDBC query among the inputs is made
 * @param outputs one for each of the run's outputs
 * @param usedColumns by position, all that the run needs of each input for which that is known
 * @param partialReasons why inputs may be missing, beyond what the source said
 */
public record RunColumns(
    List<Input> inputs,
    Map<Integer, Derivation<Integer>> stages,
    List<Derivation<Integer>> outputs,
    Map<Integer, List<String>> usedColumns,
    List<String> partialReasons) {

  static final String WHOLE_FILES = "The statement takes whole files, and reads no columns.";

  /** Parses SQL unless it has lately, so do not first call it while holding a lock. */
  public static RunColumns of(Run run) {
    RunColumns own =
        run.getEngine().equals("hive") ? new HiveColumns(run).read() : new PlanColumns(run).read();
    return JdbcQueries.resolve(own);
  }

  public static boolean isView(Input input) {
    return input.getDefinition().filter(table -> table.getType() == TableType.VIEW).isPresent();
  }

  static List<Integer> directInputs(Run run) {
    return IntStream.range(0, run.getInputs().size())
        .filter(position -> run.getInputs().get(position).getDirect())
        .boxed()
        .toList();
  }

  /** For an output that is not made by a query. Moved tables keep their columns. */
  static Derivation<Integer> withoutQuery(Run run, String unknownBecause) {
    List<Input> inputs = run.getInputs();
    if (inputs.size() != 1 || !inputs.get(0).getMoved()) {
      return Derivation.unknown(directInputs(run), unknownBecause);
    }
    Map<String, Derivation.Column<Integer>> columns = new LinkedHashMap<>();
    for (String name : Definition.columnNames(inputs.get(0).getDefinition())) {
      columns.put(name, new Derivation.Column<>(List.of(new ColumnOf<>(0, name)), name));
    }
    return new Derivation<>(List.of(0), columns, List.of(), columns.isEmpty() ? WHOLE_FILES : null);
  }
}
