package dev.wakeline.collector.ldap;

import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.SimpleBindRequest;
import dev.wakeline.collector.http.Role;
import java.time.Duration;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Where the directory is, how people are found in it, and which roles its groups give.
 *
 * @param userFilter what an entry must meet besides bearing the name
 * @param defaultRole for those in none of the groups; null to refuse them
 */
public record DirectorySettings(
    Server server,
    DN userBase,
    String nameAttribute,
    Filter userFilter,
    Map<DN, Role> groups,
    @Nullable Role defaultRole) {
  /** How passwords are kept from the network. */
  public enum Transport {
    LDAPS,
    START_TLS,
    CLEAR_TEXT
  }

  /**
   * How to reach it.
   *
   * @param searcher the account that looks people up; null to do so anonymously
   */
  public record Server(
      String host,
      int port,
      Transport transport,
      SSLContext trust,
      @Nullable SimpleBindRequest searcher,
      Duration timeout) {}
}
