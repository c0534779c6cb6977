package dev.wakeline.inventory.files;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A log beside the data that says which files count, so that their footers alone do not tell. */
enum TableLog {
  ICEBERG("iceberg", "an Iceberg table's files may hold deleted rows"),
  DELTA("delta", "a Delta table's files may hold deleted rows"),
  HUDI("hudi", "a Hudi table's files may hold deleted rows"),
  STREAM(null, "only a Spark stream's log says which of its files count");

  /** Null if the files' own is the table's. */
  final @Nullable String format;

  final String doubt;

  TableLog(@Nullable String format, String doubt) {
    this.format = format;
    this.doubt = doubt;
  }

  static Optional<TableLog> in(Folder folder, Store store) throws Outage, InterruptedException {
    if (folder.hides("_delta_log")) {
      return Optional.of(DELTA);
    } else if (folder.hides(".hoodie")) {
      return Optional.of(HUDI);
    } else if (folder.hides("_spark_metadata")) {
      return Optional.of(STREAM);
    }
    for (Entry child : folder.folders()) {
      if (child.name().equals("metadata") && isIcebergs(child, store)) {
        return Optional.of(ICEBERG);
      }
    }
    return Optional.empty();
  }

  private static boolean isIcebergs(Entry metadata, Store store)
      throws Outage, InterruptedException {
    try {
      return store.list(metadata).files().stream()
          .anyMatch(file -> file.name().contains(".metadata.json"));
    } catch (Unreadable closed) {
      // It is reported in its turn, like any other subfolder.
      return false;
    }
  }

  static Optional<TableLog> named(String format) {
    return Arrays.stream(values())
        .filter(log -> log.format != null && format.contains(log.format))
        .findFirst();
  }
}
