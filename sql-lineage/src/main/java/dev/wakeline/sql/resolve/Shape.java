package dev.wakeline.sql.resolve;

import dev.wakeline.sql.tree.Name;
import dev.wakeline.sql.tree.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The columns of a table or of a query's rows. */
final class Shape {
  private final List<Slot> slots;
  private final List<Slot.Run> runs = new ArrayList<>();
  private final List<Value> unnamed = new ArrayList<>();
  private final Map<String, List<Value>> byName = new HashMap<>();

  Shape(List<? extends Slot> slots) {
    this.slots = List.copyOf(slots);
    for (Slot slot : slots) {
      if (slot instanceof Slot.Run run) {
        runs.add(run);
      } else {
        byName.computeIfAbsent(slot.name(), name -> new ArrayList<>(1)).add(slot.value());
        if (slot.name().startsWith("_col")) {
          unnamed.add(slot.value());
        }
      }
    }
  }

  List<Slot> slots() {
    return slots;
  }

  List<Value> values() {
    return slots.stream().map(Slot::value).toList();
  }

  List<Slot.Run> runs() {
    return runs;
  }

  /** The computed columns that have only the names which Trino makes up. */
  List<Value> unnamed() {
    return unnamed;
  }

  /** Whether all of its columns are known. */
  boolean isClosed() {
    return runs.isEmpty();
  }

  /** The known columns of this name. */
  List<Value> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  /** The columns before the first run, whose positions are certain. */
  List<Slot> leading() {
    return slots.stream().takeWhile(Slot.Column.class::isInstance).toList();
  }

  /** Its columns, where one that repeats a name is called by its position. */
  List<Slot> withoutRepeats() {
    if (byName.size() + runs.size() == slots.size()) {
      return slots;
    }
    Set<String> seen = new HashSet<>();
    List<Slot> distinct = new ArrayList<>();
    for (Slot slot : slots) {
      distinct.add(
          slot instanceof Slot.Run || seen.add(slot.name())
              ? slot
              : new Slot.Column("_col" + distinct.size(), slot.value()));
    }
    return distinct;
  }

  boolean canHaveWidth(int width) {
    return isClosed() ? slots.size() == width : slots.size() - runs.size() <= width;
  }

  /** Its values by position, given a width that it can have. */
  List<Value> spread(int width) {
    List<Value> values = values();
    if (isClosed()) {
      return values;
    }
    int first = leading().size();
    int last = slots.size() - 1;
    while (slots.get(last) instanceof Slot.Column) {
      last--;
    }
    List<Value> trailing = values.subList(last + 1, values.size());
    Value between = first == last ? values.get(first) : Value.unknown("*");
    List<Value> spread = new ArrayList<>(values.subList(0, first));
    spread.addAll(Collections.nCopies(width - first - trailing.size(), between));
    spread.addAll(trailing);
    return spread;
  }

  /** Gives new names to all of its columns. */
  Shape renamed(List<Name> names, String owner) {
    if (names.isEmpty()) {
      return this;
    }
    if (!canHaveWidth(names.size())) {
      throw Refusal.name(
          owner + " has " + width() + ", but is given " + count(names.size(), "name"),
          names.get(0).offset());
    }
    return new Shape(columns(names, spread(names.size())));
  }

  /** Gives new names to its first columns, and leaves the others as they are. */
  Shape partlyRenamed(List<Name> names, String owner) {
    if (names.isEmpty() || (isClosed() && names.size() >= slots.size())) {
      return renamed(names, owner);
    }
    int certain = leading().size();
    List<Slot> renamed = columns(names, spread(slots.size() + (isClosed() ? 0 : names.size())));
    renamed.addAll(
        names.size() <= certain
            ? slots.subList(names.size(), slots.size())
            : List.of(Slot.Run.unknown()));
    for (int i = certain; i < names.size(); i++) {
      renamed.set(i, new Slot.Column(names.get(i).key(), Value.unknown(names.get(i).key())));
    }
    return new Shape(renamed);
  }

  private static List<Slot> columns(List<Name> names, List<Value> values) {
    List<Slot> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      columns.add(new Slot.Column(names.get(i).key(), values.get(i)));
    }
    return columns;
  }

  /** Such as "3 columns". */
  String width() {
    return (isClosed() ? "" : "at least ") + count(slots.size() - runs.size(), "column");
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
