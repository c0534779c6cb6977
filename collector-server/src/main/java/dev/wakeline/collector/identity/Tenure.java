package dev.wakeline.collector.identity;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import dev.wakeline.collector.store.Times;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One table's stay under one name: from its create or rename there, to its drop or rename away. */
final class Tenure {

  /** How long a name keeps its page when one user both empties and refills it, as a retry does. */
  static final Duration GRACE_FOR_ONE_USER = Duration.ofHours(24);

  private static final int MAX_RENAMES_TRACED = 5;

  /** A location that the table, or one of its partitions, had for a time. */
  record Placement(Urn location, String partition, long since, long until) {}

  final Urn name;
  final int ordinal;
  final TableFact opening;
  final @Nullable Tenure previous;
  final @Nullable Tenure renamedFrom;

  /** Whether, to jobs that go by the name, it is the table before it, made anew. */
  final boolean refills;

  final List<TableFact> definitions = new ArrayList<>();

  private final List<Placement> pastPlacements = new ArrayList<>();
  private final Map<String, Placement> placements = new HashMap<>();
  private @Nullable TableFact closing;
  private @Nullable Tenure heir;
  private @Nullable Tenure next;
  private @Nullable Tenure renamedTo;
  private @Nullable Long relocatedAt;

  /** {@code previous} is the last tenure of the same name. */
  Tenure(Urn name, TableFact opening, @Nullable Tenure previous, @Nullable Tenure renamedFrom) {
    this.name = name;
    this.ordinal = previous == null ? 0 : previous.ordinal + 1;
    this.opening = opening;
    this.previous = previous;
    this.renamedFrom = renamedFrom;
    this.refills =
        previous != null
            && !opening.isDrop()
            && (previous.isRefilledBy(this)
                || opening.startedAt() - previous.closedAt() <= Bindings.GRACE.toMillis());
    if (previous != null) {
      previous.next = this;
    }
    if (renamedFrom != null) {
      renamedFrom.heir = this;
      renamedFrom.renamedTo = this;
      renamedFrom.lastDefinition().ifPresent(definitions::add);

      renamedFrom.placements.forEach(
          (partition, at) -> place(partition, at.location(), opening.time()));
    }
    if (previous != null && previous.isRefilledBy(this)) {
      // The name keeps its page, even from a table that was renamed away.
      previous.heir = this;
    }
    // A reader that began between the two renames of a swap saw the table that came next.
    if (previous != null
        && previous.isOpen()
        && previous.opening.isSighting()
        && previous.previous != null
        && previous.previous.isRefilledBy(this)) {
      previous.previous.heir = previous;
    }
  }

  private boolean isRefilledBy(Tenure next) {
    if (closing == null || name.isPath()) {
      // The name was never emptied, as far as is known: its drop went unseen. And a path has one
      // page.
      return true;
    }
    boolean sameUser = closing.user() != null && closing.user().equals(next.opening.user());
    // A poll knows no user, and most likely it is the table's own job that makes it anew.
    boolean byAnyone = closing.trust() == Trust.INVENTORY && !closing.finding().corrects();
    Duration empty = Duration.ofMillis(next.opening.startedAt() - closing.time());
    return (closing.isDrop() || next.renamedFrom != null)
        && empty.compareTo(sameUser || byAnyone ? GRACE_FOR_ONE_USER : Bindings.GRACE) <= 0;
  }

  void define(TableFact fact) {
    if (fact.definition() == null) {
      if (fact.kind() == TableFact.Kind.RENAMED_AWAY) {
        // A managed table's folder is renamed with it.
        place("", null, fact.time());
      }
      return;
    }
    Placement before = placements.get("");
    boolean moved =
        before != null && fact.location() != null && !before.location().equals(fact.location());
    if (moved && fact.kind() != TableFact.Kind.RENAMED_AWAY) {
      relocatedAt = fact.time();
    }
    definitions.add(fact);
    place("", fact.location(), fact.time());
  }

  void place(String partition, @Nullable Urn location, long time) {
    Placement before = placements.get(partition);
    if (before != null && before.location().equals(location)) {
      return;
    }
    if (before != null) {
      pastPlacements.add(new Placement(before.location(), partition, before.since(), time));
      placements.remove(partition);
    }
    if (location != null) {
      placements.put(partition, new Placement(location, partition, time, Times.FOREVER));
    }
  }

  void close(TableFact fact) {
    closing = fact;
  }

  boolean isOpen() {
    return closing == null;
  }

  /** A reading may have been too early or too late to know what ended it. */
  long reportedClosedAt() {
    return closing != null && closing.trust() == Trust.INVENTORY ? Times.FOREVER : closedAt();
  }

  long closedAt() {
    return closing == null ? Times.FOREVER : closing.time();
  }

  /**
   * From when the name means this tenure. That is from the start of the statement that filled it,
   * so that a CTAS writes the table that it makes.
   */
  long boundSince() {
    return previous == null ? Times.BEGINNING : Math.max(opening.startedAt(), previous.closedAt());
  }

  /** A mere sight of other columns under the name does not undo its emptying. */
  boolean cameBack() {
    return next != null
        && next.refills
        && (!next.opening.isSighting() || next.wasDisplaced() || hasColumnsOf(next.opening));
  }

  private boolean hasColumnsOf(TableFact sighting) {
    return lastDefinition()
        .map(TableFact::definition)
        .filter(last -> last.columnsKey() == requireNonNull(sighting.definition()).columnsKey())
        .isPresent();
  }

  private boolean wasDisplaced() {
    return next != null && next.opening.equals(closing);
  }

  /** The table whose name it refilled, past one that a reader saw between the steps of a swap. */
  Tenure replaced() {
    Tenure last = requireNonNull(previous);
    return last.refills && last.opening.isSighting() && last.wasDisplaced()
        ? last.replaced()
        : last;
  }

  /** Whether it was made to be renamed into a working table's place. */
  boolean stoodIn() {
    return renamedTo != null
        && renamedTo.refills
        && !renamedTo.replaced().isLeftOver()
        && !cameBack()
        && opening.kind() == TableFact.Kind.CREATED
        && closedAt() - opening.time() <= GRACE_FOR_ONE_USER.toMillis();
  }

  /** Whether it was renamed out of the way of a new table, and not to trade places with one. */
  boolean isLeftOver() {
    return renamedFrom != null
        && renamedFrom.cameBack()
        && !(refills && replaced().renamedTo != null);
  }

  /** The tenure that carries this one's page on, if any does. */
  Optional<Tenure> heir() {
    return Optional.ofNullable(heir);
  }

  /** The tenure whose page this one carries on. A table swapped in only joins that page. */
  Optional<Tenure> forebear() {
    return Stream.of(previous, renamedFrom)
        .filter(tenure -> tenure != null && equals(tenure.heir))
        .findFirst();
  }

  Optional<TableFact> lastDefinition() {
    return Optional.ofNullable(Iterables.getLast(definitions, null));
  }

  /** The names under which the files that it holds at its end could be written, the last first. */
  List<Stay> contents() {
    List<Stay> stays = new ArrayList<>();
    Tenure tenure = this;
    while (tenure != null && stays.size() < MAX_RENAMES_TRACED) {
      stays.add(
          new Stay(
              tenure.name,
              requireNonNullElse(tenure.relocatedAt, tenure.boundSince()),
              tenure.closedAt()));
      tenure = tenure.relocatedAt == null ? tenure.renamedFrom : null;
    }
    return stays;
  }

  Stream<Placement> placements() {
    return Stream.concat(
            pastPlacements.stream(),
            placements.values().stream()
                .map(at -> new Placement(at.location(), at.partition(), at.since(), closedAt())))
        .filter(placement -> placement.since() < placement.until());
  }
}
