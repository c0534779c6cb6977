package dev.wakeline.inventory.files;

import dev.wakeline.inventory.files.footers.Footer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goes down to a dataset's newest data, past the partitions that are empty or cannot be read. */
final class Newest {
  private static final int MAX_FILES = 50;
  private static final int FILES_PER_FOLDER = 5;
  private static final Comparator<Entry> NEWEST_FIRST =
      Comparator.comparingLong(Entry::modifiedAt).thenComparing(Entry::name).reversed();

  /** The partition columns above a file, and what the file says. */
  record Data(List<String> keys, Footer footer) {}

  private final Store store;
  private int opened;
  private @Nullable List<String> keysOfFirst;
  private @Nullable Data withoutColumns;
  private @Nullable Unreadable trouble;

  Newest(Store store) {
    this.store = store;
  }

  /** Nothing if no file can be read. */
  Optional<Data> in(Folder dataset) throws Outage, InterruptedException {
    return search(dataset, List.of()).or(() -> Optional.ofNullable(withoutColumns));
  }

  /** Those above the newest file that was found, whether or not it could be read. */
  Optional<List<String>> keys() {
    return Optional.ofNullable(keysOfFirst);
  }

  /** The first thing that could not be read. */
  Optional<Unreadable> trouble() {
    return Optional.ofNullable(trouble);
  }

  private Optional<Data> search(Folder folder, List<PartitionFolder> above)
      throws Outage, InterruptedException {
    List<String> keys = above.stream().map(PartitionFolder::key).toList();
    for (PartitionFolder partition : partitions(folder, keys)) {
      Optional<Data> found =
          below(partition.entry(), Stream.concat(above.stream(), Stream.of(partition)).toList());
      if (found.isPresent()) {
        return found;
      }
    }
    if (keysOfFirst != null && keysOfFirst.size() > keys.size()) {
      // The data lies deeper, so the files here are strays.
      return Optional.empty();
    }
    Optional<Data> found = among(folder.files(), keys);
    boolean inPartition = above.stream().anyMatch(level -> !level.plain());
    for (Entry subfolder : folder.folders().stream().sorted(NEWEST_FIRST).toList()) {
      if (found.isEmpty()
          && (inPartition || Subfolders.isHives(subfolder))
          && !subfolder.name().startsWith("delete_delta_")
          && !subfolder.name().contains("=")) {
        found = below(subfolder, above);
      }
    }
    return found;
  }

  private static List<PartitionFolder> partitions(Folder folder, List<String> keys) {
    String above = keys.isEmpty() ? PartitionFolder.TOP : keys.get(keys.size() - 1);
    return folder.folders().stream()
        .flatMap(child -> PartitionFolder.of(child, above).stream())
        .filter(partition -> !keys.contains(partition.key()))
        .sorted(PartitionFolder.OLDEST_FIRST.reversed())
        .toList();
  }

  private Optional<Data> below(Entry folder, List<PartitionFolder> above)
      throws Outage, InterruptedException {
    try {
      return opened >= MAX_FILES ? Optional.empty() : search(store.list(folder), above);
    } catch (Unreadable e) {
      trouble = trouble == null ? e : trouble;
      return Optional.empty();
    }
  }

  /** A note or a manifest may lie among the data, so a file with a schema is preferred. */
  private Optional<Data> among(List<Entry> files, List<String> keys)
      throws Outage, InterruptedException {
    Data plain = null;
    boolean allRead = true;
    for (Entry file :
        files.stream()
            .filter(any -> any.length() > 0)
            .sorted(NEWEST_FIRST)
            .limit(FILES_PER_FOLDER)
            .toList()) {
      keysOfFirst = keysOfFirst == null ? keys : keysOfFirst;
      opened++;
      try {
        Data data = new Data(keys, store.footer(file));
        if (!data.footer().columns().get().isEmpty()) {
          return Optional.of(data);
        } else if (data.footer().rows().isPresent()) {
          withoutColumns = withoutColumns == null ? data : withoutColumns;
        } else if (plain == null) {
          plain = data;
        }
      } catch (Unreadable e) {
        trouble = trouble == null ? e : trouble;
        allRead = false;
      }
    }
    return allRead ? Optional.ofNullable(plain) : Optional.empty();
  }
}
