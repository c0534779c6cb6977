package dev.wakeline.inventory.files;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All that is kept between polls, by the URI of each folder of the allow-list. */
record Checkpoint(Map<String, Root> roots) {
  /** What was last sent of one folder's datasets, and the walk through it. */
  static final class Root {
    /** A digest for each dataset's URI. */
    public Map<String, Long> sent = new TreeMap<>();

    /** The start of the last walk that was finished. */
    public @Nullable Long walkedAt;

    public @Nullable OpenWalk open;
  }

  /** A walk that a later poll may have to finish. */
  static final class OpenWalk {
    public long startedAt;

    /** The names on the way down to the folder that comes next. */
    public List<String> next = List.of();

    public NavigableSet<String> found = new TreeSet<>();

    /** The reason for each URI. */
    public NavigableMap<String, String> unread = new TreeMap<>();
  }

  Root of(Store store) {
    return roots.computeIfAbsent(store.root().toString(), unknown -> new Root());
  }
}
