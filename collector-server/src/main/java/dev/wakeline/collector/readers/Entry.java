package dev.wakeline.collector.readers;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Urn;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a table's history. What is null is not known, unless said otherwise.
 *
 * @param urn today's name of the table, or of the view that a statement was refused on
 * @param via the views, the path or the other name that led to it; empty if it was named directly
 * @param detail the statement's error, or what it changed; null if there is neither
 * @param runId null for a change that no hook saw a statement for
 */
public record Entry(
    Instant time,
    @Nullable String user,
    @Nullable String serviceUser,
    @Nullable String engine,
    @Nullable String clientAddress,
    @Nullable String job,
    Action action,
    Outcome outcome,
    Urn urn,
    int incarnation,
    Route route,
    List<String> via,
    @Nullable List<String> columns,
    @Nullable StoredText detail,
    boolean selfReported,
    @Nullable String runId) {

  /** How the statement got to the table. */
  public enum Route {
    DIRECT,
    VIEW,
    PATH,
    /** A former name, a shard, or another table on the same files. */
    OTHER_NAME,
    TEMPORARY_TABLE;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }
}
