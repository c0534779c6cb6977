package dev.wakeline.collector.systems;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cluster or a database server.
 *
 * @param product as it last named itself, or else its kind
 * @param tables those that exist, with views
 * @param onlyNamed those of them whose columns no source has reported
 * @param lastSyncAt when its inventory was last known to be up to date; null if it has none
 * @param warnings in sentences
 */
public record SystemView(
    SystemId id,
    String name,
    boolean cluster,
    String product,
    State state,
    int databaseCount,
    long tables,
    long onlyNamed,
    List<String> contacts,
    @Nullable Instant lastSyncAt,
    List<String> warnings) {
  /** How its inventory is faring. Of several sources, the one that comes first here counts. */
  public enum State {
    FAILING,
    SILENT,
    WAITING,
    WORKING,
    STOPPED,
    /** No source has taken an inventory of it. */
    NOT_COLLECTED;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
