package dev.wakeline.collector.identity;

import dev.wakeline.collector.store.Times;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the names that mean something new only because a rule ties them to others. */
final class Ripples {
  private final IdentityRules rules;
  private final Bindings bindings;
  private final KnownNames known;
  private final Set<Urn> tables = new LinkedHashSet<>();
  private final Set<Rebinding> paths = new LinkedHashSet<>();

  Ripples(Bindings bindings, KnownNames known) {
    this.rules = bindings.rules();
    this.bindings = bindings;
    this.known = known;
  }

  /** For a change from those rules to the present ones. */
  void ofRules(IdentityRules before) {
    for (Urn place : rules.differenceFrom(before)) {
      if (place.isPath()) {
        paths.add(always(place));
        // Paths that are spelled as they were may lie in a table whose location is not.
        for (Urn location : bindings.claims().locationsAtOrUnder(place)) {
          before.leadingInto(before.spelling(location)).forEach(at -> paths.add(always(at)));
          ofLocation(always(location));
        }
      } else if (Places.isWide(place)) {
        known.insideInEveryCase(place).forEach(this::ofTable);
      } else {
        ofTable(place);
        known.leadingTo(place, before).forEach(this::ofTable);
      }
    }
  }

  /** For what a table's own history has changed. */
  void of(Rebinding rebinding) {
    Urn name = rebinding.name();
    if (name.isPath()) {
      ofLocation(rebinding);
    } else if (rules.lastMoveOf(name, Times.FOREVER).isPresent()) {
      ofTable(name);
    } else {
      known.leadingTo(name, rules).stream()
          .filter(other -> !other.equals(name))
          .forEach(this::ofTable);
    }
  }

  /** For a dataset that has taken or lost this as its last name. */
  void ofRename(DatasetId dataset, Urn name) {
    if (!rules.homesOf(name).isEmpty()) {
      bindings.ownNamesOf(dataset).forEach(this::ofTable);
    }
  }

  private void ofLocation(Rebinding rebinding) {
    Set<Urn> spellings = rules.spellingsInside(rebinding.name());
    for (Urn place : rules.leadingInto(rules.spelling(rebinding.name()))) {
      paths.add(
          spellings.contains(place)
              ? new Rebinding(place, rebinding.since(), rebinding.until())
              : always(place));
    }
  }

  private void ofTable(Urn name) {
    if (tables.add(name)) {
      known.leadingTo(name, rules).forEach(this::ofTable);
      for (DatasetId dataset : bindings.ownDatasetsOf(name)) {
        bindings.ownNamesOf(dataset).forEach(this::ofTable);
        bindings
            .claims()
            .of(List.of(dataset))
            .forEach(claim -> ofLocation(always(claim.location())));
      }
    }
  }

  private static Rebinding always(Urn name) {
    return new Rebinding(name, Times.BEGINNING, Times.FOREVER);
  }

  Set<Urn> tables() {
    return tables;
  }

  List<Rebinding> rebindings() {
    return Stream.concat(tables.stream().map(Ripples::always), paths.stream()).toList();
  }
}
