package dev.wakeline.inventory.sql;

import dev.wakeline.testbed.databases.MariaDb;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("isInstalled")
class QueriesOnMariaDbTest extends QueriesContract {
  private MariaDb server;

  static boolean isInstalled() {
    return MariaDb.isInstalledFor("the queries");
  }

  @BeforeAll
  void start(@TempDir Path folder) throws Exception {
    server =
        MariaDb.start(
            folder,
            "CREATE DATABASE shop;\nCREATE USER tester@'127.0.0.1';\nGRANT ALL ON *.* TO tester@'127.0.0.1';\n");
    run(
        "CREATE FUNCTION shop.refuse(said text) RETURNS int BEGIN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = said; RETURN 1; END");
    fill();
  }

  @AfterAll
  void stop() {
    server.close();
  }

  @Override
  String url() {
    return "jdbc:mariadb://127.0.0.1:" + server.port() + "/shop?user=tester";
  }

  @Override
  String quoted(String name) {
    return '`' + name.replace("`", "``") + '`';
  }

  @Override
  String numbers(int count) {
    return "(SELECT seq AS n FROM seq_1_to_" + count + ") numbers";
  }

  @Override
  String sleep(int seconds) {
    return "sleep(" + seconds + ") = 2";
  }

  @Override
  String failingWithAValue() {
    return "shop.refuse(status)";
  }

  @Override
  String countOfSleepers() {
    return "SELECT count(*) FROM information_schema.processlist WHERE info LIKE '/* wakeline */%'";
  }
}
