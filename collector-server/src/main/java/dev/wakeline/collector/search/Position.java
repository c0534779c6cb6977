package dev.wakeline.collector.search;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.http.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A node of the tree: the names that lead to it, from none at the root to three at a database. */
public record Position(List<String> names) {
  public static final Position ROOT = new Position(List.of());

  /** The levels, from the top. */
  public static final List<Facet> LEVELS = List.of(Facet.PLATFORM, Facet.SYSTEM, Facet.DATABASE);

  /** Stands for an empty name in a URL, where an empty parameter counts as absent. */
  private static final String UNNAMED = "-";

  public static Position from(Parameters parameters) {
    List<String> names = new ArrayList<>();
    for (Facet level : LEVELS) {
      Optional<String> name = parameters.optional(level.parameter());
      if (name.isPresent() && names.size() < LEVELS.indexOf(level)) {
        throw Problem.badRequest(
            "The parameter " + LEVELS.get(names.size()).parameter() + " is needed.");
      }
      name.map(it -> it.equals(UNNAMED) ? "" : it).ifPresent(names::add);
    }
    return new Position(List.copyOf(names));
  }

  /** A branch's name as a parameter has it. */
  public static String spelled(String name) {
    return name.isEmpty() ? UNNAMED : name;
  }

  public int depth() {
    return names.size();
  }

  public Position child(String name) {
    List<String> longer = new ArrayList<>(names);
    longer.add(name);
    return new Position(List.copyOf(longer));
  }

  /** Whether this is the other, or lies on the way to it. */
  public boolean leadsTo(Position other) {
    return depth() <= other.depth() && names.equals(other.names.subList(0, depth()));
  }

  Optional<Place> place() {
    return depth() == LEVELS.size()
        ? Optional.of(new Place(names.get(0), names.get(1), names.get(2)))
        : Optional.empty();
  }
}
