package dev.wakeline.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where an engine lies on this machine.
 *
 * @param engine the start of its variables' names, such as HIVE
 * @param configuration a file of its settings, or their folder
 */
record Installation(String engine, Optional<Path> home, Optional<Path> configuration) {
  static Installation find(@Nullable Path given, String engine, Map<String, String> environment) {
    Optional<Path> home = folder(environment, engine + "_HOME");
    return new Installation(
        engine,
        home,
        Optional.ofNullable(given)
            .or(() -> folder(environment, engine + "_CONF_DIR"))
            .or(() -> home.map(folder -> folder.resolve("conf")))
            .map(path -> path.toAbsolutePath().normalize()));
  }

  void requireExisting(String option) {
    if (configuration.filter(Files::notExists).isPresent()) {
      throw new Failure(
          "%s does not exist. Check %s, %s_CONF_DIR and %3$s_HOME."
              .formatted(configuration.get(), option, engine));
    }
  }

  /** Looks beside the folder of settings, and then in the engine's home. */
  Optional<Release> release(String jars, Pattern mainJar) {
    return configuration
        .map(path -> Files.isDirectory(path) ? path : path.getParent())
        .flatMap(folder -> Release.in(folder.resolveSibling(jars), mainJar))
        .or(() -> home.flatMap(folder -> Release.in(folder.resolve(jars), mainJar)));
  }

  private static Optional<Path> folder(Map<String, String> environment, String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(value -> !value.isEmpty())
        .map(Path::of);
  }
}
