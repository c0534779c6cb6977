package dev.wakeline.cli;

import dev.wakeline.collector.http.Caller;
import dev.wakeline.emitter.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that sends events. */
final class SenderOptions {
  @Mixin private CollectorOptions collector = new CollectorOptions();

  private final Map<String, String> given = new HashMap<>();

  @Option(
      names = "--token-file",
      paramLabel = "F",
      description = "The ingest or job token. Default on loopback: the one in ./wakeline-data.")
  void tokenFile(String value) {
    given.put(Settings.TOKEN_FILE, value);
  }

  @Option(names = "--spool", paramLabel = "DIR", description = "Default: /var/tmp/wakeline-<user>.")
  void spool(String value) {
    given.put(Settings.SPOOL_DIR, value);
  }

  @Option(
      names = "--cluster",
      paramLabel = "NAME",
      description = "The cluster, for events that have none yet.")
  void cluster(String value) {
    given.put(Settings.CLUSTER, value);
  }

  /** The settings as a source would resolve them, with these options ahead of all else. */
  Settings resolve(Function<String, @Nullable String> siteFile) {
    return Settings.load(options(), siteFile);
  }

  /** The same, with the token of a collector in this folder if no other is set. */
  Settings resolveWithLocalToken(Function<String, @Nullable String> siteFile, Caller caller) {
    Settings plain = resolve(siteFile);
    Map<String, String> options = options();
    if (plain.origin(Settings.TOKEN_FILE).isEmpty()) {
      plain
          .url()
          .flatMap(url -> LocalTokens.find(url, caller))
          .ifPresent(file -> options.put(Settings.TOKEN_FILE, file.toString()));
    }
    return Settings.load(options, siteFile);
  }

  boolean gave(String setting) {
    return options().containsKey(setting);
  }

  private Map<String, String> options() {
    Map<String, String> options = collector.given();
    options.putAll(given);
    return options;
  }
}
