package dev.wakeline.cli;

/** Lets people type a dataset the short way. */
final class DatasetNames {
  static final String HELP = "A URN, or db.table for hive://default/db.table.";

  private DatasetNames() {}

  static String urn(String typed) {
    if (!typed.contains("/") && !typed.contains(".")) {
      throw new Failure(
          "Give " + typed + " with its database, as db.table. wakeline search finds it.");
    }
    return typed.contains("/") ? typed : "hive://default/" + typed.strip();
  }
}
