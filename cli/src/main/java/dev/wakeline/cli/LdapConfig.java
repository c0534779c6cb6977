package dev.wakeline.cli;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPURL;
import com.unboundid.ldap.sdk.SimpleBindRequest;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ldap.DirectorySettings;
import dev.wakeline.collector.ldap.DirectorySettings.Transport;
import dev.wakeline.emitter.Trust;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** Reads the config file's ldap settings. A relative path starts at the file's folder. */
record LdapConfig(Path file, Map<String, String> values) {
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
    for (String key : values.keySet()) {
      if (!OPTIONS.contains(key.substring(PREFIX.length()))) {
        throw failure(key + " is no setting. LDAP has " + String.join(", ", OPTIONS) + ".");
      }
    }
    DirectorySettings settings =
        new DirectorySettings(
            server(),
            parsed("user-base", required("user-base"), DN::new, A_DN),
            matching("name-attribute", "uid", "[A-Za-z][A-Za-z0-9-]*", "an attribute, such as uid"),
            userFilter(),
            groups(),
            defaultRole());
    if (settings.groups().isEmpty() && settings.defaultRole() == null) {
      throw failure("nobody could sign in. Set ldap.viewer-groups or ldap.default-role.");
    }
    return settings;
  }

  private DirectorySettings.Server server() {
    String wanted = "a URL with no path, such as ldaps://ldap.example.com";
    LDAPURL url =
        parsed("url", matching("url", "", "ldaps?://[^/?@\\s]+/?", wanted), LDAPURL::new, wanted);
    boolean clear =
        matching("allow-clear-text", "false", "true|false", "true or false").equals("true");
    Transport plain = clear ? Transport.CLEAR_TEXT : Transport.START_TLS;
    String seconds = matching("timeout-seconds", "5", "[1-9]|1[0-9]|20", "a number from 1 to 20");
    return new DirectorySettings.Server(
        url.getHost(),
        url.getPort(),
        url.getScheme().equals("ldaps") ? Transport.LDAPS : plain,
        trust(),
        searcher(),
        Duration.ofSeconds(Integer.parseInt(seconds)));
  }

  private SSLContext trust() {
    try {
      return Trust.in(optional("ca-file").map(any -> path("ca-file")));
    } catch (IOException e) {
      throw failure("ldap.ca-file: " + Failure.reason(e) + ".");
    }
  }

  private @Nullable SimpleBindRequest searcher() {
    if (optional("bind-dn").isEmpty() && optional("bind-password-file").isEmpty()) {
      return null;
    }
    Path secret = path("bind-password-file");
    try {
      String password =
          CharMatcher.anyOf("\r\n")
              .trimTrailingFrom(Files.readString(secret).replaceFirst("^\uFEFF", ""));
      if (password.isEmpty()) {
        throw failure("ldap.bind-password-file: " + secret + " is empty.");
      }
      // Active Directory takes a name such as wakeline@example.com too.
      return new SimpleBindRequest(required("bind-dn"), password);
    } catch (IOException e) {
      throw failure(
          "ldap.bind-password-file: cannot read " + secret + ": " + Failure.reason(e) + ".");
    }
  }

  private Filter userFilter() {
    String wanted = "a filter without the name, such as (objectClass=person)";
    String filter = matching("user-filter", "(objectClass=*)", "(?!.*(\\{0}|%s)).*", wanted);
    return parsed("user-filter", filter, Filter::create, wanted);
  }

  /** A group that is named twice gives the higher role. */
  private Map<DN, Role> groups() {
    Map<DN, Role> groups = new HashMap<>();
    for (Role role : Role.values()) {
      String option = role.lowerCase() + "-groups";
      for (String group :
          Splitter.on(';').trimResults().omitEmptyStrings().split(optional(option).orElse(""))) {
        groups.put(
            parsed(option, group, DN::new, "the groups' DNs, with semicolons between"), role);
      }
    }
    return Map.copyOf(groups);
  }

  private @Nullable Role defaultRole() {
    return switch (matching(
        "default-role", "none", "none|viewer|editor", "none, viewer or editor")) {
      case "viewer" -> Role.VIEWER;
      case "editor" -> Role.EDITOR;
      default -> null;
    };
  }

  private Optional<String> optional(String option) {
    return Optional.ofNullable(values.get(PREFIX + option)).filter(value -> !value.isEmpty());
  }

  private String required(String option) {
    return optional(option).orElseThrow(() -> failure(PREFIX + option + " is needed."));
  }

  private Path path(String option) {
    return file.resolveSibling(ServeConfig.folder(required(option), where(option)));
  }

  private String matching(String option, String fallback, String pattern, String wanted) {
    String value = optional(option).orElse(fallback);
    if (!value.matches(pattern)) {
      throw ServeConfig.mistake(where(option), value, wanted);
    }
    return value;
  }

  private <T> T parsed(String option, String value, Parser<T> parser, String wanted) {
    try {
      return parser.parse(value);
    } catch (LDAPException e) {
      throw ServeConfig.mistake(where(option), value, wanted);
    }
  }

  private String where(String option) {
    return file + ": " + PREFIX + option;
  }

  private Failure failure(String why) {
    return new Failure(file + ": " + why);
  }
}
