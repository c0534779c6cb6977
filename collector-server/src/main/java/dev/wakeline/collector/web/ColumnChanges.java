package dev.wakeline.collector.web;

import static java.util.stream.Collectors.joining;

import dev.wakeline.collector.identity.Definition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says in one line how two lists of columns differ. */
final class ColumnChanges {
  private static final int MAX_NAMED = 6;

  private ColumnChanges() {}

  static String between(List<Definition.Field> before, List<Definition.Field> after) {
    Map<String, String> oldTypes = typesByName(before);
    Map<String, String> newTypes = typesByName(after);
    List<String> changes = new ArrayList<>();
    newTypes.forEach(
        (name, type) -> {
          String oldType = oldTypes.get(name);
          if (oldType == null) {
            changes.add("added " + name);
          } else if (!oldType.equals(type)) {
            changes.add(name + ": " + oldType + " → " + type);
          }
        });
    oldTypes.keySet().stream()
        .filter(name -> !newTypes.containsKey(name))
        .forEach(name -> changes.add("removed " + name));
    if (!namesAlsoIn(oldTypes, newTypes).equals(namesAlsoIn(newTypes, oldTypes))) {
      changes.add("order changed");
    }
    if (changes.isEmpty()) {
      return "same names and types";
    }
    String named = changes.stream().limit(MAX_NAMED).collect(joining(", "));
    return changes.size() > MAX_NAMED
        ? named + " and " + Words.number(changes.size() - MAX_NAMED) + " more"
        : named;
  }

  private static Map<String, String> typesByName(List<Definition.Field> columns) {
    Map<String, String> types = new LinkedHashMap<>();
    columns.forEach(column -> types.put(column.name(), column.type()));
    return types;
  }

  private static List<String> namesAlsoIn(Map<String, String> these, Map<String, String> those) {
    return these.keySet().stream().filter(those::containsKey).toList();
  }
}
