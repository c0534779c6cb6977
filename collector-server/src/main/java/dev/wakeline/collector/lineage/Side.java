package dev.wakeline.collector.lineage;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.wakeline.collector.identity.DatasetId;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a click in the graph opens: a dataset's upstream or its downstream.
 *
 * @param only the one neighbour that is wanted, out of a hub's many; null for all
 */
public record Side(Direction way, DatasetId near, @Nullable DatasetId only) {
  private static final Pattern WRITTEN =
      Pattern.compile("(up|down)\\.(\\p{XDigit}{1,16})(?:\\.(\\p{XDigit}{1,16}))?");

  public Side(Direction way, DatasetId near) {
    this(way, near, null);
  }

  public static Side parse(String text) {
    Matcher parts = WRITTEN.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("give up or down, a dot, and the id of a dataset.");
    }
    return new Side(
        parts.group(1).equals("up") ? Direction.UP : Direction.DOWN,
        DatasetId.parse(parts.group(2)),
        parts.group(3) == null ? null : DatasetId.parse(parts.group(3)));
  }

  Side whole() {
    return new Side(way, near);
  }

  @JsonValue
  @Override
  public String toString() {
    return way.lowerCase() + "." + near + (only == null ? "" : "." + only);
  }
}
