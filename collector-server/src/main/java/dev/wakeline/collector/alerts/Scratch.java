package dev.wakeline.collector.alerts;

import dev.wakeline.collector.identity.Urn;
import java.util.regex.Pattern;

/** Tells a scratch table by its name. */
public final class Scratch {
  private static final Pattern NAME =
      Pattern.compile("(^|[._])tmp\\d*([._]|$)|(^|\\.)temp_|^temp\\.");

  private Scratch() {}

  public static boolean isNamedSo(Urn table) {
    return NAME.matcher(table.name()).find();
  }
}
