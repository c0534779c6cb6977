package dev.wakeline.collector.systems;

import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.identity.Urn;
import java.util.Optional;
import java.util.regex.Pattern;

/** The command that starts a system's inventory. */
final class CollectAdvice {
  /** Anyone who can run a job can name a server, and the command is pasted into a shell. */
  private static final Pattern HARMLESS = Pattern.compile("[\\w.:\\[\\]-]++");

  private CollectAdvice() {}

  /** Takes one of its tables, if it has any. */
  static Optional<String> of(SystemId system, Optional<Urn> table) {
    if (system.isCluster()) {
      return Optional.of(
          "bin/wakeline collect metastore --from thrift://HOST:9083 --cluster "
              + harmlessOr("NAME", system.authority()));
    } else if (system.scheme().equals(Platform.HBASE)) {
      return Optional.empty();
    }
    String server = harmlessOr("HOST:PORT", system.authority());
    String database =
        harmlessOr(
            "DATABASE", table.map(urn -> urn.name().replaceFirst("(?s)\\..*", "")).orElse(""));
    String from =
        switch (system.scheme()) {
          case "mysql" -> "'jdbc:mysql://" + server + "/?user=NAME'";
          case "postgresql" -> "'jdbc:postgresql://" + server + "/" + database + "?user=NAME'";
          default -> "'JDBC-URL?user=NAME' --driver JAR";
        };
    return Optional.of(
        "bin/wakeline collect database --from " + from + " --from-password-file FILE");
  }

  private static String harmlessOr(String placeholder, String text) {
    return HARMLESS.matcher(text).matches() ? text : placeholder;
  }
}
