package dev.wakeline.cli;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets people type a dataset the short way. */
final class DatasetNames {
  static final String HELP = "A URN, db.table, or a table's name alone if no other has it.";
  private static final String USUAL = "hive://default/";
  private static final int CHOICES_SHOWN = 8;

  private final Api api;
  private final Map<String, String> found = new HashMap<>();

  DatasetNames(Api api) {
    this.api = api;
  }

  /** The shortest spelling that means this dataset, whatever else the catalog holds. */
  static String typed(String urn) {
    return urn.startsWith(USUAL) ? urn.substring(USUAL.length()) : urn;
  }

  /**
   * A db.table is the default cluster's if that has, or had, such a table, and else the only one
   * elsewhere.
   */
  String urn(String typed) {
    return typed.contains("/") ? typed : found.computeIfAbsent(typed.strip(), this::lookUp);
  }

  /** For what may not exist yet, so that db.table is always the default cluster's. */
  String urnToCome(String typed) {
    return typed.contains(".") && !typed.contains("/") ? USUAL + typed.strip() : urn(typed);
  }

  List<String> called(String name) throws InterruptedException {
    return api.get("names", Map.of("name", name)).path("items").findValuesAsText("urn");
  }

  private String lookUp(String name) {
    try {
      List<String> urns = called(name);
      if (name.contains(".") && (urns.isEmpty() || isKnown(USUAL + name, urns))) {
        return USUAL + name;
      } else if (urns.isEmpty()) {
        throw new Failure("The catalog has no table called " + name + ". Try wakeline search.");
      } else if (urns.size() > 1) {
        throw ambiguous(name, urns);
      }
      return urns.get(0);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Failure("Interrupted while looking for " + name + ".");
    }
  }

  private boolean isKnown(String urn, List<String> present) throws InterruptedException {
    return present.stream().anyMatch(urn::equalsIgnoreCase)
        || api.has("dataset", Map.of("urn", urn));
  }

  private static Failure ambiguous(String name, List<String> urns) {
    return new Failure(
        "%s could be %s%s. Give the one that you mean."
            .formatted(
                name,
                urns.stream()
                    .limit(CHOICES_SHOWN)
                    .map(DatasetNames::typed)
                    .collect(joining(" or ")),
                urns.size() > CHOICES_SHOWN ? " or others" : ""));
  }
}
