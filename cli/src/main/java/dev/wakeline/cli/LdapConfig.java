package dev.wakeline.cli;

import com.google.common.base.Splitter;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPURL;
import com.unboundid.ldap.sdk.SimpleBindRequest;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ldap.DirectorySettings;
import dev.wakeline.collector.ldap.DirectorySettings.Transport;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the config file's ldap settings. */
record LdapConfig(ConfigSection options) {
  static final String PREFIX = "ldap.";

  private static final List<String> OPTIONS =
      List.of(
          "url",
          "ca-file",
          "allow-clear-text",
          "timeout-seconds",
          "bind-dn",
          "bind-password-file",
          "user-base",
          "name-attribute",
          "user-filter",
          "admin-groups",
          "editor-groups",
          "viewer-groups",
          "default-role");

  private static final String A_DN = "a DN, such as ou=people,dc=example,dc=com";

  private interface Parser<T> {
    T parse(String text) throws LDAPException;
  }

  DirectorySettings parse() {
    options.refuseUnknown(OPTIONS::contains, "LDAP has " + String.join(", ", OPTIONS) + ".");
    DirectorySettings settings =
        new DirectorySettings(
            server(),
            parsed("user-base", options.required("user-base"), DN::new, A_DN),
            options.matching(
                "name-attribute", "uid", "[A-Za-z][A-Za-z0-9-]*", "an attribute, such as uid"),
            userFilter(),
            groups(),
            defaultRole());
    if (settings.groups().isEmpty() && settings.defaultRole() == null) {
      throw options.failure("nobody could sign in. Set ldap.viewer-groups or ldap.default-role.");
    }
    return settings;
  }

  private DirectorySettings.Server server() {
    String wanted = "a URL with no path, such as ldaps://ldap.example.com";
    LDAPURL url =
        parsed(
            "url",
            options.matching("url", "", "ldaps?://[^/?@\\s]+/?", wanted),
            LDAPURL::new,
            wanted);
    boolean clear =
        options.matching("allow-clear-text", "false", "true|false", "true or false").equals("true");
    Transport plain = clear ? Transport.CLEAR_TEXT : Transport.START_TLS;
    String seconds =
        options.matching("timeout-seconds", "5", "[1-9]|1[0-9]|20", "a number from 1 to 20");
    return new DirectorySettings.Server(
        url.getHost(),
        url.getPort(),
        url.getScheme().equals("ldaps") ? Transport.LDAPS : plain,
        options.trust(),
        searcher(),
        Duration.ofSeconds(Integer.parseInt(seconds)));
  }

  private @Nullable SimpleBindRequest searcher() {
    if (options.optional("bind-dn").isEmpty() && options.optional("bind-password-file").isEmpty()) {
      return null;
    }
    // Active Directory takes a name such as wakeline@example.com too.
    String password = options.secret("bind-password-file");
    return new SimpleBindRequest(options.required("bind-dn"), password);
  }

  private Filter userFilter() {
    String wanted = "a filter without the name, such as (objectClass=person)";
    String filter =
        options.matching("user-filter", "(objectClass=*)", "(?!.*(\\{0}|%s)).*", wanted);
    return parsed("user-filter", filter, Filter::create, wanted);
  }

  /** A group that is named twice gives the higher role. */
  private Map<DN, Role> groups() {
    Map<DN, Role> groups = new HashMap<>();
    for (Role role : Role.values()) {
      String option = role.lowerCase() + "-groups";
      for (String group :
          Splitter.on(';')
              .trimResults()
              .omitEmptyStrings()
              .split(options.optional(option).orElse(""))) {
        groups.put(
            parsed(option, group, DN::new, "the groups' DNs, with semicolons between"), role);
      }
    }
    return Map.copyOf(groups);
  }

  private @Nullable Role defaultRole() {
    return switch (options.matching(
        "default-role", "none", "none|viewer|editor", "none, viewer or editor")) {
      case "viewer" -> Role.VIEWER;
      case "editor" -> Role.EDITOR;
      default -> null;
    };
  }

  private <T> T parsed(String option, String value, Parser<T> parser, String wanted) {
    try {
      return parser.parse(value);
    } catch (LDAPException e) {
      throw ServeConfig.mistake(options.where(option), value, wanted);
    }
  }
}
