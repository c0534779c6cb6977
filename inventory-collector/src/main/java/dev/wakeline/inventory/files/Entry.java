package dev.wakeline.inventory.files;

import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;

/**
 * A name in a folder. A folder may have very many, so their paths are made when needed.
 *
 * @param name empty if this stands for {@code base} itself
 */
record Entry(Path base, String name, Kind kind, long length, long modifiedAt) {
  private static final Pattern NOTE =
      Pattern.compile("(?i)(readme|license|notice)(\\..*)?|.*\\.md");

  enum Kind {
    FILE,
    FOLDER,
    /** A symbolic link, a pipe or a device, none of which is ever opened. */
    LINK
  }

  Path path() {
    // Hadoop would take what comes before a colon for a scheme.
    return name.isEmpty() ? base : new Path(base, new Path(null, null, name));
  }

  /** Whether it is named as a file for people to read. */
  boolean isNote() {
    return NOTE.matcher(name).matches();
  }

  String label() {
    return name.isEmpty() ? base.getName() : name;
  }
}
