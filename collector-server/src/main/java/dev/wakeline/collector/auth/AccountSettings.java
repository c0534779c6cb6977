package dev.wakeline.collector.auth;

import dev.wakeline.collector.ldap.DirectorySettings;
import java.net.InetAddress;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How people sign in.
 *
 * @param directory null if there are only local users
 * @param proxies those whose X-Forwarded-For is believed
 * @param passwordCost bcrypt's; each step doubles the time that a guess takes
 */
public record AccountSettings(
    @Nullable DirectorySettings directory, Set<InetAddress> proxies, int passwordCost) {
  public static final AccountSettings DEFAULTS = new AccountSettings(null, Set.of(), 12);
}
