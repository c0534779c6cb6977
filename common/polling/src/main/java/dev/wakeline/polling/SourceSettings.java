package dev.wakeline.polling;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What one pulling source reads, when, and as whom.
 *
 * @param once whether this is the process's only poll, so that nothing can be left to the next
 * @param caFile for what is read, not for the collector
 */
public record SourceSettings(
    String from,
    boolean once,
    Schedule schedule,
    Duration timeout,
    Optional<Path> caFile,
    Kerberos kerberos,
    Optional<Path> passwordFile,
    Optional<String> webUrl) {
  /** No option takes the password, since every user of the machine can read a command line. */
  public static final String PASSWORD_VARIABLE = "WAKELINE_FROM_PASSWORD";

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
        Times.parse("timeout", given.getOrDefault(SourceOption.TIMEOUT, "10m")),
        path(given, SourceOption.FROM_CA_FILE),
        new Kerberos(
            Optional.ofNullable(given.get(SourceOption.PRINCIPAL)),
            path(given, SourceOption.KEYTAB),
            path(given, SourceOption.TICKET_CACHE)),
        path(given, SourceOption.FROM_PASSWORD_FILE),
        Optional.ofNullable(given.get(SourceOption.WEB_URL)));
  }

  /** A source's name is also that of a folder. */
  public static String checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "name must be up to 63 lower-case letters, digits, dashes and underscores.");
    }
    return name;
  }

  /** For a source that would otherwise ignore it. */
  public void refuseCaFile(String advice) {
    if (caFile.isPresent()) {
      throw new IllegalArgumentException("from-ca-file is not for this source. " + advice);
    }
  }

  SourceSettings onlyOnce() {
    return new SourceSettings(
        from, /* once= */ true, schedule, timeout, caFile, kerberos, passwordFile, webUrl);
  }

  private static Schedule schedule(Map<SourceOption, String> given) {
    String cron = given.get(SourceOption.CRON);
    if (cron == null) {
      return Schedule.every(given.getOrDefault(SourceOption.EVERY, "1m"));
    } else if (given.containsKey(SourceOption.EVERY)) {
      throw new IllegalArgumentException("cron cannot go with every. Give one of them.");
    }
    return Schedule.cron(cron, ZoneId.systemDefault());
  }

  private static Optional<Path> path(Map<SourceOption, String> given, SourceOption option) {
    return Optional.ofNullable(given.get(option)).map(value -> Path.of(value).toAbsolutePath());
  }
}
