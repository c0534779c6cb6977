package dev.wakeline.collector.timeline;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.disclosure.Passage;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.WriteHistory;
import dev.wakeline.collector.lineage.Writing;
import dev.wakeline.collector.runs.Read;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.events.Input;
import dev.wakeline.events.Output;
import dev.wakeline.events.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one statement makes one dataset, in forms that stay the same from one night to the next. */
final class Logic {
  /** Spark picks a new seed for each run. */
  private static final Pattern SEED = Pattern.compile("\\b(randn?|random)\\(-?\\d++L?\\)");

  final ResolvedRun run;
  private final DatasetId target;
  private final Dates dates;
  private final Set<String> timeColumns;
  private final Supplier<Derivation<Target>> derivation;
  private final Supplier<Long> sqlPrint = Suppliers.memoize(() -> sql().fingerprint());
  private final Supplier<Long> expressionsPrint =
      Suppliers.memoize(() -> expressions().fingerprint());
  private final Map<String, Urn> inputs = new TreeMap<>();

  Logic(ResolvedRun run, Writing writing, Datasets datasets) {
    this.run = run;
    this.target = writing.target();
    this.dates = new Dates(run.reported().startedAt());
    this.timeColumns = timeColumns(run.reported().facts());
    this.derivation = Suppliers.memoize(() -> derivationOf(run, writing.target()));
    for (DatasetId source : writing.sources()) {
      Urn name = datasets.get(source).urn();
      inputs.putIfAbsent(dates.hideIn(name.toString()), name);
    }
  }

  private static Set<String> timeColumns(Run facts) {
    return Stream.concat(
            facts.getInputs().stream().map(Input::getDefinition),
            facts.getOutputs().stream().map(Output::getDefinition))
        .flatMap(Optional::stream)
        .flatMap(table -> table.getPartitionColumns().stream())
        .map(column -> column.getName().toLowerCase(Locale.ROOT))
        .filter(WriteHistory::tellsTime)
        .collect(toSet());
  }

  private static Derivation<Target> derivationOf(ResolvedRun run, DatasetId target) {
    return run.writes().stream()
        .filter(write -> write.derives() && write.target().dataset().equals(target))
        .map(run.columns()::of)
        .reduce(Derivation::and)
        .orElse(Derivation.unknown(List.of(), "The catalog was made by other rules. Rebuild it."));
  }

  /** The first respect in which it differs from an earlier one, as far as both are known. */
  Optional<Entry.Kind> differenceFrom(Logic earlier) {
    boolean bothHaveSql = hasSql() && earlier.hasSql();
    if (bothHaveSql && !sqlPrint.get().equals(earlier.sqlPrint.get())) {
      return Optional.of(Entry.Kind.SQL);
    }
    if (!(bothHaveSql && textTellsAll() && earlier.textTellsAll())
        && hasExpressions()
        && earlier.hasExpressions()
        && !expressionsPrint.get().equals(earlier.expressionsPrint.get())) {
      return Optional.of(Entry.Kind.EXPRESSIONS);
    }
    return inputsThatAreNotIn(earlier).isEmpty() && earlier.inputsThatAreNotIn(this).isEmpty()
        ? Optional.empty()
        : Optional.of(Entry.Kind.INPUTS);
  }

  /** A partly captured run may have read more than it tells. */
  List<Urn> inputsThatAreNotIn(Logic other) {
    return other.run.partialReasons().isEmpty()
        ? List.copyOf(Maps.filterKeys(inputs, name -> !other.inputs.containsKey(name)).values())
        : List.of();
  }

  double likenessTo(Logic other) {
    return hasSql() && other.hasSql()
        ? sql().likenessTo(other.sql())
        : expressions().likenessTo(other.expressions());
  }

  /** Why a change in it could go unnoticed. */
  Optional<String> unknownBecause() {
    if (hasSql() && textTellsAll()) {
      return Optional.empty();
    }
    Derivation<Target> made = derivation.get();
    if (made.unknownBecause() != null) {
      return Optional.of(made.unknownBecause());
    }
    boolean whole =
        hasExpressions()
            && made.columns().values().stream().allMatch(column -> column.expression() != null)
            && made.clauses().stream().allMatch(clause -> clause.expression() != null);
    return whole ? Optional.empty() : Optional.of("Some of its expressions were not recorded.");
  }

  private boolean hasSql() {
    return run.reported().facts().getStatement().isPresent();
  }

  private boolean hasExpressions() {
    return !derivation.get().columns().isEmpty();
  }

  /** What a temporary table holds, or a temporary view of Spark's, is decided elsewhere. */
  private boolean textTellsAll() {
    return !readsTemporaryTables()
        && run.reported().facts().getOutputs().stream()
            .allMatch(output -> output.getDerivation().isEmpty());
  }

  private boolean readsTemporaryTables() {
    return run.reads().stream().anyMatch(Read::throughTemporary);
  }

  Wording sql() {
    return Wording.of(
        StoredText.statement(run.reported().facts().getStatement().orElse(""), run.origin()),
        dates,
        timeColumns);
  }

  /** A line for each column and clause. */
  Wording expressions() {
    Derivation<DatasetId> made = derivation.get().map(Target::dataset);
    List<Passage.Line> lines = new ArrayList<>();
    derivation
        .get()
        .columns()
        .forEach(
            (name, column) ->
                lines.add(
                    new Passage.Line(
                        name + " = ",
                        Passage.Expression.of(
                            text(column.expression(), column.sources()),
                            new ColumnOf<>(target, name),
                            made))));
    for (Derivation.Clause<Target> clause : derivation.get().clauses()) {
      List<ColumnOf<DatasetId>> sources =
          clause.sources().stream()
              .map(source -> new ColumnOf<>(source.table().dataset(), source.column()))
              .toList();
      lines.add(
          new Passage.Line(
              clause.kind().lowerCase() + ": ",
              Passage.Expression.ofClause(
                  text(clause.expression(), clause.sources()), sources, made)));
    }
    return Wording.of(StoredText.of(Passage.Lines.of(lines)), dates, timeColumns);
  }

  private static String text(
      @Nullable String expression, @Nullable List<ColumnOf<Target>> sources) {
    if (expression != null) {
      return SEED.matcher(expression).replaceAll("$1()");
    }
    return sources == null
        ? "unknown"
        : sources.stream().map(ColumnOf::column).collect(joining(", ", "unknown(", ")"));
  }
}
