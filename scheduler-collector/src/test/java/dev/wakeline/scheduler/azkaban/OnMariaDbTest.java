package dev.wakeline.scheduler.azkaban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.testbed.databases.AzkabanDatabase;
import dev.wakeline.testbed.databases.MariaDb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** The source's user may only SELECT. */
@EnabledIf("isInstalled")
class OnMariaDbTest extends AzkabanContract {
  private static final String PASSWORD = "canary p&ss;=1";

  private static MariaDb server;

  @TempDir Path folder;

  static boolean isInstalled() {
    return MariaDb.isInstalledFor("Azkaban's tables");
  }

  @BeforeAll
  static void start(@TempDir Path data) throws Exception {
    System.setProperty("mariadb.logging.disable", "true");
    server =
        MariaDb.start(
            data,
            """
            CREATE DATABASE azkaban;
            CREATE USER azkaban@'127.0.0.1';
            GRANT ALL ON *.* TO azkaban@'127.0.0.1';
            GRANT SELECT ON azkaban.* TO reader@'127.0.0.1' IDENTIFIED BY '%s';
            """
                .formatted(PASSWORD));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void open() throws Exception {
    begin(
        new AzkabanDatabase("jdbc:mariadb:" + address(), "azkaban", ""),
        from(),
        Map.of("WAKELINE_FROM_PASSWORD", PASSWORD));
  }

  @AfterEach
  void close() throws Exception {
    database.update("CREATE OR REPLACE DATABASE azkaban");
    database.close();
  }

  @Test
  void readsThePasswordFileAnewForEachPollAndNeverQuotesIt() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"));
    Path file = folder.resolve("password");
    polls =
        polls(
            Map.of(SourceOption.FROM, from(), SourceOption.FROM_PASSWORD_FILE, file.toString()),
            Map.of());
    assertThatThrownBy(polls::poll).hasMessageContaining("--from-password-file is missing");

    Files.writeString(file, "canary-wrong\n");
    assertThatThrownBy(polls::poll)
        .hasMessageContaining("refuses the log-in")
        .hasMessageNotContaining("canary");

    Files.writeString(file, "\uFEFF" + PASSWORD + "\r\n");
    assertThat(polls.poll().flows).hasSize(1);
  }

  @Test
  void cannotWriteEvenAsAUserWhoMay() throws Exception {
    SourceSettings settings =
        SourceSettings.parse(
            Map.of(SourceOption.FROM, "jdbc:mysql:" + address() + "?user=azkaban"));
    try (Connection connection = DatabaseAddress.of(settings, Map.of()).connect(polls)) {
      assertThatThrownBy(() -> connection.createStatement().execute("DELETE FROM projects"))
          .hasMessageContaining("READ ONLY");
    }
  }

  private static String from() {
    return "jdbc:mysql:" + address() + "?user=reader";
  }

  private static String address() {
    return "//127.0.0.1:" + server.port() + "/azkaban";
  }
}
