package dev.wakeline.inventory.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the datasets in a folder from its layout. It goes in the order of the names, so that it can
 * stop anywhere and go on later, and it looks into a dataset no further than its newest data.
 */
final class Walk {
  /** DataX fills a folder of this name, and then moves its files. */
  private static final Pattern STAGING =
      Pattern.compile(".+__\\p{XDigit}{8}([-_]\\p{XDigit}{4}){3}[-_]\\p{XDigit}{12}");

  private static final Pattern ENGINES_FILE =
      Pattern.compile("(part[-_]|bucket_|\\d{5,}[_-]\\d).*");

  interface Finder {
    /** Takes a folder that is laid out as a dataset, and returns whether it is one. */
    boolean found(Folder folder, Optional<TableLog> log)
        throws IOException, InterruptedException, Unreadable;

    void unread(Entry folder, Unreadable why);
  }

  private final Store store;
  private final Checkpoint.OpenWalk state;
  private final Finder finder;
  private final Deadline pause;
  private final List<String> trail = new ArrayList<>();
  private boolean progressed;

  Walk(Store store, Checkpoint.OpenWalk state, Finder finder, Deadline pause) {
    this.store = store;
    this.state = state;
    this.finder = finder;
    this.pause = pause;
  }

  /** Returns whether it came to the end before the pause. */
  boolean advance() throws IOException, InterruptedException {
    return visit(store.top(), state.next);
  }

  private boolean visit(Entry entry, List<String> resumeAt)
      throws IOException, InterruptedException {
    if (progressed && pause.hasPassed()) {
      state.next = List.copyOf(trail);
      return false;
    }
    try {
      Folder folder = store.list(entry);
      Optional<TableLog> log = TableLog.in(folder, store);
      if (log.isPresent()) {
        offer(folder, log);
      } else {
        boolean partitioned =
            folder.folders().stream().anyMatch(Walk::isPiece) && offer(folder.withoutFiles(), log);
        if (!visitChildren(folder, partitioned, resumeAt)) {
          return false;
        } else if (!(partitioned && folder.files().isEmpty()) && !holdsOnlyStrays(folder)) {
          offer(folder, log);
        }
      }
    } catch (Unreadable why) {
      finder.unread(entry, why);
    }
    progressed = true;
    return true;
  }

  private boolean offer(Folder folder, Optional<TableLog> log)
      throws IOException, InterruptedException, Unreadable {
    boolean isDataset = finder.found(folder, log);
    if (isDataset) {
      state.found.add(folder.self().path().toString());
    }
    return isDataset;
  }

  /** A date's folder that holds no data itself may hold datasets. */
  private boolean visitChildren(Folder folder, boolean partitioned, List<String> resumeAt)
      throws IOException, InterruptedException {
    for (Entry child : folder.folders()) {
      int order = resumeAt.isEmpty() ? 1 : child.name().compareTo(resumeAt.get(0));
      if (order >= 0
          && !(partitioned && isPiece(child))
          && !STAGING.matcher(child.name()).matches()) {
        trail.add(child.name());
        if (!visit(child, order == 0 ? resumeAt.subList(1, resumeAt.size()) : List.of())) {
          return false;
        }
        trail.remove(trail.size() - 1);
      }
    }
    return true;
  }

  private static boolean isPiece(Entry folder) {
    return Subfolders.isHives(folder)
        || PartitionFolder.of(folder, PartitionFolder.TOP).isPresent();
  }

  /** Files that lie beside datasets are none themselves, unless an engine wrote them. */
  private boolean holdsOnlyStrays(Folder folder) {
    if (folder.files().stream().anyMatch(file -> ENGINES_FILE.matcher(file.name()).matches())) {
      return false;
    }
    String path = folder.self().path().toString();
    String inside = path.endsWith("/") ? path : path + "/";
    return Stream.of(state.found.ceiling(inside), state.unread.ceilingKey(inside))
            .anyMatch(below -> below != null && below.startsWith(inside))
        || (!folder.files().isEmpty() && folder.files().stream().allMatch(Entry::isNote));
  }
}
