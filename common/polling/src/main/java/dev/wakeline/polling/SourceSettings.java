package dev.wakeline.polling;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What one pulling source reads, when, and as whom.
 *
 * @param once whether this is the process's only poll, so that nothing can be left to the next
 * @param caFile for what is read, not for the collector
 * @param options as they were given, with the source's defaults
 * @param state the folder of its checkpoint, where it may keep files of its own in a subfolder
 */
public record SourceSettings(
    String from,
    boolean once,
    Schedule schedule,
    Duration timeout,
    Optional<Path> caFile,
    Kerberos kerberos,
    Optional<Path> passwordFile,
    Map<SourceOption, String> options,
    Optional<Path> state) {
  /** No option takes the password, since every user of the machine can read a command line. */
  public static final String PASSWORD_VARIABLE = "WAKELINE_FROM_PASSWORD";

  static final String DEFAULT_EVERY = "1m";
  static final String DEFAULT_TIMEOUT = "10m";

  private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9_-]{0,62}");

  /** Throws {@link IllegalArgumentException}, with a message that starts with the setting's key. */
  public static SourceSettings parse(Map<SourceOption, String> given) {
    given.forEach(
        (option, value) -> {
          if (value.isBlank()) {
            throw new IllegalArgumentException(
                option.key() + " is empty. Give a value, or leave it out.");
          }
        });
    String from = given.get(SourceOption.FROM);
    if (from == null) {
      throw new IllegalArgumentException("from is missing. Say what the source is to read.");
    }
    return new SourceSettings(
        from,
        /* once= */ false,
        schedule(given),
        Times.parse("timeout", given.getOrDefault(SourceOption.TIMEOUT, DEFAULT_TIMEOUT)),
        path(given, SourceOption.FROM_CA_FILE),
        new Kerberos(
            Optional.ofNullable(given.get(SourceOption.PRINCIPAL)),
            path(given, SourceOption.KEYTAB),
            path(given, SourceOption.TICKET_CACHE)),
        path(given, SourceOption.FROM_PASSWORD_FILE),
        Map.copyOf(given),
        Optional.empty());
  }

  /** A source's name is also that of a folder. */
  public static String checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "name must be up to 63 lower-case letters, digits, dashes and underscores.");
    }
    return name;
  }

  public Optional<String> option(SourceOption option) {
    return Optional.ofNullable(options.get(option));
  }

  /** The items between the commas; none if the option is not set. */
  public List<String> list(SourceOption option) {
    return option(option).stream()
        .flatMap(value -> Arrays.stream(value.split(",")))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  /** For an option of which the source has a default. */
  public Duration time(SourceOption option) {
    return Times.parse(option.key(), option(option).orElseThrow());
  }

  public Optional<String> webUrl() {
    return option(SourceOption.WEB_URL);
  }

  /** For a source that would otherwise ignore it. */
  public void refuseCaFile(String advice) {
    if (caFile.isPresent()) {
      throw new IllegalArgumentException("from-ca-file is not for this source. " + advice);
    }
  }

  public SourceSettings onlyOnce() {
    return new SourceSettings(
        from, /* once= */ true, schedule, timeout, caFile, kerberos, passwordFile, options, state);
  }

  public SourceSettings withState(Path folder) {
    return new SourceSettings(
        from,
        once,
        schedule,
        timeout,
        caFile,
        kerberos,
        passwordFile,
        options,
        Optional.of(folder));
  }

  private static Schedule schedule(Map<SourceOption, String> given) {
    String cron = given.get(SourceOption.CRON);
    if (cron == null) {
      return Schedule.every(given.getOrDefault(SourceOption.EVERY, DEFAULT_EVERY));
    } else if (given.containsKey(SourceOption.EVERY)) {
      throw new IllegalArgumentException("cron cannot go with every. Give one of them.");
    }
    return Schedule.cron(cron, ZoneId.systemDefault());
  }

  private static Optional<Path> path(Map<SourceOption, String> given, SourceOption option) {
    return Optional.ofNullable(given.get(option)).map(value -> Path.of(value).toAbsolutePath());
  }
}
