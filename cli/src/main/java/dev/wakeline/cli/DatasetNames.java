package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/** Lets people type a dataset the short way. */
final class DatasetNames {
  static final String HELP = "A URN, db.table, or a table's name alone if no other has it.";
  private static final String USUAL = "hive://default/";
  private static final int CHOICES_SHOWN = 8;

  private DatasetNames() {}

  /** The shortest spelling that means this dataset, whatever else the catalog holds. */
  static String typed(String urn) {
    return urn.startsWith(USUAL) ? urn.substring(USUAL.length()) : urn;
  }

  /**
   * A db.table is the default cluster's if that has, or had, such a table, and else the only one
   * elsewhere.
   */
  static String urn(String typed, Api api) throws InterruptedException {
    if (typed.contains("/")) {
      return typed;
    }
    String name = typed.strip();
    List<String> found = called(name, api);
    if (name.contains(".") && (found.isEmpty() || isKnown(USUAL + name, found, api))) {
      return USUAL + name;
    } else if (found.isEmpty()) {
      throw new Failure("The catalog has no table called " + name + ". Try wakeline search.");
    } else if (found.size() > 1) {
      throw ambiguous(name, found);
    }
    return found.get(0);
  }

  /** For what may not exist yet, so that db.table is always the default cluster's. */
  static String urnToCome(String typed, Api api) throws InterruptedException {
    return typed.contains(".") && !typed.contains("/") ? USUAL + typed.strip() : urn(typed, api);
  }

  static List<String> called(String name, Api api) throws InterruptedException {
    return api.get("names", Map.of("name", name)).path("items").findValuesAsText("urn");
  }

  private static boolean isKnown(String urn, List<String> found, Api api) throws InterruptedException {
    return found.stream().anyMatch(urn::equalsIgnoreCase) || api.has("dataset", Map.of("urn", urn));
  }

  private static Failure ambiguous(String name, List<String> urns) {
    return new Failure(
        "%s could be %s%s. Give the one that you mean."
            .formatted(
                name,
                urns.stream().limit(CHOICES_SHOWN).map(DatasetNames::typed).collect(joining(" or ")),
                urns.size() > CHOICES_SHOWN ? " or others" : ""));
  }
}
