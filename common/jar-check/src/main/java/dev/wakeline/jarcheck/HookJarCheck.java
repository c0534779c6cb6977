package dev.wakeline.jarcheck;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Checks that a jar can clash with nothing in its host, loads on Java 8, and is small. */
public final class HookJarCheck {
  static final long MAX_BYTES = 3_500_000;
  private static final int JAVA_8 = 52;
  private static final int PROBLEMS_SHOWN = 20;
  private static final String SERVICES = "META-INF/services/";

  private HookJarCheck() {}

  /** Takes the jar's path, and throws if it is unfit. */
  public static void main(String[] args) throws IOException {
    List<String> problems = problems(Path.of(args[0]));
    if (!problems.isEmpty()) {
      throw new IllegalStateException(
          "%s is unfit for a host. Change what its module shades. Problems: %d%n%s"
              .formatted(
                  args[0],
                  problems.size(),
                  String.join("\n", problems.stream().limit(PROBLEMS_SHOWN).toList())));
    }
  }

  static List<String> problems(Path jar) throws IOException {
    List<String> problems = new ArrayList<>();
    if (Files.size(jar) > MAX_BYTES) {
      problems.add("It has " + Files.size(jar) + " bytes, over the limit of " + MAX_BYTES);
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName();
        if (name.endsWith(".class")) {
          if (!name.replaceFirst("^META-INF/versions/\\d+/", "").startsWith("dev/wakeline/")) {
            problems.add(name + " is outside dev.wakeline");
          }
          if (majorVersion(zip, entry) > JAVA_8) {
            problems.add(name + " needs a Java newer than 8");
          }
        } else if (name.startsWith(SERVICES)
            && !entry.isDirectory()
            && !name.startsWith(SERVICES + "dev.wakeline.")) {
          problems.add(name + " offers the host a service");
        }
      }
    }
    return problems;
  }

  private static int majorVersion(ZipFile zip, ZipEntry entry) throws IOException {
    try (DataInputStream classFile = new DataInputStream(zip.getInputStream(entry))) {
      // The magic number and the minor version.
      classFile.skipNBytes(6);
      return classFile.readUnsignedShort();
    }
  }
}
