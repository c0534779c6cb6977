package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.unboundid.ldap.sdk.DN;
import dev.wakeline.collector.auth.AccountSettings;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ldap.DirectorySettings;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccountsConfigTest {
  private static final String LEAST =
      """
      ldap.url = ldap://ldap.example.com
      ldap.user-base = dc=example,dc=com
      ldap.viewer-groups = cn=a,dc=example; cn=b,dc=example
      """;

  @TempDir private Path folder;

  private AccountSettings read(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("wakeline.properties"), text);
    assertThat(ServeConfig.read(file)).isEqualTo(ServeConfig.DEFAULTS);
    return AccountsConfig.parse(file, ServeConfig.load(file));
  }

  @Test
  void theBindPasswordIsReadAsAnEditorSavesItAndTheHigherRoleWins() throws Exception {
    Files.writeString(folder.resolve("secret"), "\uFEFF密码 with spaces \r\n");
    AccountSettings settings =
        read(
            LEAST
                + """
            ldap.admin-groups = CN=B, DC=example
            ldap.bind-dn = cn=wakeline
            ldap.bind-password-file = secret
            proxies = 127.0.0.1
            """);
    DirectorySettings ldap = settings.directory();

    assertThat(ldap.server().searcher().getPassword().stringValue()).isEqualTo("密码 with spaces ");
    assertThat(ldap.groups())
        .isEqualTo(
            Map.of(new DN("cn=a,dc=example"), Role.VIEWER, new DN("cn=b,dc=example"), Role.ADMIN));
    assertThat(ldap.defaultRole()).isNull();
    assertThat(settings.proxies()).containsExactly(InetAddress.getByName("127.0.0.1"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', START_TLS, 389",
    "ldap.url=ldaps://ldap.example.com, LDAPS, 636",
    "ldap.allow-clear-text=true, CLEAR_TEXT, 389"
  })
  void passwordsGoInTheClearOnlyIfThatIsAskedFor(
      String line, DirectorySettings.Transport transport, int port) throws IOException {
    DirectorySettings.Server server = read(LEAST + line).directory().server();

    assertThat(server.transport()).isEqualTo(transport);
    assertThat(server.port()).isEqualTo(port);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ldap.bind-password=hush | ldap.bind-password is no setting",
        "ldap.bind-dn=cn=wakeline | ldap.bind-password-file is needed",
        "ldap.url=ldap.example.com | a URL with no path",
        "ldap.user-base=people | a DN",
        "ldap.user-filter=(uid={0}) | a filter without the name",
        "ldap.admin-groups=admins | the groups' DNs",
        "ldap.default-role=admin | none, viewer or editor",
        "ldap.viewer-groups= | nobody could sign in",
        "proxies=gateway | IP addresses"
      })
  void aMistakeIsNamed(String line, String advice) {
    assertThatThrownBy(() -> read(LEAST + line))
        .isInstanceOf(Failure.class)
        .hasMessageContaining(advice)
        .hasMessageNotContaining("hush");
  }
}
