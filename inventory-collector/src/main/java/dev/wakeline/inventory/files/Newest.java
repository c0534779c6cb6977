package dev.wakeline.inventory.files;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import dev.wakeline.inventory.files.footers.Footer;
import java.util.Optional;
import java.util.Comparator;
import java.util.List;
/** Goes down to a dataset's newest data, past the partitions that are empty or cannot be read. */
final class Newest {
  private static final int MAX_FOLDERS = 50;
  private static final int FILES_PER_FOLDER = 5;

  /** The partition columns above a file, and what the file says. */
  record Data(List<String> keys, Footer footer) {}

  private final Store store;
  private int folders;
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

  static List<PartitionFolder> partitions(Folder folder, List<String> keys) {
    String above = keys.isEmpty() ? PartitionFolder.TOP : keys.get(keys.size() - 1);
    return folder.folders().stream()
        .flatMap(child -> PartitionFolder.of(child, above).stream())
        .filter(partition -> !keys.contains(partition.key()))
        .sorted(PartitionFolder.OLDEST_FIRST.reversed())
        .toList();
  }

  private Optional<Data> search(Folder folder, List<String> keys) throws Outage, InterruptedException {
    List<PartitionFolder> partitions = partitions(folder, keys);
    for (PartitionFolder partition : partitions) {
      Optional<Data> found = below(partition.entry(), Stream.concat(keys.stream(), Stream.of(partition.key())).toList());
      if (found.isPresent()) {
        return found;
      }
    }
    if (!partitions.isEmpty() && (keysOfFirst != null || trouble != null)) {
      return Optional.empty();
    }
    Optional<Data> found = among(folder.files(), keys);
    List<Entry> subfolders =
        folder.folders().stream()
            .filter(child -> Subfolders.isHives(child) && !child.name().startsWith("delete_"))
            .sorted(Comparator.comparingLong(Entry::modifiedAt).thenComparing(Entry::name).reversed())
            .toList();
    for (Entry subfolder : subfolders) {
      found = found.isPresent() ? found : below(subfolder, keys);
    }
    return found;
  }

  private Optional<Data> below(Entry folder, List<String> keys) throws Outage, InterruptedException {
    try {
      return ++folders > MAX_FOLDERS ? Optional.empty() : search(store.list(folder), keys);
    } catch (Unreadable e) {
      trouble = trouble == null ? e : trouble;
      return Optional.empty();
    }
  }

  /** A note or a manifest may lie among the data, so a file with a schema is preferred. */
  private Optional<Data> among(List<Entry> files, List<String> keys) throws Outage, InterruptedException {
    List<Entry> newest =
        files.stream()
            .filter(file -> file.length() > 0)
            .sorted(Comparator.comparingLong(Entry::modifiedAt).thenComparing(Entry::name).reversed())
            .limit(FILES_PER_FOLDER)
            .toList();
    Data plain = null;
    for (Entry file : newest) {
      keysOfFirst = keysOfFirst == null ? keys : keysOfFirst;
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
      }
    }
    return trouble == null ? Optional.ofNullable(plain) : Optional.empty();
  }
}
