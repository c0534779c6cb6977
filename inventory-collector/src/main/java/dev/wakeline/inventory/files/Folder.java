package dev.wakeline.inventory.files;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A folder's entries, sorted into what the engines read and what they pass over.
 *
 * @param folders in the order of their names
 * @param hidden those that tell something of the rest
 */
record Folder(
    Entry self, List<Entry> files, List<Entry> folders, List<Entry> links, List<Entry> hidden) {
  private static final Pattern HIDDEN = Pattern.compile("(?s)[._].*");

  /** A partition column's name may start with an underscore. */
  private static final Pattern PARTITION = Pattern.compile("(?s)_\\w+=.*");

  private static final Set<String> TELLING =
      Set.of("_SUCCESS", "_temporary", "_delta_log", ".hoodie", "_spark_metadata");
  private static final Duration LONGEST_WRITE = Duration.ofDays(1);

  static Folder of(Entry self, List<Entry> entries) {
    Folder folder =
        new Folder(
            self, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    entries.forEach(folder::add);
    folder.folders.sort(Comparator.comparing(Entry::name));
    return folder;
  }

  private void add(Entry entry) {
    if (TELLING.contains(entry.name())) {
      hidden.add(entry);
    } else if (!HIDDEN.matcher(entry.name()).matches()
        || (entry.kind() == Entry.Kind.FOLDER && PARTITION.matcher(entry.name()).matches())) {
      List<Entry> ofItsKind =
          switch (entry.kind()) {
            case FILE -> files;
            case FOLDER -> folders;
            case LINK -> links;
          };
      ofItsKind.add(entry);
    }
  }

  Folder withoutFiles() {
    return new Folder(self, List.of(), folders, links, hidden);
  }

  boolean hides(String name) {
    return hidden.stream().anyMatch(entry -> entry.name().equals(name));
  }

  /** Whether a job has begun to write here. What a failed job left long ago does not count. */
  boolean isBeingFilled(Instant now) {
    long since = now.minus(LONGEST_WRITE).toEpochMilli();
    return hidden.stream()
        .anyMatch(entry -> entry.name().equals("_temporary") && entry.modifiedAt() > since);
  }
}
