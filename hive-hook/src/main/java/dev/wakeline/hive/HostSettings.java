package dev.wakeline.hive;

import dev.wakeline.emitter.Settings;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.slf4j.LoggerFactory;

/**
 * Reads Wakeline's settings from what only Hive's operator controls. Every HiveConf that a hook can
 * reach belongs to a session, and {@code SET system:name=value} changes system properties.
 */
final class HostSettings {
  private static final String PREFIX = "wakeline.";

  private static final Pattern HANDLER_THREAD = Pattern.compile("HiveServer2-(Http)?Handler-Pool");

  private HostSettings() {}

  static Settings load() {
    Configuration site = new Configuration(false);
    for (URL file :
        new URL[] {HiveConf.getHiveSiteLocation(), HiveConf.getHiveServer2SiteLocation()}) {
      if (file != null) {
        site.addResource(file);
      }
    }
    Map<String, String> atLaunch = launchProperties();
    Set<String> setLater = new TreeSet<>(atLaunch.keySet());
    setLater.addAll(System.getProperties().stringPropertyNames());
    setLater.removeIf(
        name ->
            !name.startsWith(PREFIX)
                || Objects.equals(System.getProperty(name), atLaunch.get(name)));
    if (setLater.isEmpty()) {
      return Settings.load(site::get);
    }
    Settings operators = Settings.loadWith(atLaunch::get, site::get);
    // A program that embeds Hive, like the Hive CLI with --hiveconf, is its own operator.
    if (!operators.origin(Settings.URL).isPresent() && !servesOtherUsers()) {
      return Settings.load(site::get);
    }
    LoggerFactory.getLogger(HostSettings.class)
        .warn(
            "Wakeline ignores the system properties {}, which were set after the JVM started."
                + " Give them with -D or in hive-site.xml.",
            setLater);
    return operators;
  }

  private static Map<String, String> launchProperties() {
    Map<String, String> atLaunch = new HashMap<>();
    for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (option.startsWith("-D" + PREFIX)) {
        String[] nameAndValue = option.substring(2).split("=", 2);
        atLaunch.put(nameAndValue[0], nameAndValue.length == 2 ? nameAndValue[1] : "");
      }
    }
    return atLaunch;
  }

  /** The first statement may be the server's own, so its session alone does not tell. */
  private static boolean servesOtherUsers() {
    return SessionState.get().getUserIpAddress() != null
        || Thread.getAllStackTraces().keySet().stream()
            .anyMatch(thread -> HANDLER_THREAD.matcher(thread.getName()).find());
  }
}
