package dev.wakeline.collector.ldap;

import static dev.wakeline.collector.auth.Client.PASSWORD;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.listener.interceptor.InMemoryInterceptedSimpleBindRequest;
import com.unboundid.ldap.listener.interceptor.InMemoryOperationInterceptor;
import com.unboundid.ldap.sdk.DN;
import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.Filter;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.OperationType;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.SimpleBindRequest;
import dev.wakeline.collector.SelfSigned;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ldap.DirectorySettings.Transport;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.SSLContext;

/** A real LDAP server on loopback, with LDAPS and StartTLS, that answers no anonymous search. */
public final class TestDirectory implements AutoCloseable {
  public static final String ADMINS = "cn=admins,dc=example,dc=com";
  public static final String EDITORS = "cn=editors,dc=example,dc=com";
  public static final String VIEWERS = "cn=viewers,dc=example,dc=com";

  private static final String BASE = "dc=example,dc=com";
  private static final String SEARCHER = "cn=wakeline";

  public final InMemoryDirectoryServer server;

  /** Every password that has reached it. */
  public final List<String> passwords = new CopyOnWriteArrayList<>();

  private final SSLContext tls;
  private volatile boolean down;

  public TestDirectory(Path folder) throws Exception {
    tls = SelfSigned.in(folder);
    InetAddress loopback = InetAddress.getByName("127.0.0.1");
    InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig(BASE);
    config.setSchema(null);
    config.addAdditionalBindCredentials(SEARCHER, "searcher's secret");
    config.setAuthenticationRequiredOperationTypes(OperationType.SEARCH);
    config.setListenerConfigs(
        InMemoryListenerConfig.createLDAPConfig("START_TLS", loopback, 0, tls.getSocketFactory()),
        InMemoryListenerConfig.createLDAPConfig("CLEAR_TEXT", loopback, 0, null),
        InMemoryListenerConfig.createLDAPSConfig(
            "LDAPS", loopback, 0, tls.getServerSocketFactory(), null));
    config.addInMemoryOperationInterceptor(
        new InMemoryOperationInterceptor() {
          @Override
          public void processSimpleBindRequest(InMemoryInterceptedSimpleBindRequest bind)
              throws LDAPException {
            if (down) {
              throw new LDAPException(ResultCode.UNAVAILABLE);
            }
            passwords.add(bind.getRequest().getPassword().stringValue());
          }
        });
    server = new InMemoryDirectoryServer(config);
    for (String dn : List.of(BASE, ADMINS, EDITORS, VIEWERS)) {
      server.add("dn: " + dn, "objectClass: top");
    }
    server.startListening();
  }

  public void setDown(boolean down) {
    this.down = down;
  }

  /** Returns the DN. The person has the tests' usual password. */
  public String add(String name) throws LDAPException {
    Entry entry = new Entry("uid=" + name + "," + BASE);
    entry.addAttribute("objectClass", "person");
    entry.addAttribute("uid", name);
    entry.addAttribute("userPassword", PASSWORD);
    server.add(entry);
    return entry.getDN();
  }

  public String add(String name, String group) throws LDAPException {
    String dn = add(name);
    give(group, "member", dn);
    return dn;
  }

  public void give(String dn, String attribute, String value) throws LDAPException {
    server.modify(dn, new Modification(ModificationType.ADD, attribute, value));
  }

  public void leave(String group, String dn) throws LDAPException {
    server.modify(group, new Modification(ModificationType.DELETE, "member", dn));
  }

  public DirectorySettings.Server reachedBy(Transport transport) {
    return new DirectorySettings.Server(
        "127.0.0.1",
        server.getListenPort(transport.name()),
        transport,
        tls,
        new SimpleBindRequest(SEARCHER, "searcher's secret"),
        Duration.ofSeconds(20));
  }

  public static DirectorySettings settings(DirectorySettings.Server server, Role defaultRole)
      throws LDAPException {
    return new DirectorySettings(
        server,
        new DN(BASE),
        "uid",
        Filter.createEqualityFilter("objectClass", "person"),
        Map.of(
            new DN(ADMINS), Role.ADMIN, new DN(EDITORS), Role.EDITOR, new DN(VIEWERS), Role.VIEWER),
        defaultRole);
  }

  @Override
  public void close() {
    server.shutDown(true);
  }
}
