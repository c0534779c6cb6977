package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.schema.SchemaDiff;
import dev.wakeline.sql.Result;
import dev.wakeline.sql.SourceColumn;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges SQL that resolves before and after the change, by whether it still means the same. */
final class BindingCheck {
  private static final Pattern VALUE = Pattern.compile("['\"]|\\d\\d");

  private final Scene scene;
  private final Step step;
  private final Finding finding;

  BindingCheck(Scene scene, Finding finding) {
    this.scene = scene;
    this.step = scene.step();
    this.finding = finding;
  }

  void judge(Result old, Result now) {
    Definition made = step.made();
    if (made != null) {
      judgeDefinition(made, old, now);
    } else if (step.destination() != null && step.kind() != Step.Kind.ANSWERS) {
      judgeInsert(step.destination(), old, now);
    } else {
      judgeAnswer(old, now);
    }
    Set<SourceColumn> deciding = renamed(sourcesOfClauses(old));
    if (!deciding.equals(sourcesOfClauses(now))) {
      report(
          Taint.WHOLE,
          "Its rows now depend on %s, and not on %s."
              .formatted(inWords(sourcesOfClauses(now)), inWords(deciding)));
    }
  }

  private void judgeInsert(Urn table, Result old, Result now) {
    UnaryOperator<String> newName =
        column -> scene.named(table).map(effect -> effect.shift().newNameOf(column)).orElse(column);
    Map<String, Result.Column> before = byName(old, newName);
    Set<String> names = byName(now, name -> name).keySet();
    for (Result.Column column : now.columns()) {
      Result.Column was = before.get(column.name());
      if (was != null) {
        compare(column.name(), was, column);
      } else if (column.expression() != null
          && (before.values().stream().anyMatch(other -> same(other, column))
              || (!column.expression().equals(column.name())
                  && names.contains(column.expression())))) {
        report(
            Taint.of(Set.of(column.name())),
            "The new column %s gets %s, by its position."
                .formatted(column.name(), inWords(column)));
      }
    }
  }

  /** Whoever takes the answer may go by name or by position. Columns at its end upset neither. */
  private void judgeAnswer(Result old, Result now) {
    for (int place = 0; place < old.columns().size(); place++) {
      Result.Column was = old.columns().get(place);
      Result.Column column = Iterables.get(now.columns(), place, null);
      if (column == null || !column.name().equals(was.name()) || !same(was, column)) {
        report(
            Taint.WHOLE,
            "Column %s of its result is now %s, and not %s."
                .formatted(place + 1, column == null ? "missing" : inWords(column), inWords(was)));
        return;
      }
    }
  }

  private void judgeDefinition(Definition made, Result old, Result now) {
    Map<String, Result.Column> after = byName(now, name -> name);
    Map<String, Definition.Field> declared = new LinkedHashMap<>();
    boolean fits = made.columns().size() == old.columns().size();
    for (int place = 0; place < old.columns().size(); place++) {
      Result.Column was = old.columns().get(place);
      Definition.Field field =
          fits
              ? made.columns().get(place)
              : new Definition.Field(was.name(), Copies.UNKNOWN_TYPE, null, false);
      declared.put(was.name(), field);
      Result.Column column = after.get(was.name());
      if (column != null
          && old.columns().stream().filter(other -> other.name().equals(was.name())).count() == 1) {
        compare(field.name(), was, column);
      }
    }
    boolean view = step.kind() == Step.Kind.DEFINES_VIEW;
    List<String> lost =
        declared.keySet().stream().filter(name -> !after.containsKey(name)).toList();
    if (view && !lost.isEmpty()) {
      reshaping()
          .forEach(
              effect ->
                  finding.willBreak(
                      effect,
                      null,
                      "Its query no longer gives the column " + Prose.some(lost, ", ") + "."));
      finding.reaches(Taint.of(new LinkedHashSet<>(lost)));
    } else if (fits && (!view || declared.size() == old.columns().size())) {
      // A view keeps the columns that it was made with, while a table is made anew.
      List<Result.Column> columns =
          view
              ? declared.keySet().stream().map(name -> requireNonNull(after.get(name))).toList()
              : now.columns();
      follow(
          made,
          columns.stream().map(column -> fieldOf(column, declared.get(column.name()))).toList());
    }
  }

  private Definition.Field fieldOf(Result.Column column, Definition.@Nullable Field declared) {
    Optional<SourceColumn> copied = Copies.sourceOf(column);
    Optional<String> type =
        copied.flatMap(
            source ->
                Shift.typeOf(
                    source.column(), scene.after(scene.urnOf(source.table())).orElse(null)));
    if (declared == null) {
      return new Definition.Field(column.name(), type.orElse(Copies.UNKNOWN_TYPE), null, false);
    }
    boolean retyped =
        !type.equals(
            copied.flatMap(
                source ->
                    Shift.typeOf(
                        source.column(), scene.before(scene.urnOf(source.table())).orElse(null))));
    return new Definition.Field(
        declared.name(),
        retyped ? type.orElse(declared.type()) : declared.type(),
        declared.comment(),
        declared.partition());
  }

  private void follow(Definition made, List<Definition.Field> columns) {
    Definition after = Copies.withColumns(made, columns);
    Shift shift = new Shift(made, after, SchemaDiff.between(made, after), /* keepsFiles= */ false);
    finding.reshapes(shift);
    List<Difference> unsafe =
        shift.differences().stream()
            .filter(
                difference ->
                    difference.risk() != Risk.SAFE
                        && difference.kind() != Difference.Kind.COLUMN_RETYPED)
            .toList();
    // What a session does with a table of its own is judged where it reads it.
    if (!unsafe.isEmpty() && !step.local().containsKey(step.destination())) {
      report(
          Taint.of(shift.columns(Difference.Kind.COLUMN_REMOVED, Difference.Kind.COLUMN_RENAMED)),
          "It still runs, but makes another table (%s).".formatted(Shift.inWords(unsafe)));
    }
  }

  private void compare(String name, Result.Column was, Result.Column now) {
    if (!same(was, now)) {
      report(
          Taint.of(Set.of(name)),
          "%s now gets %s, and not %s."
              .formatted(
                  name,
                  inWords(now),
                  inWords(
                      new Result.Column(
                          name,
                          was.sources() == null ? null : renamed(was.sources()),
                          was.expression()))));
    }
  }

  private boolean same(Result.Column was, Result.Column now) {
    Set<SourceColumn> sources = was.sources() == null ? null : renamed(was.sources());
    return Objects.equals(sources, now.sources())
        && (!Objects.equals(sources, was.sources())
            || Objects.equals(was.expression(), now.expression()));
  }

  private Set<SourceColumn> renamed(Set<SourceColumn> sources) {
    return sources.stream()
        .map(
            source ->
                scene
                    .named(scene.urnOf(source.table()))
                    .map(
                        effect ->
                            new SourceColumn(
                                source.table(), effect.shift().newNameOf(source.column())))
                    .orElse(source))
        .collect(toCollection(LinkedHashSet::new));
  }

  private void report(Taint taint, String reason) {
    reshaping().forEach(effect -> finding.mayBreak(effect, null, reason));
    finding.reaches(taint);
  }

  private Stream<Effect> reshaping() {
    return scene.touched().stream().filter(effect -> !effect.shift().differences().isEmpty());
  }

  private static Map<String, Result.Column> byName(Result result, UnaryOperator<String> name) {
    return result.columns().stream()
        .collect(toMap(column -> name.apply(column.name()), column -> column, (one, other) -> one));
  }

  private static Set<SourceColumn> sourcesOfClauses(Result result) {
    return result.clauses().stream()
        .flatMap(clause -> clause.sources().stream())
        .collect(toCollection(LinkedHashSet::new));
  }

  private static String inWords(Result.Column column) {
    Set<SourceColumn> sources = column.sources();
    return sources == null || sources.isEmpty()
        ? withoutValues(requireNonNullElse(column.expression(), "nothing"))
        : inWords(sources);
  }

  /** A reason goes to chats, and a constant may be sensitive. */
  private static String withoutValues(String expression) {
    return VALUE.matcher(expression).find() ? "a constant" : Ascii.truncate(expression, 60, "…");
  }

  private static String inWords(Set<SourceColumn> sources) {
    return sources.isEmpty()
        ? "no column"
        : Prose.some(
            sources.stream().map(source -> source.table() + "." + source.column()).toList(), ", ");
  }
}
