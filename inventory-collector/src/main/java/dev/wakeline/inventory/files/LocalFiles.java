package dev.wakeline.inventory.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** Looks at a local disk, where Hadoop's client would follow symbolic links without telling. */
final class LocalFiles {
  private LocalFiles() {}

  /** Stops after {@code most} entries. */
  static List<Entry> list(Path folder, java.nio.file.Path onDisk, int most) throws IOException {
    List<Entry> entries = new ArrayList<>();
    try (DirectoryStream<java.nio.file.Path> children = Files.newDirectoryStream(onDisk)) {
      for (Iterator<java.nio.file.Path> each = children.iterator();
          each.hasNext() && entries.size() < most; ) {
        java.nio.file.Path child = each.next();
        try {
          entries.add(entry(folder, child.getFileName().toString(), child));
        } catch (NoSuchFileException removed) {
          // As if the listing had come a moment later.
        }
      }
    }
    return entries;
  }

  private static Entry entry(Path folder, String name, java.nio.file.Path onDisk)
      throws IOException {
    BasicFileAttributes found =
        Files.readAttributes(onDisk, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    Entry.Kind kind =
        found.isDirectory()
            ? Entry.Kind.FOLDER
            : found.isRegularFile() ? Entry.Kind.FILE : Entry.Kind.LINK;
    return new Entry(folder, name, kind, found.size(), found.lastModifiedTime().toMillis());
  }

  static boolean isLink(Path path, java.nio.file.Path onDisk) throws IOException {
    return entry(path, "", onDisk).kind() == Entry.Kind.LINK;
  }
}
