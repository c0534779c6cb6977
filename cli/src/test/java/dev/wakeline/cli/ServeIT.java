package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeIT {
  private Terminal terminal;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    terminal = new Terminal(folder);
  }

  @Test
  void announcesItselfWithoutATokenAndStopsCleanly() throws Exception {
    terminal.environment.put("WAKELINE_ADMIN_TOKEN", "given-in-the-environment");
    Files.writeString(terminal.folder.resolve("serve.properties"), "port = 1\nhost = localhost\n");
    try (Served served = Served.in(terminal, "--config", "serve.properties")) {
      assertThat(served.url().getHost()).isEqualTo("localhost");
      assertThat(served.url().getPort()).isNotEqualTo(1);
      assertThat(served.get("/api/v1/runs", "given-in-the-environment").statusCode())
          .isEqualTo(200);
      assertThat(
              terminal.run("serve", "--port", served.url().getPort(), "--data", "other").refusal())
          .contains("Cannot listen", "port " + served.url().getPort());

      served.running().process().destroy();
      Terminal.Result result = served.running().finish();

      assertThat(result.err()).isEmpty();
      assertThat(result.out())
          .contains(served.data().resolve("ingest.token").toString(), "from WAKELINE_ADMIN_TOKEN")
          .doesNotContain(served.token("ingest"), served.token("job"), "given-in-the-environment")
          .endsWith("Wakeline has stopped.\n");
      assertThat(served.data().resolve("catalog.db-wal")).doesNotExist();
    }
  }

  @Test
  void refusesAFolderThatItCannotMake() throws Exception {
    Files.createFile(terminal.folder.resolve("file"));

    assertThat(terminal.run("serve", "--port", 0, "--data", "file/data").refusal())
        .contains("Cannot use the data folder", "file/data");
  }

  @Test
  void refusesADamagedCatalog() throws Exception {
    Path data = Files.createDirectory(terminal.folder.resolve("wakeline-data"));
    Files.writeString(data.resolve("catalog.db"), "no database ".repeat(500));

    assertThat(terminal.run("serve", "--port", 0).refusal()).contains(data + " is damaged");
  }

  @Test
  void rebuildsItsOwnCatalogAndRefusesANewerOne() throws Exception {
    assertThat(terminal.run("rebuild").refusal()).contains("holds no catalog");
    assertThat(terminal.folder.resolve("wakeline-data")).doesNotExist();
    try (Served served = Served.in(terminal)) {
      served.ingest(Events.envelope("s", 1, Events.copy("q1", 0, "ods.a", "dwd.b", 7L)));
      JsonNode before = served.api("runs");

      Terminal.Result rebuild = terminal.run("rebuild");

      assertThat(rebuild.succeeded()).isEqualTo("Rebuilt the catalog from 1 event.\n");
      assertThat(served.api("runs")).isEqualTo(before).hasSize(2);
    }
    try (Connection catalog =
            DriverManager.getConnection(
                "jdbc:sqlite:" + terminal.folder.resolve("wakeline-data/catalog.db"));
        Statement statement = catalog.createStatement()) {
      statement.execute(
          "INSERT INTO flyway_schema_history VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, '', '2030-01-01 00:00:00', 1, 1)");
    }
    assertThat(terminal.run("serve", "--port", 0).refusal()).contains("newer");
  }
}
