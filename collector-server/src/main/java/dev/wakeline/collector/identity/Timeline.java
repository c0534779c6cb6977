package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays facts through in the order of their times, and finds the tenures that they imply. */
final class Timeline {
  private final List<Tenure> tenures = new ArrayList<>();
  private final Map<Urn, Tenure> latest = new HashMap<>();

  private Timeline() {}

  /** Returns the tenures in the order in which they began. */
  static List<Tenure> tenuresOf(Collection<TableFact> facts) {
    Timeline timeline = new Timeline();
    facts.stream().sorted(TableFact.ORDER).forEach(timeline::play);
    return timeline.tenures;
  }

  private void play(TableFact fact) {
    switch (fact.kind()) {
      case SEEN, ALTERED -> occupant(fact).define(fact);
      case CREATED -> begin(fact.name(), fact, null).define(fact);
      case DROPPED -> occupant(fact).close(fact);
      case DROPPED_IF_PRESENT -> open(fact.name()).ifPresent(table -> table.close(fact));
      case RENAMED_AWAY -> {
        Tenure renamed = occupant(fact);
        renamed.close(fact);
        begin(requireNonNull(fact.otherName()), fact, renamed).define(fact);
      }
      case RENAMED_HERE -> {
        // Played under the old name.
      }
      case PARTITION_SEEN, PARTITION_PLACED, PARTITION_RELEASED ->
          open(fact.name())
              .ifPresent(table -> table.place(fact.partition(), fact.location(), fact.time()));
    }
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
