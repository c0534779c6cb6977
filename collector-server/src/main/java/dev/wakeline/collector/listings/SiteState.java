package dev.wakeline.collector.listings;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What the inventory last told of a metastore, a database server or a folder.
 *
 * @param root what the URNs of its datasets begin with
 * @param readAt when it last sent tables or a listing
 * @param lastFullSync with several sources, the one most in doubt
 */
public record SiteState(
    String root, @Nullable String product, Instant readAt, @Nullable FullSync lastFullSync) {
  /** In sentences. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (lastFullSync != null && lastFullSync.held()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The last listing of %s has %,d names and lacks %,d, so nothing was marked as dropped.",
              root,
              lastFullSync.tables(),
              lastFullSync.missing()));
    }
    if (lastFullSync != null && lastFullSync.unreadCount() > 0) {
      warnings.add(
          String.format(
              Locale.ROOT, "Could not be read in %s: %,d.", root, lastFullSync.unreadCount()));
    }
    return warnings;
  }
}
