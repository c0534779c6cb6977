package dev.wakeline.cli;

/** Lets people type a dataset the short way. */
final class DatasetNames {
  static final String HELP = "A URN, or db.table for hive://default/db.table.";

  private static final String USUAL = "hive://default/";

  private DatasetNames() {}

  /** The shortest spelling that {@link #urn} takes back. */
  static String typed(String urn) {
    return urn.startsWith(USUAL) ? urn.substring(USUAL.length()) : urn;
  }

  static String urn(String typed) {
    if (!typed.contains("/") && !typed.contains(".")) {
      throw new Failure(
          "Give " + typed + " with its database, as db.table. wakeline search finds it.");
    }
    return typed.contains("/") ? typed : USUAL + typed.strip();
  }
}
