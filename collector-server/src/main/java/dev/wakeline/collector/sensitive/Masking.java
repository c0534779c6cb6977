package dev.wakeline.collector.sensitive;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether Hive hides a column, by Ranger's own word.
 *
 * @param type Ranger's name for the mask
 * @param note why it is so, or why it is not known
 */
public record Masking(
    State state, @Nullable String type, List<String> exempt, @Nullable String note) {
  /** Only the first protects the column. */
  public enum State {
    MASKED,
    /** A policy masks it for the users that it names, and not for the rest. */
    PARTLY_MASKED,
    UNMASKED,
    UNKNOWN,
    /** It lies where Hive's masks do not reach. */
    BEYOND_HIVE;

    @JsonValue
    public String lowerCase() {
      return Ascii.toLowerCase(name());
    }

    public String inWords() {
      return this == BEYOND_HIVE ? "beyond Hive" : lowerCase().replace('_', ' ');
    }
  }

  static Masking without(State state, @Nullable String note) {
    return new Masking(state, null, List.of(), note);
  }
}
