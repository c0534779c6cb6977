package dev.wakeline.collector.alerts;

import dev.wakeline.collector.identity.Urn;
import java.util.regex.Pattern;

/** Tells a scratch table by its name. */
public final class Scratch {
  private static final Pattern NAME =
      Pattern.compile("(^|[._])tmp\\d*([._]|$)|(^|\\.)temp_|^temp\\.");

  private Scratch() {}

  public static boolean isNamedSo(Urn table) {
    String name = table.name();
    return NAME.matcher(table.isPath() ? name.substring(name.lastIndexOf('/') + 1) : name).find();
  }
}
