package dev.wakeline.inventory.sync;

import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.util.List;
import java.util.Locale;

/** The shelves that a source is to read. In a pattern, * stands for any text. */
public record Scope(List<String> included, List<String> excluded) {
  public static Scope of(SourceSettings settings) {
    List<String> included = settings.list(SourceOption.INCLUDE);
    return new Scope(
        included.isEmpty() ? List.of("*") : included, settings.list(SourceOption.EXCLUDE));
  }

  /** For a site that keeps its names so. */
  public Scope inLowerCase() {
    return new Scope(lower(included), lower(excluded));
  }

  /** A database's shelf may be in quotes, which are no part of its name. */
  public boolean hasShelf(String spelled) {
    return has(unquoted(spelled));
  }

  public static String unquoted(String spelled) {
    return spelled.startsWith("\"")
        ? spelled.substring(1, spelled.length() - 1).replace("\"\"", "\"")
        : spelled;
  }

  public boolean has(String shelf) {
    return included.stream().anyMatch(pattern -> matches(pattern, shelf))
        && excluded.stream().noneMatch(pattern -> matches(pattern, shelf));
  }

  private static boolean matches(String pattern, String name) {
    String[] pieces = pattern.split("\\*", -1);
    if (pieces.length == 1 || !name.startsWith(pieces[0])) {
      return name.equals(pattern);
    }
    int position = pieces[0].length();
    for (int index = 1; index < pieces.length - 1; index++) {
      int found = name.indexOf(pieces[index], position);
      if (found < 0) {
        return false;
      }
      position = found + pieces[index].length();
    }
    return name.substring(position).endsWith(pieces[pieces.length - 1]);
  }

  private static List<String> lower(List<String> patterns) {
    return patterns.stream().map(pattern -> pattern.toLowerCase(Locale.ROOT)).toList();
  }
}
