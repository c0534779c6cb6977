package dev.wakeline.endtoend;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Damages a packaged jar, as a bad copy or a repackaging would. */
final class Jars {
  private Jars() {}

  /** Each as a path without ".class". */
  static List<String> classes(Path jar) throws IOException {
    try (ZipFile entries = new ZipFile(jar.toFile())) {
      return entries.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class"))
          .map(name -> name.replace(".class", ""))
          .toList();
    }
  }

  static Path copyWithout(Path folder, Path jar, List<String> classes) throws IOException {
    Path copy = Files.copy(jar, Files.createTempDirectory(folder, "damaged").resolve("copy.jar"));
    try (FileSystem entries = FileSystems.newFileSystem(copy)) {
      for (String name : classes) {
        Files.delete(entries.getPath(name + ".class"));
      }
    }
    return copy;
  }
}
