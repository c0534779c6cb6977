package dev.wakeline.polling;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Describes a source to the program that runs it.
 *
 * @param name the word after {@code wakeline collect}
 * @param type as the sources page shows it, for example yarn-collector
 * @param description for the help, which should say what {@code --from} is
 * @param defaults for options that are not given; the help shows them
 * @param factory only checks the settings, and throws {@link IllegalArgumentException} at a mistake
 */
public record SourceKind(
    String name,
    String type,
    String description,
    Map<SourceOption, String> defaults,
    Function<SourceSettings, PolledSource> factory) {
  public SourceKind {
    Map<SourceOption, String> all = new EnumMap<>(SourceOption.class);
    all.put(SourceOption.EVERY, SourceSettings.DEFAULT_EVERY);
    all.put(SourceOption.TIMEOUT, SourceSettings.DEFAULT_TIMEOUT);
    all.putAll(defaults);
    defaults = Map.copyOf(all);
  }

  public SourceKind(
      String name,
      String type,
      String description,
      Function<SourceSettings, PolledSource> factory) {
    this(name, type, description, Map.of(), factory);
  }

  /** Adds the defaults to what is given. */
  public SourceSettings settings(Map<SourceOption, String> given) {
    Map<SourceOption, String> all = new EnumMap<>(defaults);
    if (given.containsKey(SourceOption.CRON)) {
      all.remove(SourceOption.EVERY);
    }
    all.putAll(given);
    return SourceSettings.parse(all);
  }
}
