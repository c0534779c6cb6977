package dev.wakeline.inventory.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.TableType;
import dev.wakeline.polling.SourceSettings;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** H2 stands for any database whose driver the user adds. */
class AddedDriverTest {
  @TempDir Path folder;

  private static String driver() throws Exception {
    return "DRIVER="
        + Path.of(
            Class.forName("org.h2.Driver")
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
  }

  @Test
  void namesThatArePatternsGetOnlyTheirOwnColumns() throws Exception {
    String url = "jdbc:h2:" + folder.resolve("shop");
    execute(
        url,
        """
        CREATE TABLE a_b (id INT COMMENT '编号', price DECIMAL(12, 2), name VARCHAR(20), note VARCHAR);
        COMMENT ON TABLE a_b IS 'Items';
        CREATE TABLE axb (other INT);
        CREATE TABLE "a%" (percent INT);
        CREATE TABLE "a\\b" (slash INT);
        CREATE SCHEMA "Eu_1"; CREATE TABLE "Eu_1".t (one INT);
        CREATE SCHEMA "Eux1"; CREATE VIEW "Eux1".t AS SELECT other FROM axb""");
    Readings readings = new Readings(folder, url + "?user=sa", driver()).full();
    assertThat(readings.found).hasSize(6);
    assertThat(readings.columns("PUBLIC.A_B"))
        .containsExactly(
            "ID integer 编号", "PRICE decimal(12,2)", "NAME varchar(20)", "NOTE varchar");
    assertThat(readings.found.get("PUBLIC.A_B").getComment()).contains("Items");
    assertThat(readings.columns("PUBLIC.\"a%\"")).containsExactly("PERCENT integer");
    assertThat(readings.columns("PUBLIC.\"a\\b\"")).containsExactly("SLASH integer");
    assertThat(readings.columns("\"Eu_1\".T")).containsExactly("ONE integer");
    assertThat(readings.found.get("\"Eux1\".T").getType()).isEqualTo(TableType.VIEW);
    assertThat(readings.listing.getSite().getAddress()).contains(url);

    execute(url, "COMMENT ON COLUMN a_b.price IS 'In €'; DROP TABLE \"a%\"");
    assertThat(readings.quick().found).containsOnlyKeys("PUBLIC.A_B");
    assertThat(readings.gone).containsExactly("PUBLIC.\"a%\"");
  }

  @Test
  void aTableThatIsNoLongerListedButCanBeQueriedIsNotGone() throws Exception {
    String url = "jdbc:h2:" + folder.resolve("shop");
    execute(url, "CREATE TABLE \"DUAL\" (id INT); CREATE TABLE b (id INT)");
    Readings readings = new Readings(folder, url + "?user=sa", driver()).full();

    // H2 answers a query on this name whether it lists the table or not.
    execute(url, "DROP TABLE \"DUAL\"");
    assertThat(readings.full().gone).isEmpty();
    assertThat(readings.unread()).containsOnlyKeys("PUBLIC.DUAL");
  }

  @Test
  void aSourceRestsInProportionToItsScan() throws Exception {
    String url = "jdbc:h2:" + folder.resolve("shop");
    execute(url, "CREATE TABLE a (id INT)");

    // The scan makes a request for each pattern, and they are 100 ms apart.
    Readings readings =
        new Readings(folder, url + "?user=sa", driver(), "RATE=10", "INCLUDE=A,B,C");
    assertThat(readings.full().rest).isGreaterThan(Duration.ofSeconds(1));
  }

  private static void execute(String url, String script) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url, "sa", Readings.PASSWORD)) {
      connection.createStatement().execute(script);
    }
  }

  @Test
  @Timeout(20)
  void anInterruptEndsTheWaitForAServerThatSaysNothing() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Readings readings =
          new Readings(folder, "jdbc:h2:tcp://127.0.0.1:" + silent.getLocalPort() + "/x", driver());
      FutureTask<Readings> poll = new FutureTask<>(readings::full);
      Thread thread = new Thread(poll);
      thread.start();
      Socket accepted = silent.accept();
      thread.interrupt();
      assertThatThrownBy(poll::get).hasMessageContaining("does not answer in time");
      accepted.close();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "jdbc:teradata://dw/USER=a,PASSWORD=canary | RATE=1 | must hold no password",
        "jdbc:oracle:thin:scott/canary@db:1521:x | RATE=1 | must hold no password",
        "jdbc:postgresql://db/shop?password=canary | RATE=1 | must hold no password",
        "mysql://db/canary | RATE=1 | must be a JDBC URL",
        "jdbc:mysql:/db/canary | RATE=1 | must be a JDBC URL",
        "jdbc:postgresql://db/?user=a | RATE=1 | must name a database",
        "jdbc:postgresql://db/shop?options=canary | RATE=1 | read-only",
        "jdbc:postgresql://db/shop?sslmode=disable | FROM_CA_FILE=ca.pem | pass over from-ca-file",
        "jdbc:teradata://dw | RATE=1 | driver is missing",
        "jdbc:teradata://dw | DRIVER=no-such.jar | no-such.jar is missing",
        "jdbc:h2:mem:x | DRIVER=src | has no JDBC driver that takes"
      })
  void aMistakeIsRefusedBeforeAnyConnection(String from, String option, String message) {
    SourceSettings settings = new Readings(folder, from, option).settings;
    assertThatThrownBy(() -> DatabaseSource.KIND.factory().apply(settings))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message)
        .hasMessageNotContaining("canary");
  }
}
