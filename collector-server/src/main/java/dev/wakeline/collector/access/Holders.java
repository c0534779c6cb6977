package dev.wakeline.collector.access;

import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.ranger.Live;
import dev.wakeline.collector.ranger.LiveAccess;
import dev.wakeline.collector.ranger.TablePolicy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who has access to a table, as Ranger said a moment ago.
 *
 * @param items null if Ranger could not be asked
 * @param complete false if Ranger may have more policies than it showed
 * @param caveats what the items do not tell
 */
public record Holders(
    Urn urn,
    @Nullable List<Holder> items,
    @Nullable String unknownBecause,
    boolean complete,
    List<String> caveats) {

  /** It may take seconds, so call it outside any transaction. */
  public static Holders of(Urn table, LiveAccess ranger) {
    Live<TablePolicy> live = ranger.whoHas(table);
    return new Holders(
        table,
        live.known() ? Holder.allOf(live.items()) : null,
        live.unknownBecause(),
        live.complete(),
        live.caveats());
  }
}
