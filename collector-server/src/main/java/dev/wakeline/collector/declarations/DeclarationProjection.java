package dev.wakeline.collector.declarations;

import com.google.common.collect.Lists;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.IdentityProjection;
import dev.wakeline.collector.identity.Rebinding;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Binds each declaration that is new, or whose names have changed meaning or schema. */
public final class DeclarationProjection {
  private final Declarations declarations;
  private final DeclaredNames names;
  private final Bindings bindings;
  private final Datasets datasets;
  private final Definitions definitions;
  private final Predicate<DatasetId> namedElsewhere;
  private final Set<String> dirty = new LinkedHashSet<>();

  /** A dataset that is named elsewhere stays when its last declaration has left it. */
  public DeclarationProjection(Sql sql, Predicate<DatasetId> namedElsewhere) {
    this.namedElsewhere = namedElsewhere;
    this.declarations = new Declarations(sql);
    this.names = new DeclaredNames(sql);
    this.bindings = new Bindings(sql);
    this.datasets = new Datasets(sql);
    this.definitions = new Definitions(sql);
  }

  public void add(String name) {
    dirty.add(name);
  }

  /** Hands on each one's history. Returns the datasets that it added, changed or removed. */
  public Set<DatasetId> settle(IdentityProjection.Settled settled, Consumer<List<Spell>> next) {
    if (!names.isEmpty()) {
      Stream.concat(
              settled.rebindings().stream().map(Rebinding::name),
              settled.datasets().stream()
                  .flatMap(id -> bindings.namesOf(id).stream())
                  .filter(name -> !name.isPath()))
          .distinct()
          .forEach(name -> dirty.addAll(names.naming(name)));
    }
    Set<DatasetId> changed = new HashSet<>();
    Set<DatasetId> left = new HashSet<>();
    for (String name : dirty) {
      List<Version> versions = declarations.history(name);
      if (Declaration.namesReport(name)) {
        changed.add(putReport(versions));
      }
      List<Spell> history = new ArrayList<>();
      for (int at = 0; at < versions.size(); at++) {
        long until = at + 1 < versions.size() ? versions.get(at + 1).time() : Times.FOREVER;
        history.addAll(Spell.allOf(versions.get(at), until, bindings));
      }
      history.stream()
          .flatMap(Spell::all)
          .map(Map.Entry::getValue)
          .filter(datasets::addIfUndeclared)
          .forEach(target -> changed.add(target.dataset()));
      left.addAll(names.replace(name, history));
      next.accept(history);
    }
    dirty.clear();
    left.stream()
        .filter(
            dataset ->
                !names.holds(dataset)
                    && !namedElsewhere.test(dataset)
                    && datasets.removeIfUndeclared(dataset))
        .forEach(changed::add);
    return changed;
  }

  /** A report is a dataset while it is declared. */
  private DatasetId putReport(List<Version> versions) {
    Version last = versions.get(versions.size() - 1);
    Declaration report =
        Lists.reverse(versions).stream()
            .flatMap(version -> Stream.ofNullable(version.declaration()))
            .findFirst()
            .orElseThrow();
    return datasets.putReport(
        Urn.stored(report.name()),
        definitions.keyOf(
            new Definition(
                "report", List.of(), report.description(), report.owner(), null, null, null)),
        last.declaration() == null ? last.time() : null);
  }
}
