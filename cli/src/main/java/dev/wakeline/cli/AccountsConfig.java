package dev.wakeline.cli;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.net.InetAddresses;
import dev.wakeline.collector.auth.AccountSettings;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/** The settings of the config file that say how people sign in. */
final class AccountsConfig {
  private static final String PROXIES = "proxies";

  private AccountsConfig() {}

  static boolean owns(String key) {
    return key.equals(PROXIES) || key.startsWith(LdapConfig.PREFIX);
  }

  static Map<String, String> partOf(Properties properties) {
    return properties.stringPropertyNames().stream()
        .filter(AccountsConfig::owns)
        .collect(toMap(key -> key, properties::getProperty));
  }

  static AccountSettings parse(Path file, Properties properties) {
    ConfigSection ldap = ConfigSection.of(file, LdapConfig.PREFIX, properties);
    return new AccountSettings(
        ldap.values().isEmpty() ? null : new LdapConfig(ldap).parse(),
        proxies(file, properties.getProperty(PROXIES, "")),
        AccountSettings.DEFAULTS.passwordCost());
  }

  private static Set<InetAddress> proxies(Path file, String value) {
    try {
      return Splitter.on(',')
          .trimResults()
          .omitEmptyStrings()
          .splitToStream(value)
          .map(InetAddresses::forString)
          .collect(toSet());
    } catch (IllegalArgumentException e) {
      throw ServeConfig.mistake(file + ": " + PROXIES, value, "IP addresses with commas between");
    }
  }
}
