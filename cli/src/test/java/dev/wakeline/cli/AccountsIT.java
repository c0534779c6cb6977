package dev.wakeline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class AccountsIT {
  private static final String PASSWORD = "lantern quiet 灯笼\n";

  private static Terminal.Result typing(String input, Terminal terminal, Object... arguments)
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
}
