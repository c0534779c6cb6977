package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.emitter.SpoolState;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlushIT {
  private static Terminal terminal;
  private static Served served;

  @TempDir Path spool;

  @BeforeAll
  static void serve(@TempDir Path folder) throws Exception {
    terminal = new Terminal(folder);
    served = Served.in(terminal);
  }

  @AfterAll
  static void stop() {
    served.close();
  }

  @Test
  void succeedsOnlyOnceEverythingIsSent() throws Exception {
    Events.spool(spool, Served.nowhere(), "default", "waited");

    Terminal.Result outage = terminal.run("flush", "--spool", spool);
    assertThat(outage.exit()).isEqualTo(1);
    assertThat(outage.err()).contains("no collector answers", "3 events still in the spool");

    assertThat(terminal.run("flush", "--spool", spool, "--url", served.url()).succeeded())
        .startsWith("Sent 3 events");
    assertThat(served.api("run?id=waited").path("status").asText()).isEqualTo("succeeded");
    assertThat(SpoolState.read(spool)).allMatch(folder -> folder.files() == 0);
  }

  @Test
  void sendsWhatWasSetAsideUnderTheClusterThatItIsGiven() throws Exception {
    Events.spool(spool, served.url().toString(), "no such name", "homeless");

    Terminal.Result plain = terminal.run("flush", "--spool", spool, "--url", served.url());
    assertThat(plain.exit()).isEqualTo(1);
    assertThat(plain.err()).contains("--retry-set-aside");

    terminal
        .run(
            "flush",
            "--spool",
            spool,
            "--url",
            served.url(),
            "--retry-set-aside",
            "--cluster",
            "east")
        .succeeded();
    assertThat(served.api("run?id=homeless").path("cluster").asText()).isEqualTo("east");
  }

  @Test
  void aGivenTokenGoesToTheOneCollectorOfTheUsersOwnSpool() throws Exception {
    Events.spool(spool, served.url().toString(), "default", "tokenless");

    terminal
        .run("flush", "--spool", spool, "--token-file", served.data().resolve("ingest.token"))
        .succeeded();

    assertThat(served.api("run?id=tokenless").path("status").asText()).isEqualTo("succeeded");
  }

  @Test
  void aMistypedSpoolIsNoSuccess() throws Exception {
    assertThat(terminal.run("flush", "--spool", spool.resolve("typo")).refusal())
        .contains("typo does not exist");
  }
}
