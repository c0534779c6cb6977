package dev.wakeline.collector.ranger;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Ranger said a moment ago.
 *
 * @param unknownBecause a sentence if Ranger could not be asked. Then no items does not mean none
 * @param complete false if there may be more items than Ranger shows to the account
 * @param caveats sentences on what the items do not tell
 */
public record Live<T>(
    List<T> items, @Nullable String unknownBecause, boolean complete, List<String> caveats) {
  static <T> Live<T> unknown(String because) {
    return new Live<>(List.of(), because, /* complete= */ false, List.of());
  }

  public boolean known() {
    return unknownBecause == null;
  }
}
