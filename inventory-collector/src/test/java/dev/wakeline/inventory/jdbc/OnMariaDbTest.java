package dev.wakeline.inventory.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.inventory.Shelf;
import dev.wakeline.testbed.databases.MariaDb;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("isInstalled")
class OnMariaDbTest extends ServerContract {
  private MariaDb server;
  private Connection admin;

  static boolean isInstalled() {
    return MariaDb.isInstalledFor("the inventory");
  }

  @BeforeAll
  void start(@TempDir Path data) throws Exception {
    System.setProperty("mariadb.logging.disable", "true");
    certificate = ServerCertificate.in(data);
    server =
        MariaDb.start(
            data,
            """
            GRANT ALL ON *.* TO admin@'127.0.0.1' IDENTIFIED BY '%1$s' WITH GRANT OPTION;
            GRANT SELECT, SHOW VIEW ON *.* TO reader@'127.0.0.1' IDENTIFIED BY '%1$s';
            CREATE USER narrow@'127.0.0.1' IDENTIFIED BY '%1$s';
            """
                .formatted(Readings.PASSWORD),
            "--ssl-cert=" + certificate.certificate(),
            "--ssl-key=" + certificate.key());
    admin =
        DriverManager.getConnection(
            "jdbc:mariadb://127.0.0.1:" + server.port(), "admin", Readings.PASSWORD);
  }

  @AfterAll
  void stop() throws SQLException {
    admin.close();
    server.close();
  }

  @Override
  String url(String user) {
    return "jdbc:mysql://127.0.0.1:" + server.port() + "/?user=" + user;
  }

  @Override
  void execute(String... statements) throws SQLException {
    try (Statement statement = admin.createStatement()) {
      for (String one : statements) {
        statement.execute(one);
      }
    }
  }

  @Override
  String sleepForAMinute() {
    return "SELECT SLEEP(60)";
  }

  @Override
  String administrator() {
    return "admin";
  }

  @Test
  void namesKeepTheirCaseAndABrokenViewStopsNothingElse() throws Exception {
    execute(
        "CREATE DATABASE `商店`",
        "CREATE DATABASE Odd",
        "CREATE DATABASE odd",
        "USE `商店`",
        "CREATE TABLE Item (id int unsigned COMMENT '编号', state enum('a','b'), price decimal(12,2)) COMMENT '商品'",
        "CREATE TABLE item (name varchar(20))",
        "CREATE TABLE `a.b``c\"?%s` (x text)",
        "CREATE SEQUENCE numbers",
        "CREATE TABLE Odd.t (upper_case int)",
        "CREATE TABLE odd.t (lower_case int)",
        "CREATE VIEW plain AS SELECT name FROM item WHERE name <> 'it''s'",
        "CREATE VIEW secret AS SELECT aes_decrypt(name, 'canary'), decode(name, 'canary') FROM item",
        "CREATE TABLE old (x int)",
        "CREATE VIEW broken AS SELECT x FROM old",
        "DROP TABLE old");
    Readings readings = reading("商店,Odd,odd").full();
    assertThat(readings.found)
        .containsOnlyKeys(
            "商店.Item", "商店.item", "商店.\"a.b`c\"\"?%s\"", "商店.plain", "商店.secret", "Odd.t", "odd.t");
    assertThat(readings.columns("商店.Item"))
        .containsExactly("id int(10) unsigned 编号", "state enum('a','b')", "price decimal(12,2)");
    assertThat(readings.columns("商店.item")).containsExactly("name varchar(20)");
    assertThat(readings.columns("Odd.t")).containsExactly("upper_case int(11)");
    assertThat(readings.found.get("商店.Item").getComment()).contains("商品");
    assertThat(readings.found.get("商店.plain").getComment()).isEmpty();
    assertThat(readings.found.get("商店.plain").getViewText().orElseThrow())
        .contains("from `商店`.`item`", "'it\\'s'");
    assertThat(readings.unread()).containsOnlyKeys("商店.broken");
    expectFound(readings, "商店.item", "ALTER TABLE item ADD more int");
  }

  @Test
  void aQuickPollFindsEveryKindOfChangeInTheDatabaseThatTheUrlNames() throws Exception {
    execute(
        "CREATE DATABASE quick",
        "USE quick",
        "CREATE TABLE t (a int, b varchar(5))",
        "CREATE VIEW v AS SELECT 1 AS one");
    Readings readings = new Readings(state, url("reader").replace("/?", "/quick?")).full();
    assertThat(readings.found).containsOnlyKeys("quick.t", "quick.v");
    for (String change :
        List.of(
            "COMMENT 'x'",
            "COMMENT 'X'",
            "MODIFY a int COMMENT 'y'",
            "MODIFY b varchar(6)",
            "CHANGE a A int COMMENT 'y'",
            "ADD c int",
            "MODIFY c int FIRST",
            "DROP b")) {
      expectFound(readings, "quick.t", "ALTER TABLE t " + change + ", ALGORITHM=INSTANT");
    }
    expectFound(readings, "quick.v", "ALTER VIEW v AS SELECT 2 AS one");
  }

  @Test
  void anIncludeOutranksTheDatabaseThatTheUrlNames() throws Exception {
    execute("CREATE DATABASE door", "CREATE DATABASE beyond", "CREATE TABLE beyond.t (a int)");
    assertThat(new Readings(state, url("reader").replace("/?", "/door?"), "INCLUDE=*").full().found)
        .containsKey("beyond.t");
  }

  @Test
  void aLargeDatabaseThatANarrowAccountSeesDroppedIsListedAsEmpty() throws Exception {
    execute(
        "CREATE DATABASE large",
        "GRANT SELECT ON large.* TO single@'127.0.0.1' IDENTIFIED BY '" + Readings.PASSWORD + "'");
    for (int number = 0; number < 21; number++) {
      execute("CREATE TABLE large.t" + number + " (a int) ENGINE=MEMORY");
    }
    Readings readings = new Readings(state, url("single")).full();

    execute("DROP DATABASE large");
    assertThat(readings.quick().gone).isEmpty();
    assertThat(readings.full().listing.getIncluded()).containsExactly("large");
    assertThat(readings.listing.getShelves()).containsExactly(new Shelf("large", List.of()));
    assertThat(readings.unread()).isEmpty();
  }

  @Test
  void aReplicaThatIsBehindDropsNothing() throws Exception {
    execute(
        "CREATE DATABASE late",
        "CREATE TABLE late.t (a int)",
        "SET GLOBAL gtid_slave_pos = '0-7-100,1-7-5'");
    Readings readings = reading("late").full();
    try {
      execute(
          "DROP TABLE late.t",
          "SET GLOBAL gtid_slave_pos = '0-7-99,1-7-5'",
          "SET GLOBAL read_only = 1");
      assertThatThrownBy(readings::quick).hasMessageContaining("is behind");
      execute("SET GLOBAL gtid_slave_pos = '0-7-100,1-7-6'");
      assertThat(readings.quick().gone).containsExactly("late.t");
    } finally {
      execute("SET GLOBAL read_only = 0");
    }
  }

  @Test
  void aQuickPollTakesNoMoreQueriesForManyShardsThanForOne() throws Exception {
    for (int shard = 0; shard < 40; shard++) {
      execute(
          "CREATE DATABASE shard_" + shard,
          "CREATE TABLE shard_" + shard + ".t (a int) ENGINE=MEMORY");
    }
    assertThat(queriesOfAQuickPoll("shard_*")).isEqualTo(queriesOfAQuickPoll("shard_0"));
  }

  private long queriesOfAQuickPoll(String schemas) throws Exception {
    Readings readings =
        new Readings(state.resolve(schemas), url("reader"), "INCLUDE=" + schemas).full();
    long before = selects();
    readings.quick();
    return selects() - before;
  }

  private long selects() throws SQLException {
    try (ResultSet row =
        admin.createStatement().executeQuery("SHOW GLOBAL STATUS LIKE 'Com_select'")) {
      row.next();
      return row.getLong(2);
    }
  }

  @Test
  void whatTheAccountMayNoLongerSeeIsUnreadAndOnlyWhatWasDroppedIsGone() throws Exception {
    String narrow = " narrow@'127.0.0.1'";
    for (String schema : List.of("whole", "closed", "part")) {
      execute("CREATE DATABASE " + schema, "CREATE TABLE " + schema + ".a (x int, y int)");
    }
    execute(
        "CREATE TABLE whole.b (x int)",
        "CREATE TABLE part.b (x int)",
        "CREATE TABLE part.c (x int)");
    for (String place : List.of("whole.*", "closed.*", "part.a", "part.b", "part.c")) {
      execute("GRANT SELECT ON " + place + " TO" + narrow);
    }
    Readings readings = new Readings(state, url("narrow")).full();
    assertThat(readings.found).hasSize(6);
    assertThat(readings.listing.getIncluded()).containsExactlyInAnyOrder("whole", "closed", "part");
    assertThat(readings.unread()).containsOnlyKeys("part");

    for (String place : List.of("closed.*", "part.a", "part.b")) {
      execute("REVOKE SELECT ON " + place + " FROM" + narrow);
    }
    execute("GRANT SELECT (x) ON part.a TO" + narrow, "DROP TABLE part.c, whole.b");
    assertThat(readings.full().found).isEmpty();
    assertThat(readings.gone).containsExactlyInAnyOrder("part.c", "whole.b");
    assertThat(readings.unread()).containsOnlyKeys("closed", "part", "part.a", "part.b");

    execute("DROP DATABASE whole");
    assertThat(readings.quick().gone).containsExactly("whole.a");
  }
}
