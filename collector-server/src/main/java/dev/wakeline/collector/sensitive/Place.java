package dev.wakeline.collector.sensitive;

import dev.wakeline.collector.identity.Urn;
import org.jspecify.annotations.Nullable;

/** A column, or with none a whole dataset. */
public record Place(Urn urn, int incarnation, boolean dropped, @Nullable String column) {
  /** Such as ods.users.mobile. A dot would run on from a file's extension. */
  public String label() {
    return column == null ? urn.label() : urn.label() + (urn.isPath() ? "#" : ".") + column;
  }
}
