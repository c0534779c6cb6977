package dev.wakeline.cli;

/** Lets people type a dataset the short way. */
final class DatasetNames {
  static final String HELP = "A URN, or db.table for hive://default/db.table.";

  private DatasetNames() {}

  static String urn(String typed) {
    return typed.contains("/") ? typed : "hive://default/" + typed.strip();
  }
}
