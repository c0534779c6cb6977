package dev.wakeline.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;

/**
 * One source of serve's config file.
 *
 * @param type the word after wakeline collect
 * @param folder the file's, where relative paths start
 */
record SourceConfig(String name, String type, Map<SourceOption, String> options, Path folder) {
  static final String PREFIX = "source.";
  private static final String TYPE = "type";
  private static final int MAX_SOURCES = 50;
  private static final Set<SourceOption> PATHS =
      Set.of(
          SourceOption.DRIVER,
          SourceOption.FROM_CA_FILE,
          SourceOption.FROM_PASSWORD_FILE,
          SourceOption.KEYTAB,
          SourceOption.TICKET_CACHE);

  /** Reads the keys {@code source.<name>.<option>}. */
  static Map<String, SourceConfig> parse(Path file, Properties properties) {
    Map<String, Map<String, String>> byName = new TreeMap<>();
    for (String key : properties.stringPropertyNames()) {
      if (key.startsWith(PREFIX)) {
        List<String> parts = Splitter.on('.').limit(3).splitToList(key);
        if (parts.size() < 3) {
          throw new Failure(
              file + ": \"" + key + "\" is no setting. Write source.<name>.<option>.");
        }
        byName
            .computeIfAbsent(parts.get(1), name -> new TreeMap<>())
            .put(parts.get(2), properties.getProperty(key));
      }
    }
    if (byName.size() > MAX_SOURCES) {
      throw new Failure(
          file + " has " + byName.size() + " sources, over the limit of " + MAX_SOURCES + ".");
    }
    Map<String, SourceConfig> sources = new TreeMap<>();
    byName.forEach((name, values) -> sources.put(name, one(file, name, values)));
    return sources;
  }

  private static SourceConfig one(Path file, String name, Map<String, String> values) {
    String where = file + ": " + PREFIX + name + ".";
    String type = values.getOrDefault(TYPE, name);
    Map<SourceOption, String> options = new EnumMap<>(SourceOption.class);
    values.forEach(
        (key, value) -> {
          if (!key.equals(TYPE)) {
            SourceOption option = option(where, type, key);
            options.put(
                option, PATHS.contains(option) ? ServeConfig.folder(value, where + key) : value);
          }
        });
    try {
      SourceSettings.checkName(name);
      if (!CollectCommand.TYPES.contains(type)) {
        throw new IllegalArgumentException(
            "type must be one of " + String.join(", ", CollectCommand.TYPES) + ".");
      }
      checkWords(type, options);
      SourceSettings.parse(options);
    } catch (IllegalArgumentException e) {
      throw new Failure(where + e.getMessage());
    }
    return new SourceConfig(name, type, options, requireNonNull(file.toAbsolutePath().getParent()));
  }

  /** A properties file takes quotes and comments as part of a value. Only a shell knows them. */
  private static void checkWords(String type, Map<SourceOption, String> options) {
    options.forEach(
        (option, value) -> {
          boolean forShell = type.equals("command") && option == SourceOption.FROM;
          if (!forShell && value.matches("(?s)[\"'].*|.*(\\s[#;]|\\p{Cc}).*")) {
            throw new IllegalArgumentException(
                option.key() + " must have no quotes around it, and no comment on its line.");
          }
        });
  }

  private static SourceOption option(String where, String type, String key) {
    return Arrays.stream(SourceOption.values())
        .filter(option -> option.isFor(type) && option.key().equals(key))
        .findFirst()
        .orElseThrow(
            () ->
                new Failure(
                    where
                        + key
                        + " is no setting. A source has type, "
                        + Arrays.stream(SourceOption.values())
                            .filter(option -> option.isFor(type))
                            .map(SourceOption::key)
                            .collect(joining(", "))
                        + "."));
  }
}
