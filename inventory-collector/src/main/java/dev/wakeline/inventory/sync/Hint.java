package dev.wakeline.inventory.sync;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a site tells of its changes. Tables are given by shelf.
 *
 * @param touched may have changed
 * @param dropped were dropped, by the site's own word
 * @param whole whether nothing else has changed, so that tables need not be read in turn
 */
public record Hint(
    @Nullable String cursor,
    Map<String, Set<String>> touched,
    Map<String, Set<String>> dropped,
    boolean whole) {
  public static final Hint NONE = new Hint(null, Map.of(), Map.of(), /* whole= */ false);
}
