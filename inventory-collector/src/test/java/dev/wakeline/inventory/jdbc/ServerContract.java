package dev.wakeline.inventory.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.inventory.Shelf;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * What holds for both of the servers whose drivers are bundled. The account reader may only read.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ServerContract {
  @TempDir Path state;
  ServerCertificate certificate;

  abstract String url(String user);

  abstract void execute(String... statements) throws SQLException;

  abstract String sleepForAMinute();

  abstract String administrator();

  Readings reading(String schemas) {
    return new Readings(state, url("reader"), "INCLUDE=" + schemas);
  }

  /** Makes the change, which a quick poll must find in that table and in no other. */
  void expectFound(Readings readings, String table, String change) throws Exception {
    execute(change);
    assertThat(readings.quick().found).as(change).containsOnlyKeys(table);
  }

  @Test
  void aSecondReadingSendsNoTableAndAQuickPollNothing() throws Exception {
    execute(
        "CREATE SCHEMA twice", "CREATE TABLE twice.a (id int)", "CREATE TABLE twice.b (id int)");
    Readings readings = reading("twice");
    assertThat(readings.full().found).containsOnlyKeys("twice.a", "twice.b");
    assertThat(readings.full().found).isEmpty();
    assertThat(readings.listing.getShelves())
        .containsExactly(new Shelf("twice", List.of("a", "b")));
    assertThat(readings.quick().found).isEmpty();
    assertThat(readings.listing).isNull();

    execute("DROP TABLE twice.a", "CREATE TABLE twice.c (id int)");
    assertThat(readings.quick().gone).containsExactly("twice.a");
    assertThat(readings.found).containsOnlyKeys("twice.c");
  }

  @Test
  void theServersOwnSchemasAreLeftOut() throws Exception {
    assertThat(reading("*_schema,mysql,sys,pg_*").full().listing.getShelves()).isEmpty();
  }

  @Test
  void evenAnAdministratorCannotWrite() throws Exception {
    execute("CREATE SCHEMA kept", "CREATE TABLE kept.t (id int)");
    try (Connection connection = new Readings(state, url(administrator())).connect()) {
      for (String write : List.of("INSERT INTO kept.t VALUES (1)", "DROP TABLE kept.t")) {
        assertThatThrownBy(() -> connection.createStatement().execute(write))
            .hasMessageMatching("(?is).*read.only.*");
      }
    }
  }

  @Test
  @Timeout(20)
  void theEndOfThePollEndsACallThatHangs() throws Exception {
    Readings readings = reading("*");
    Statement statement = readings.connect().createStatement();
    FutureTask<Boolean> call = new FutureTask<>(() -> statement.execute(sleepForAMinute()));
    new Thread(call).start();
    assertThatThrownBy(() -> call.get(200, TimeUnit.MILLISECONDS))
        .isInstanceOf(TimeoutException.class);
    readings.end();
    assertThatThrownBy(call::get).hasCauseInstanceOf(SQLException.class);
  }

  @Test
  void aWrongPasswordIsToldAndNotQuoted() throws Exception {
    Path file = Files.writeString(state.resolve("password"), "canary-wrong\n");
    assertThatThrownBy(new Readings(state, url("reader"), "FROM_PASSWORD_FILE=" + file)::full)
        .hasMessageContaining("refuses the log-in")
        .hasMessageNotContaining("canary");
  }

  @Test
  void aMissingPasswordIsNotTakenForAServerThatIsDown() throws Exception {
    Path file = Files.writeString(state.resolve("password"), "");

    assertThatThrownBy(new Readings(state, url("reader"), "FROM_PASSWORD_FILE=" + file)::full)
        .hasMessageContaining("--from-password-file");
  }

  @Test
  void aCaFileDemandsTlsFromTheServerThatItNames() throws Exception {
    String trust = "FROM_CA_FILE=" + certificate.certificate();
    new Readings(state, url("reader"), trust).connect().close();
    assertThatThrownBy(
            new Readings(state, url("reader").replace("127.0.0.1", "localhost"), trust)::connect)
        .hasMessageContaining("fails TLS");
  }
}
