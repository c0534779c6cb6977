package dev.wakeline.inventory.files;

import dev.wakeline.events.inventory.PartSize;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The files of one part, with the reason, if its layout gives one, why their rows are not the
 * part's.
 */
final class Pile {
  private static final int MAX_COUNTED = 500_000;

  private final Store store;
  private final List<Entry> countable = new ArrayList<>();
  private long bytes;
  private long files;
  private long modifiedAt;
  private @Nullable Folder top;
  private @Nullable String doubt;
  private @Nullable String lack;

  Pile(Store store) {
    this.store = store;
  }

  static Pile of(Store store, Folder part) throws Outage, InterruptedException {
    Pile pile = new Pile(store);
    pile.top = part;
    pile.modifiedAt = part.self().modifiedAt();
    // A log may take rows away and touch no file of the data.
    part.hidden().forEach(log -> pile.modifiedAt = Math.max(pile.modifiedAt, log.modifiedAt()));
    pile.addFiles(part);
    pile.addSubfolders(part);
    return pile;
  }

  /** Only the metastore knows which transactions were committed. */
  private void addSubfolders(Folder part) throws Outage, InterruptedException {
    boolean alone = part.folders().size() == 1 && part.files().isEmpty();
    if (part.folders().stream().anyMatch(Subfolders::isDelta)) {
      doubt("it is transactional and has deltas");
    }
    for (Entry child : part.folders()) {
      long before = files;
      addFolder(child);
      if (Subfolders.isBase(child)) {
        // The cleaner takes away what a compaction replaced only once that is committed.
        if (!alone || !Subfolders.isCompacted(child)) {
          doubt(
              "it is transactional, and its files do not tell whether "
                  + child.name()
                  + " was committed");
        }
      } else if (files > before && !Subfolders.isUnion(child)) {
        doubt("not every engine reads its subfolder " + child.name());
      }
    }
  }

  void addFolder(Entry entry) throws Outage, InterruptedException {
    try {
      Folder folder = store.list(entry);
      modifiedAt = Math.max(modifiedAt, entry.modifiedAt());
      addFiles(folder);
      addSubfolders(folder);
    } catch (Unreadable why) {
      lacks(why);
    }
  }

  void addFiles(Folder folder) {
    for (Entry file : folder.files()) {
      bytes += file.length();
      modifiedAt = Math.max(modifiedAt, file.modifiedAt());
      if (++files > MAX_COUNTED) {
        doubt("it has over " + MAX_COUNTED + " files");
      } else {
        countable.add(file);
      }
      if (file.name().endsWith("._COPYING_")) {
        doubt(Gauge.IN_PROGRESS);
      }
    }
    if (!folder.links().isEmpty()) {
      doubt(
          folder.links().get(0).name()
              + " is a symbolic link or a special file, which is not read");
    }
  }

  /** Some of it could not be listed, so not even its size is known. */
  void lacks(Unreadable why) {
    lack = lack == null ? why.reason() : lack;
  }

  private void doubt(String why) {
    doubt = doubt == null ? why : doubt;
  }

  Store store() {
    return store;
  }

  List<Entry> files() {
    return countable;
  }

  Optional<String> doubt() {
    return Optional.ofNullable(lack == null ? doubt : lack);
  }

  boolean holdsAnything() {
    return bytes > 0 || doubt().isPresent();
  }

  /** A job that overwrites deletes the old files first, and shows the new ones last. */
  boolean awaitsFiles(Instant now) {
    return files == 0 && top != null && top.isBeingFilled(now);
  }

  boolean isAsIn(PartSize known) {
    return lack == null
        && known.getByteCount().equals(Optional.of(bytes))
        && known.getFiles().equals(Optional.of(files))
        && known.getModifiedAt().equals(Optional.of(modifiedAt));
  }

  PartSize counted(String name, long rows) {
    return new PartSize(name, bytes, files, modifiedAt, rows, null);
  }

  PartSize uncounted(String name, String why) {
    return lack == null
        ? new PartSize(name, bytes, files, modifiedAt == 0 ? null : modifiedAt, null, why)
        : Gauge.unsized(name, lack);
  }
}
