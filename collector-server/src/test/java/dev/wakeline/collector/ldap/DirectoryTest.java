package dev.wakeline.collector.ldap;

import static dev.wakeline.collector.auth.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.LDAPException;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ldap.DirectorySettings.Transport;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DirectoryTest {
  @AutoClose private static TestDirectory ldap;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    ldap = new TestDirectory(folder);
    ldap.add("analyst", TestDirectory.VIEWERS);
  }

  @BeforeEach
  void forgetPasswords() {
    ldap.passwords.clear();
  }

  private static Directory at(DirectorySettings.Server server) throws LDAPException {
    return new Directory(TestDirectory.settings(server, null));
  }

  private static Directory plain() throws LDAPException {
    return at(ldap.reachedBy(Transport.CLEAR_TEXT));
  }

  private static Directory at(
      String host, int port, Transport transport, SSLContext trust, Duration timeout)
      throws LDAPException {
    return at(
        new DirectorySettings.Server(
            host, port, transport, trust, ldap.reachedBy(transport).searcher(), timeout));
  }

  private static void assertOutageWithNoPasswordSent(Directory directory) {
    assertThatThrownBy(() -> directory.authenticate("analyst", PASSWORD))
        .isInstanceOf(Directory.Outage.class);
    assertThat(ldap.passwords).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Transport.class)
  void theRightPasswordAloneBinds(Transport transport) throws Exception {
    Directory directory = at(ldap.reachedBy(transport));

    assertThat(directory.authenticate("ANALYST", PASSWORD).map(Directory.Member::name))
        .contains("analyst");
    assertThat(directory.authenticate("analyst", "another")).isEmpty();
  }

  @Test
  void anEmptyPasswordIsNeverSent() throws Exception {
    assertThat(plain().authenticate("analyst", "")).isEmpty();
    assertThat(ldap.passwords).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"*", "anal*", "analyst)(uid=*", "\\61nalyst", "nobody"})
  void aNameIsNeverReadAsAFilter(String name) throws Exception {
    assertThat(plain().authenticate(name, PASSWORD)).isEmpty();
    assertThat(ldap.passwords).doesNotContain(PASSWORD);
  }

  @ParameterizedTest
  @EnumSource(names = {"LDAPS", "START_TLS"})
  void aCertificateForAnotherHostOrFromAStrangerGetsNoPassword(Transport transport)
      throws Exception {
    DirectorySettings.Server sound = ldap.reachedBy(transport);

    assertOutageWithNoPasswordSent(
        at("localhost", sound.port(), transport, sound.trust(), sound.timeout()));
    assertOutageWithNoPasswordSent(
        at(sound.host(), sound.port(), transport, SSLContext.getDefault(), sound.timeout()));
  }

  @Test
  void aServerThatDeclinesStartTlsGetsNoPassword() throws Exception {
    DirectorySettings.Server plain = ldap.reachedBy(Transport.CLEAR_TEXT);

    assertOutageWithNoPasswordSent(
        at(plain.host(), plain.port(), Transport.START_TLS, plain.trust(), plain.timeout()));
  }

  @ParameterizedTest
  @EnumSource(Transport.class)
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aServerThatSaysNothingIsAnOutage(Transport transport) throws Exception {
    try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      assertOutageWithNoPasswordSent(
          at(
              "127.0.0.1",
              mute.getLocalPort(),
              transport,
              SSLContext.getDefault(),
              Duration.ofMillis(200)));
    }
  }

  @Test
  void eachWayOfBelongingToAGroupCountsAndTheHighestRoleWins() throws Exception {
    ldap.give(
        ldap.add("claims", TestDirectory.VIEWERS), "memberOf", "CN=Admins, DC=example, DC=com");
    ldap.give(TestDirectory.EDITORS, "uniqueMember", ldap.add("unique"));
    ldap.add("posix");
    ldap.give(TestDirectory.EDITORS, "memberUid", "posix");

    assertThat(plain().find("claims").orElseThrow().role()).isEqualTo(Role.ADMIN);
    assertThat(plain().find("unique").orElseThrow().role()).isEqualTo(Role.EDITOR);
    assertThat(plain().find("posix").orElseThrow().role()).isEqualTo(Role.EDITOR);
    assertThat(plain().find("analyst").orElseThrow().role()).isEqualTo(Role.VIEWER);
  }

  @Test
  void oneInNoGroupHasOnlyTheDefaultRole() throws Exception {
    ldap.add("outsider");
    Directory open =
        new Directory(TestDirectory.settings(ldap.reachedBy(Transport.CLEAR_TEXT), Role.VIEWER));

    assertThat(plain().find("outsider").orElseThrow().role()).isNull();
    assertThat(open.find("outsider").orElseThrow().role()).isEqualTo(Role.VIEWER);
  }

  @Test
  void aNameOfTwoEntriesIsNobodysAndAnEntryOfTwoNamesIsOnePerson() throws Exception {
    ldap.add("twin");
    ldap.give(ldap.add("other"), "uid", "twin");
    ldap.give(ldap.add("etl"), "uid", "etl-alias");

    assertThat(plain().authenticate("twin", PASSWORD)).isEmpty();
    assertThat(plain().find("etl-alias")).isPresent().isEqualTo(plain().find("etl"));
  }

  @Test
  void aSecondNameThatIsAnothersTooOpensNeitherThatAccountNorItsGroups() throws Exception {
    ldap.add("dba");
    ldap.give(TestDirectory.ADMINS, "memberUid", "dba");
    ldap.give(ldap.add("intern", TestDirectory.VIEWERS), "uid", "dba");

    assertThat(plain().authenticate("intern", PASSWORD)).isEmpty();
  }
}
