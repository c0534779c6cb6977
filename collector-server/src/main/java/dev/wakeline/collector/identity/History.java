package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the facts about one family of names come to. A pure function of those facts. */
record History(
    List<Dataset> datasets,
    List<Binding> bindings,
    List<Claim> claims,
    List<SchemaVersion> versions,
    List<Change> changes,
    List<Tenure> tenures,
    List<TableFact> ofListings) {
  /** {@code rolls} has an entry for each name of the family. */
  static History of(
      Collection<TableFact> facts, Map<Urn, List<Roll>> rolls, Discoveries.Repeats repeats) {
    Reconciliation reconciled =
        Reconciliation.of(facts.stream().filter(fact -> fact.trust() != Trust.INVENTORY).toList());
    Inventory inventory =
        Inventory.weave(
            reconciled.believed(),
            facts.stream().filter(fact -> fact.trust() == Trust.INVENTORY).toList(),
            rolls,
            repeats);
    Timeline timeline = Timeline.of(inventory.believed());
    List<Tenure> tenures = timeline.tenures;
    History history =
        new History(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            tenures,
            inventory.ofListings());
    Map<Tenure, DatasetId> pages = new HashMap<>();
    Map<Urn, Integer> incarnations = new HashMap<>();
    for (Tenure tenure : tenures) {
      if (tenure.heir().isEmpty()) {
        int incarnation = incarnations.merge(tenure.name, 1, Integer::sum);
        pages.put(tenure, history.addDataset(lineOf(tenure), incarnation));
      }
    }
    // An heir always begins after the tenure that it carries on.
    for (Tenure tenure : Lists.reverse(tenures)) {
      tenure.heir().map(pages::get).ifPresent(page -> pages.put(tenure, page));
    }
    history.addBindingsAndClaims(tenure -> requireNonNull(pages.get(tenure)));
    for (Timeline.Step step : timeline.steps) {
      StepChanges.of(step, requireNonNull(pages.get(step.tenure())))
          .ifPresent(history.changes::add);
    }
    reconciled
        .overruled()
        .forEach(fact -> history.changes.add(StepChanges.overruled(fact, history.meaningOf(fact))));
    return history;
  }

  private DatasetId meaningOf(TableFact fact) {
    return bindings.stream()
        .filter(binding -> binding.name().equals(fact.name()) && binding.since() <= fact.time())
        .max(Comparator.comparingLong(Binding::since))
        .map(Binding::dataset)
        .orElseGet(() -> DatasetId.bornAs(fact.name(), 0));
  }

  /** The tenures that held a page one after another, up to its last. */
  private static List<Tenure> lineOf(Tenure last) {
    return Lists.reverse(
        Stream.iterate(
                Optional.of(last), Optional::isPresent, tenure -> tenure.flatMap(Tenure::forebear))
            .map(Optional::orElseThrow)
            .toList());
  }

  private DatasetId addDataset(List<Tenure> line, int incarnation) {
    Tenure first = line.get(0);
    Tenure last = line.get(line.size() - 1);
    DatasetId id = DatasetId.bornAs(first.name, first.ordinal);
    datasets.add(
        new Dataset(
            id,
            last.name,
            incarnation,
            /* declared= */ true,
            last.lastDefinition().map(TableFact::definition).map(Definitions.Ref::key).orElse(null),
            createdAt(line),
            last.contents(),
            last.isOpen() ? null : last.closedAt(),
            line.stream()
                .map(tenure -> tenure.name)
                .filter(name -> !name.equals(last.name))
                .distinct()
                .toList()));
    addVersions(id, line);
    return id;
  }

  /** A reading's own time is never that of a creation. */
  private static @Nullable Long createdAt(List<Tenure> line) {
    TableFact opening = line.get(0).opening;
    if (opening.kind() == TableFact.Kind.CREATED && opening.trust() != Trust.INVENTORY) {
      return opening.time();
    }
    return line.stream()
        .flatMap(tenure -> tenure.definitions.stream())
        .flatMap(fact -> fact.createdAt().stream())
        .findFirst()
        .orElse(null);
  }

  private void addVersions(DatasetId id, List<Tenure> line) {
    int version = 0;
    long columns = 0;
    for (Tenure tenure : line) {
      for (TableFact fact : tenure.definitions) {
        Definitions.Ref definition = requireNonNull(fact.definition());
        if (version == 0 || definition.columnsKey() != columns) {
          // A table that is swapped in brings its columns along at the swap.
          TableFact cause = fact.time() < tenure.opening.time() ? tenure.opening : fact;
          versions.add(
              new SchemaVersion(id, ++version, cause.time(), definition.key(), cause.runId()));
          columns = definition.columnsKey();
        }
      }
    }
  }

  private void addBindingsAndClaims(Function<Tenure, DatasetId> pageOf) {
    Map<Map.Entry<Urn, Long>, Binding> byNameAndTime = new LinkedHashMap<>();
    for (Tenure tenure : tenures) {
      DatasetId page = pageOf.apply(tenure);
      if (tenure.previous == null || !pageOf.apply(tenure.previous).equals(page)) {
        Binding binding = new Binding(tenure.name, tenure.boundSince(), page);
        byNameAndTime.put(Map.entry(binding.name(), binding.since()), binding);
      }
      tenure
          .placements()
          .map(at -> new Claim(at.location(), at.since(), at.until(), page, at.partition()))
          .forEach(claims::add);
    }
    bindings.addAll(byNameAndTime.values());
  }
}
