package dev.wakeline.collector.impact;

import com.google.common.base.Suppliers;
import dev.wakeline.collector.declarations.Declaration;
import dev.wakeline.collector.declarations.Declarations;
import dev.wakeline.collector.declarations.DeclaredColumns;
import dev.wakeline.collector.declarations.Spell;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Producer;
import dev.wakeline.collector.lineage.Rhythm;
import dev.wakeline.collector.store.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a declared script or report into the step that is judged. */
final class DeclaredUsages {
  private final Declarations declarations;
  private final DeclaredColumns columns;
  private final Bindings bindings;
  private final Tables tables;
  private final Map<String, Spell> spells = new HashMap<>();

  DeclaredUsages(Sql sql, Tables tables) {
    this.declarations = new Declarations(sql);
    this.columns = new DeclaredColumns(sql);
    this.bindings = new Bindings(sql);
    this.tables = tables;
  }

  Optional<Usage> of(Producer producer) {
    Spell spell =
        spells.computeIfAbsent(
            producer.job().name(),
            name -> Spell.latestOf(declarations.latest(name).orElseThrow(), bindings));
    Dataset target = tables.get(producer.target());
    return Optional.ofNullable(spell.version().declaration())
        .map(
            declaration ->
                new Usage(
                    target,
                    producer.job().label(),
                    true,
                    null,
                    null,
                    null,
                    declaration,
                    List.of(List.of(step(declaration, spell, target))),
                    new Rhythm(List.of()),
                    null,
                    null,
                    Map.of()));
  }

  private Step step(Declaration declaration, Spell spell, Dataset target) {
    Declaration.Query query = declaration.query();
    return new Step(
        null,
        declaration.ofReport() ? Step.Kind.ANSWERS : Step.Kind.FILLS,
        query == null ? null : query.text(),
        query != null,
        query == null ? "" : query.cluster(),
        spell.inputs().entries().stream().map(DeclaredUsages::access).toList(),
        spell.outputs().entries().stream()
            .filter(
                output ->
                    !declaration.ofReport() && output.getValue().dataset().equals(target.id()))
            .map(DeclaredUsages::access)
            .toList(),
        target.urn(),
        null,
        Map.of(),
        Suppliers.memoize(() -> Optional.of(columns.of(declaration))),
        List.of());
  }

  private static Step.Access access(Map.Entry<Urn, Target> meaning) {
    return new Step.Access(meaning.getKey(), meaning.getValue().dataset(), null, null);
  }
}
