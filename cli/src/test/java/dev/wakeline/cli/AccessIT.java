package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class AccessIT {
  private static final String PASSWORD = "lantern quiet fig\n";

  @Test
  void aRequestIsMadeAndApprovedAndAnAdminSeesWhoReadTheTable(
      @TempDir Path server, @TempDir Path home) throws Exception {
    Terminal admin = new Terminal(server);
    Terminal analyst = new Terminal(home);
    try (Served served = Served.in(admin)) {
      admin.environment.put("WAKELINE_URL", served.url().toString());
      analyst.environment.put("WAKELINE_URL", served.url().toString());
      analyst.environment.put("HOME", home.toString());
      served.ingest(Events.envelope("hs2", 1, Events.copy("query-1", 1, "hr.salary", "dw.b", 1L)));
      AccountsIT.typing(PASSWORD, admin, "users", "add", "analyst").succeeded();
      AccountsIT.typing(PASSWORD, analyst, "login", "--user", "analyst").succeeded();
      LocalDate until = LocalDate.now(ZoneOffset.UTC).plusDays(7);

      assertThat(
              analyst
                  .run("requests", "ask", "hr.salary", "--reason", "Review", "--until", until)
                  .succeeded())
          .contains("waiting for approval", until + ", to its end in UTC");
      assertThat(analyst.run("requests", "approve", "1").refusal()).contains("their own request");
      assertThat(admin.run("requests", "approve", "1").succeeded())
          .contains("approved, not applied (by the admin token)", "not connected to Ranger");
      assertThat(analyst.run("requests", "holders", "hr.salary").refusal()).contains("not known");
      assertThat(
              admin
                  .run("access", "hr.salary", "--from", "2026-03-01", "--to", "2026-03-31")
                  .succeeded())
          .contains("Accesses may be missing")
          .containsPattern("etl +unknown +hive +read +succeeded +amount");
    }
  }
}
