package dev.wakeline.collector.impact;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.wakeline.collector.columns.ColumnOf;
import dev.wakeline.collector.columns.Derivation;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.schema.Difference;
import dev.wakeline.collector.schema.Risk;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Judges a step by the columns that its last run was seen to use. */
final class RecordCheck {
  private final Scene scene;
  private final Step step;
  private final Finding finding;

  RecordCheck(Scene scene, Finding finding) {
    this.scene = scene;
    this.step = scene.step();
    this.finding = finding;
  }

  void judge() {
    Derivation<Urn> derivation = step.recorded().get().orElseGet(this::ofAnswer);
    Set<ColumnOf<Urn>> used = derivation.uses().collect(toCollection(LinkedHashSet::new));
    for (Step.Access read : step.reads()) {
      requireNonNullElse(read.columns(), List.<String>of())
          .forEach(column -> used.add(new ColumnOf<>(read.name(), column)));
    }
    scene.reads().forEach(read -> judgeRead(read, used, derivation));
    scene.writes().stream()
        .filter(Scene.Touch::byName)
        .forEach(write -> judgeWrite(write, derivation));
    new ValueCheck(scene, finding).judge(derivation, used, Effect::altered);
    finding.reaches(
        Taint.through(
            derivation, name -> scene.read(name).map(Effect::changed).orElse(Taint.NONE)));
  }

  /** A query that writes nothing has no derivation, only the columns that it took. */
  private Derivation<Urn> ofAnswer() {
    boolean known = scene.reads().stream().allMatch(read -> read.access().columns() != null);
    return new Derivation<>(
        step.reads().stream().map(Step.Access::name).distinct().toList(),
        Map.of(),
        List.of(),
        known ? null : "The columns that it reads were not captured.");
  }

  private void judgeRead(Scene.Touch read, Set<ColumnOf<Urn>> used, Derivation<Urn> derivation) {
    Effect effect = read.effect();
    Shift shift = effect.shift();
    Definition after = shift.after();
    if (after == null) {
      if (read.byName()) {
        finding.willBreak(
            effect,
            null,
            "It reads %s, which is gone (%s)."
                .formatted(effect, Shift.inWords(shift.differences())));
      }
      return;
    }
    List<ColumnOf<Urn>> columns =
        used.stream().filter(column -> column.table().equals(read.access().name())).toList();
    for (ColumnOf<Urn> column : columns) {
      String name = column.column();
      String use =
          "It %s %s.%s, which ".formatted(ValueCheck.verbFor(column, derivation), effect, name);
      if (shift
          .columns(Difference.Kind.COLUMN_REMOVED, Difference.Kind.COLUMN_RENAMED)
          .contains(name)) {
        String fate =
            shift.newNameOf(name).equals(name)
                ? "is removed."
                : "is renamed to " + shift.newNameOf(name) + ".";
        if (read.byName() && after.lacks(name)) {
          finding.willBreak(effect, name, use + fate);
        } else {
          finding.mayBreak(effect, name, use + fate);
        }
      } else if (after.lacks(name) && read.byName() && effect.name().isTable()) {
        finding.mayBreak(effect, null, use + "was missing before the change.");
      }
    }
    List<Difference> reordering =
        shift
            .ofKind(
                Difference.Kind.COLUMN_MOVED,
                Difference.Kind.COLUMN_INSERTED,
                Difference.Kind.COLUMN_APPENDED)
            .stream()
            .filter(
                difference ->
                    difference.risk() != Risk.SAFE
                        || effect.name().platform() == Platform.DATABASE
                        || (step.kind() == Step.Kind.FILLS && step.destination() != null))
            .toList();
    boolean takesAll =
        columns.stream()
            .map(ColumnOf::column)
            .collect(toSet())
            .containsAll(Shift.namesOf(shift.before()));
    if (takesAll
        && !reordering.isEmpty()
        && step.kind() != Step.Kind.DEFINES_VIEW
        && !knowsNewColumns(read)) {
      finding.mayBreak(
          effect,
          null,
          "It takes every column of %s, perhaps with a star and by position (%s)."
              .formatted(effect, Shift.inWords(reordering)));
      finding.reaches(Risk.worstOf(reordering) == Risk.SAFE ? Taint.NONE : Taint.WHOLE);
    }
  }

  /** A plan does not tell whether its columns were bound by name or by position. */
  private void judgeWrite(Scene.Touch write, Derivation<Urn> derivation) {
    Effect effect = write.effect();
    Shift shift = effect.shift();
    if (shift.gone()) {
      finding.willBreak(
          effect,
          null,
          "It writes %s, which is gone (%s)."
              .formatted(effect, Shift.inWords(shift.differences())));
      return;
    }
    List<Difference> reshaping =
        shift.ofKind(
            Difference.Kind.COLUMN_REMOVED,
            Difference.Kind.COLUMN_RENAMED,
            Difference.Kind.COLUMN_MOVED,
            Difference.Kind.COLUMN_INSERTED,
            Difference.Kind.COLUMN_APPENDED);
    if (reshaping.isEmpty() || knowsNewColumns(write)) {
      return;
    }
    finding.mayBreak(
        effect,
        null,
        "It writes %s, by name or by position, and the columns change (%s)."
            .formatted(effect, Shift.inWords(reshaping)));
    if (Shift.namesOf(shift.after()).size() < Shift.namesOf(shift.before()).size()) {
      for (String removed : shift.columns(Difference.Kind.COLUMN_REMOVED)) {
        List<ColumnOf<Urn>> sources = derivation.column(removed).sources();
        if (sources != null && !sources.isEmpty()) {
          finding.willBreak(
              effect, removed, "It fills %s.%s, which is removed.".formatted(effect, removed));
        }
      }
    }
  }

  /** Whether it has already run against the columns as they are after the change. */
  private static boolean knowsNewColumns(Scene.Touch touch) {
    return Shift.namesOf(touch.access().seen())
        .equals(Shift.namesOf(touch.effect().shift().after()));
  }
}
