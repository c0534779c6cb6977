package dev.wakeline.hive;

import dev.wakeline.emitter.Settings;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.slf4j.LoggerFactory;

/**
 * Reads Wakeline's settings from what only Hive's operator controls. Every HiveConf that a hook can
 * reach belongs to a session, and {@code SET system:name=value} changes system properties.
 */
final class HostSettings {
  private static final String PREFIX = "wakeline.";

  private HostSettings() {}

  static Settings load() {
    restoreLaunchProperties();
    Configuration site = new Configuration(false);
    for (URL file :
        new URL[] {HiveConf.getHiveSiteLocation(), HiveConf.getHiveServer2SiteLocation()}) {
      if (file != null) {
        site.addResource(file);
      }
    }
    return Settings.load(site::get);
  }

  private static void restoreLaunchProperties() {
    Map<String, String> atLaunch = new HashMap<>();
    for (String name : System.getProperties().stringPropertyNames()) {
      if (name.startsWith(PREFIX)) {
        atLaunch.put(name, null);
      }
    }
    if (atLaunch.isEmpty()) {
      return;
    }
    for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (option.startsWith("-D" + PREFIX)) {
        String[] nameAndValue = option.substring(2).split("=", 2);
        atLaunch.put(nameAndValue[0], nameAndValue.length == 2 ? nameAndValue[1] : "");
      }
    }
    atLaunch.forEach(
        (name, value) -> {
          String now = value == null ? System.clearProperty(name) : System.setProperty(name, value);
          if (now != null && !now.equals(value)) {
            LoggerFactory.getLogger(HostSettings.class)
                .warn(
                    "Wakeline ignores the system property {}, which was set after the JVM started."
                        + " Give it with -D or in hive-site.xml.",
                    name);
          }
        });
  }
}
