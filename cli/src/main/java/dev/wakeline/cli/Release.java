package dev.wakeline.cli;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An engine's version, and the folder of its jars. */
record Release(String version, Path jars) {
  /** {@code mainJar} matches the name of a jar, with the version as its first group. */
  static Optional<Release> in(Path jars, Pattern mainJar) {
    try (Stream<Path> files = Files.list(jars)) {
      return files
          .sorted()
          .map(jar -> mainJar.matcher(jar.getFileName().toString()))
          .filter(Matcher::matches)
          .map(name -> new Release(name.group(1), jars.toAbsolutePath()))
          .findFirst();
    } catch (IOException notThere) {
      return Optional.empty();
    }
  }

  /** {@code supported} matches the versions that are. */
  static void describe(Optional<Release> release, String engine, String supported, Report report) {
    if (release.isEmpty()) {
      report.line(
          "This %s's version is unknown: set %s_HOME to have it checked."
              .formatted(engine, Ascii.toUpperCase(engine)));
      return;
    }
    String found = engine + " " + release.get().version() + ", in " + release.get().jars();
    if (release.get().version().matches(supported)) {
      report.ok("this is " + found + ".");
    } else {
      report.problem(found + ", is not supported. Use the hook with one of those above.");
    }
  }
}
