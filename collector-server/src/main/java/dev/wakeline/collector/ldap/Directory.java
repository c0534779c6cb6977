package dev.wakeline.collector.ldap;

import com.google.common.base.Throwables;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.LDAPSearchException;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SearchRequest;
import com.unboundid.ldap.sdk.SearchScope;
import com.unboundid.ldap.sdk.extensions.StartTLSExtendedRequest;
import com.unboundid.util.ssl.HostNameSSLSocketVerifier;
import dev.wakeline.collector.http.Role;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Asks an LDAP server about people. Questions are rare, so each has a connection of its own. */
public final class Directory {
  private static final Logger LOG = LoggerFactory.getLogger(Directory.class);
  private static final String MEMBER_OF = "memberOf";

  /** What outlasts a move, and is not handed on with a name. Servers call it differently. */
  private static final List<String> LASTING_IDS = List.of("entryUUID", "objectGUID", "nsUniqueId");

  /** How servers refuse a wrong password, and a locked or expired account. */
  private static final Set<ResultCode> REFUSALS =
      Set.of(
          ResultCode.INVALID_CREDENTIALS,
          ResultCode.INAPPROPRIATE_AUTHENTICATION,
          ResultCode.CONSTRAINT_VIOLATION,
          ResultCode.UNWILLING_TO_PERFORM);

  /**
   * A person in the directory.
   *
   * @param role null if no group gives one, and there is no default
   */
  public record Member(String id, String name, @Nullable Role role) {}

  /** The directory gave no usable answer. The log says why. */
  public static final class Outage extends Exception {
    private Outage(LDAPException cause) {
      super(cause);
    }
  }

  private final DirectorySettings settings;

  public Directory(DirectorySettings settings) {
    this.settings = settings;
  }

  public Optional<Member> find(String name) throws Outage {
    try (LDAPConnection connection = newConnection()) {
      return search(connection, name).map(Found::member);
    } catch (LDAPException failure) {
      throw outage(failure);
    }
  }

  /** Empty alike for an unknown name and a wrong password. */
  public Optional<Member> authenticate(String name, String password) throws Outage {
    // To LDAP a bind without a password is an anonymous one, and it succeeds.
    if (password.isEmpty()) {
      return Optional.empty();
    }
    try (LDAPConnection connection = newConnection()) {
      Optional<Found> found = search(connection, name);
      return found.isPresent() && binds(connection, found.get().dn(), password)
          ? found.map(Found::member)
          : Optional.empty();
    } catch (LDAPException failure) {
      throw outage(failure);
    }
  }

  private record Found(String dn, Member member) {}

  private LDAPConnection newConnection() {
    DirectorySettings.Server server = settings.server();
    LDAPConnectionOptions options = new LDAPConnectionOptions();
    options.setConnectTimeoutMillis((int) server.timeout().toMillis());
    options.setResponseTimeoutMillis(server.timeout().toMillis());
    options.setExtendedOperationResponseTimeoutMillis(
        StartTLSExtendedRequest.STARTTLS_REQUEST_OID, server.timeout().toMillis());
    options.setSSLSocketVerifier(new HostNameSSLSocketVerifier(/* allowWildcards= */ true));
    options.setUseSynchronousMode(true);
    return server.transport() == DirectorySettings.Transport.LDAPS
        ? new LDAPConnection(
            new ImpatientSockets(server.trust().getSocketFactory(), server.timeout()), options)
        : new LDAPConnection(options);
  }

  private void open(LDAPConnection connection) throws LDAPException {
    DirectorySettings.Server server = settings.server();
    connection.connect(server.host(), server.port());
    if (server.transport() == DirectorySettings.Transport.START_TLS) {
      var answer = connection.processExtendedOperation(new StartTLSExtendedRequest(server.trust()));
      if (!answer.getResultCode().equals(ResultCode.SUCCESS)) {
        throw new LDAPException(answer);
      }
    }
    if (server.searcher() != null) {
      connection.bind(server.searcher().duplicate());
    }
  }

  private Optional<Found> search(LDAPConnection connection, String name) throws LDAPException {
    open(connection);
    Entry entry = onlyEntry(connection, name).orElse(null);
    if (entry == null) {
      return Optional.empty();
    }
    // An entry with several names is one account, or disabling one would leave the others.
    String known = valuesOf(entry, settings.nameAttribute()).sorted().findFirst().orElse(name);
    // That name opens an account and groups, so it must be nobody else's.
    if (!known.equals(name) && onlyEntry(connection, known).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Found(entry.getDN(), new Member(idOf(entry), known, roleOf(connection, entry, known))));
  }

  private Optional<Entry> onlyEntry(LDAPConnection connection, String name) throws LDAPException {
    SearchRequest request =
        new SearchRequest(
            settings.userBase().toString(),
            SearchScope.SUB,
            Filter.createANDFilter(
                settings.userFilter(), Filter.createEqualityFilter(settings.nameAttribute(), name)),
            Stream.concat(Stream.of(settings.nameAttribute(), MEMBER_OF), LASTING_IDS.stream())
                .toArray(String[]::new));
    List<? extends Entry> entries = connection.search(request).getSearchEntries();
    if (entries.size() > 1) {
      LOG.warn("{} LDAP entries bear the name {}, so none may sign in.", entries.size(), name);
    }
    return entries.size() == 1 ? Optional.of(entries.get(0)) : Optional.empty();
  }

  private static boolean binds(LDAPConnection connection, String dn, String password)
      throws LDAPException {
    try {
      connection.bind(dn, password);
      return true;
    } catch (LDAPException failure) {
      if (REFUSALS.contains(failure.getResultCode())) {
        return false;
      }
      throw failure;
    }
  }

  private @Nullable Role roleOf(LDAPConnection connection, Entry person, String name)
      throws LDAPException {
    List<Map.Entry<DN, Role>> highestFirst =
        settings.groups().entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .toList();
    for (Map.Entry<DN, Role> group : highestFirst) {
      if (claims(person, group.getKey()) || lists(connection, group.getKey(), person, name)) {
        return group.getValue();
      }
    }
    return settings.defaultRole();
  }

  private static boolean claims(Entry person, DN group) throws LDAPException {
    for (String claimed : valuesOf(person, MEMBER_OF).toList()) {
      if (group.equals(new DN(claimed))) {
        return true;
      }
    }
    return false;
  }

  private static boolean lists(LDAPConnection connection, DN group, Entry person, String name)
      throws LDAPException {
    Filter holdsThePerson =
        Filter.createORFilter(
            Filter.createEqualityFilter("member", person.getDN()),
            Filter.createEqualityFilter("uniqueMember", person.getDN()),
            Filter.createEqualityFilter("memberUid", name));
    try {
      return connection
              .search(
                  group.toString(), SearchScope.BASE, holdsThePerson, SearchRequest.NO_ATTRIBUTES)
              .getEntryCount()
          > 0;
    } catch (LDAPSearchException failure) {
      if (!failure.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)) {
        throw failure;
      }
      LOG.warn("The LDAP group {} does not exist, or cannot be read.", group);
      return false;
    }
  }

  private static String idOf(Entry entry) throws LDAPException {
    for (String attribute : LASTING_IDS) {
      if (entry.hasAttribute(attribute)) {
        return HexFormat.of().formatHex(entry.getAttributeValueBytes(attribute));
      }
    }
    return entry.getParsedDN().toNormalizedString();
  }

  private static Stream<String> valuesOf(Entry entry, String attribute) {
    return Stream.ofNullable(entry.getAttributeValues(attribute)).flatMap(Arrays::stream);
  }

  private Outage outage(LDAPException failure) {
    LOG.warn(
        "LDAP at {}:{} failed with {}: {}",
        settings.server().host(),
        settings.server().port(),
        failure.getResultCode(),
        Throwables.getRootCause(failure).getMessage());
    return new Outage(failure);
  }
}
