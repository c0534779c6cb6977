package dev.wakeline.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be found of a Hive on this machine.
 *
 * @param siteFiles in the order that HiveServer2 reads them
 */
record HiveInstallation(List<Path> siteFiles, Optional<Release> release) {
  private static final String HIVE_SITE = "hive-site.xml";
  private static final String SERVER_SITE = "hiveserver2-site.xml";
  private static final Pattern EXEC_JAR = Pattern.compile("hive-exec-([0-9].*?)(-core)?\\.jar");

  /** A Hive's version, and the folder of its jars. */
  record Release(String version, Path lib) {
    boolean isSupported() {
      return version.matches("(2\\.3|3\\.1|4\\.0)\\..*");
    }
  }

  /** {@code given} is a site file or its folder. */
  static HiveInstallation find(@Nullable Path given, Map<String, String> environment) {
    Optional<Path> home = folder(environment, "HIVE_HOME");
    Optional<Path> site =
        Optional.ofNullable(given)
            .or(() -> folder(environment, "HIVE_CONF_DIR"))
            .or(() -> home.map(folder -> folder.resolve("conf")))
            .map(path -> path.toAbsolutePath().normalize());
    Optional<Path> conf = site.map(path -> Files.isDirectory(path) ? path : path.getParent());
    return new HiveInstallation(
        site.map(HiveInstallation::siteFiles).orElse(List.of()),
        conf.flatMap(folder -> release(folder.resolveSibling("lib")))
            .or(() -> home.flatMap(folder -> release(folder.resolve("lib")))));
  }

  private static List<Path> siteFiles(Path site) {
    if (Files.notExists(site)) {
      throw new Failure(site + " does not exist. Check --hive-site, HIVE_CONF_DIR and HIVE_HOME.");
    } else if (Files.isDirectory(site)) {
      return unlessMissing(site.resolve(HIVE_SITE), site.resolve(SERVER_SITE));
    } else if (site.endsWith(SERVER_SITE)) {
      return unlessMissing(site.resolveSibling(HIVE_SITE), site);
    }
    return unlessMissing(site, site.resolveSibling(SERVER_SITE));
  }

  /** A file that this user may not see stays in, so that reading it fails aloud. */
  private static List<Path> unlessMissing(Path... files) {
    return Stream.of(files).filter(file -> !Files.notExists(file)).toList();
  }

  private static Optional<Release> release(Path lib) {
    try (Stream<Path> jars = Files.list(lib)) {
      return jars.sorted()
          .map(jar -> EXEC_JAR.matcher(jar.getFileName().toString()))
          .filter(Matcher::matches)
          .map(name -> new Release(name.group(1), lib.toAbsolutePath()))
          .findFirst();
    } catch (IOException notThere) {
      return Optional.empty();
    }
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(value -> !value.isEmpty())
        .map(Path::of);
  }
}
