package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays facts through in their order, and finds the tenures that they imply. */
final class Timeline {
  /** What a fact did to a tenure. {@code before} is null if it began it, or nothing was known. */
  record Step(TableFact fact, Tenure tenure, Definitions.@Nullable Ref before) {}

  /** In the order in which they began. */
  final List<Tenure> tenures = new ArrayList<>();

  final List<Step> steps = new ArrayList<>();

  private final Map<Urn, Tenure> latest = new HashMap<>();

  private Timeline() {}

  static Timeline of(List<TableFact> facts) {
    Timeline timeline = new Timeline();
    facts.forEach(timeline::play);
    return timeline;
  }

  private void play(TableFact fact) {
    switch (fact.kind()) {
      case SEEN, ALTERED -> step(fact, occupant(fact)).define(fact);
      case CREATED -> step(fact, begin(fact.name(), fact, null)).define(fact);
      case DROPPED -> step(fact, occupant(fact)).close(fact);
      case DROPPED_IF_PRESENT, DROPPED_WITH_DATABASE ->
          open(fact.name()).ifPresent(table -> step(fact, table).close(fact));
      case RENAMED_AWAY -> {
        Tenure renamed = step(fact, occupant(fact));
        renamed.close(fact);
        step(fact, begin(requireNonNull(fact.otherName()), fact, renamed)).define(fact);
      }
      case FOUND, MISSING, LISTING ->
          throw new IllegalStateException("A reading is played as what it comes to.");
      case RENAMED_HERE ->
          throw new IllegalStateException("A rename is played under its old name.");
      case PARTITION_SEEN, PARTITION_PLACED, PARTITION_RELEASED ->
          open(fact.name())
              .ifPresent(table -> table.place(fact.partition(), fact.location(), fact.time()));
    }
  }

  private Tenure step(TableFact fact, Tenure tenure) {
    Definitions.Ref known = tenure.lastDefinition().map(TableFact::definition).orElse(null);
    TableFact.Before found = fact.before();
    if (found != null && fact.trust() == Trust.INVENTORY) {
      // A change that was found runs from the last sure word, whatever statements saw in between.
      steps.add(new Step(fact, tenure, found.definition()));
      return tenure;
    }
    // A hook's sight dates from compile time, so it stands only where it agrees with what is known.
    if (found != null
        && tenure.name.equals(fact.name())
        && !found.definition().equals(known)
        && (fact.isAuthoritative()
            || known == null
            || known.columnsKey() == found.definition().columnsKey())) {
      TableFact sighting =
          TableFact.seen(
              fact.name(), fact.time(), fact.trust(), found.definition(), found.location());
      steps.add(new Step(sighting, tenure, known));
      tenure.define(sighting);
      known = found.definition();
    }
    steps.add(new Step(fact, tenure, known));
    return tenure;
  }

  /** The table that the fact is about. If none is known, one was made where no hook saw it. */
  private Tenure occupant(TableFact fact) {
    return open(fact.name()).orElseGet(() -> begin(fact.name(), fact, null));
  }

  private Optional<Tenure> open(Urn name) {
    return Optional.ofNullable(latest.get(name)).filter(Tenure::isOpen);
  }

  private Tenure begin(Urn name, TableFact fact, @Nullable Tenure renamedFrom) {
    Tenure tenure = new Tenure(name, fact, latest.get(name), renamedFrom);
    open(name).ifPresent(displaced -> displaced.close(fact));
    latest.put(name, tenure);
    tenures.add(tenure);
    return tenure;
  }
}
