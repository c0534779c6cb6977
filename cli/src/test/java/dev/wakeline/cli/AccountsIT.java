package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.sdk.OperationType;
import java.io.OutputStream;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class AccountsIT {
  private static final String PASSWORD = "lantern quiet 灯笼\n";

  static Terminal.Result typing(String input, Terminal terminal, Object... arguments)
      throws Exception {
    Terminal.Running running = terminal.start(arguments);
    try (OutputStream keyboard = running.process().getOutputStream()) {
      keyboard.write(input.getBytes(UTF_8));
    }
    return running.finish();
  }

  @Test
  void anAnalystOnAnotherMachineLogsInWorksAndLogsOut(@TempDir Path server, @TempDir Path home)
      throws Exception {
    Terminal admin = new Terminal(server);
    Terminal analyst = new Terminal(home);
    try (Served served = Served.in(admin)) {
      admin.environment.put("WAKELINE_URL", served.url().toString());
      analyst.environment.put("WAKELINE_URL", served.url().toString());
      analyst.environment.put("HOME", home.toString());
      assertThat(typing(PASSWORD, admin, "users", "add", "analyst").succeeded()).contains("viewer");

      typing(PASSWORD, analyst, "login", "--user", "analyst").succeeded();

      Path stored = new Logins(home.resolve(".config/wakeline")).fileFor(served.url());
      assertThat(Files.getPosixFilePermissions(stored))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
      assertThat(analyst.run("whoami").succeeded()).contains("analyst", "viewer");
      assertThat(analyst.run("users").refusal()).contains("Only admins");
      assertThat(analyst.run("whoami", "--url", Served.nowhere()).refusal())
          .contains("Run wakeline login");

      analyst.run("logout").succeeded();

      assertThat(stored).doesNotExist();
      assertThat(admin.run("audit", "--person", "analyst").succeeded())
          .contains("made the token login", "revoked the token login");
    }
  }

  @Test
  void theConfigFileLetsAPersonOfTheDirectoryLogInWithTheRoleOfAGroup(@TempDir Path folder)
      throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.environment.put("HOME", folder.toString());
    try (InMemoryDirectoryServer ldap = directoryWithAnEditor()) {
      Files.writeString(folder.resolve("ldap.password"), "searcher's secret\r\n");
      Files.writeString(
          folder.resolve("serve.properties"),
          """
          ldap.url = ldap://127.0.0.1:%s
          ldap.allow-clear-text = true
          ldap.bind-dn = cn=wakeline
          ldap.bind-password-file = ldap.password
          ldap.user-base = dc=example
          ldap.editor-groups = cn=数仓,dc=example
          """
              .formatted(ldap.getListenPort()));
      try (Served served = Served.in(terminal, "--config", "serve.properties")) {
        terminal.environment.put("WAKELINE_URL", served.url().toString());

        assertThat(typing("a guess\n", terminal, "login", "--user", "steward").refusal())
            .contains("The name or the password is wrong.");
        typing(PASSWORD, terminal, "login", "--user", "steward").succeeded();

        assertThat(terminal.run("whoami").succeeded()).contains("steward", "editor");
      }
    }
  }

  private static InMemoryDirectoryServer directoryWithAnEditor() throws Exception {
    InMemoryDirectoryServerConfig config = new InMemoryDirectoryServerConfig("dc=example");
    config.setSchema(null);
    config.addAdditionalBindCredentials("cn=wakeline", "searcher's secret");
    config.setAuthenticationRequiredOperationTypes(OperationType.SEARCH);
    config.setListenerConfigs(
        InMemoryListenerConfig.createLDAPConfig(
            "ldap", InetAddress.getByName("127.0.0.1"), 0, null));
    InMemoryDirectoryServer ldap = new InMemoryDirectoryServer(config);
    ldap.add("dn: dc=example", "objectClass: top");
    ldap.add("dn: cn=数仓,dc=example", "objectClass: top", "memberUid: steward");
    ldap.add(
        "dn: uid=steward,dc=example",
        "objectClass: person",
        "uid: steward",
        "userPassword: " + PASSWORD.strip());
    ldap.startListening();
    return ldap;
  }
}
