package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.SparkEngine;
import dev.wakeline.testbed.SparkSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** What a JDBC URL adds to a table's name, and what must never leave Spark. */
class SparkAndDatabasesIT extends Drill {
  private static final String CANARY = "canary7731";
  private static final String MYSQL = "mysql://db.invalid:3306/shop.";

  /** The stand-in driver takes any URL, and opens no socket. */
  private static final List<String> URLS_OF_ONE_DATABASE =
      List.of(
          "jdbc:mysql://db.invalid:3306/shop",
          "jdbc:mysql://db.invalid/shop?useSSL=false",
          "jdbc:mysql://DB.invalid:3306/shop?user=etl&password=" + CANARY,
          "jdbc:mysql://etl:" + CANARY + "@db.invalid:3306/shop");

  private static final List<String> OTHER_URLS =
      List.of(
          "jdbc:sqlserver://db.invalid;databaseName=shop;user=etl;password=" + CANARY,
          "jdbc:oracle:thin:etl/" + CANARY + "@db.invalid:1521:shop");

  private static final String OPTIONS =
      "USING jdbc OPTIONS (driver 'dev.wakeline.testbed.spark.ShopDriver', pem_key '%s', url '%s', "
          .formatted(CANARY, URLS_OF_ONE_DATABASE.get(2));

  @OnEachSpark
  void optionsAreNoPartOfANameAndSecretsReachNeitherSpoolNorLogNorStore(SparkEngine engine)
      throws Exception {
    collector.stop();
    String log = runJobs(engine);
    String spooled = SpoolContents.of(spool);
    collector.start();
    FlushCommand.run(spool, collector);

    assertThat(lineage.writesTo("default.items")).hasSize(URLS_OF_ONE_DATABASE.size());
    assertThat(lineage.edgesInto("default.items")).containsExactly(MYSQL + "item > default.items");
    assertThat(lineage.edgesInto("default.capital"))
        .containsExactly(MYSQL + "Item > default.capital");
    assertThat(lineage.writesTo("default.others")).hasSize(OTHER_URLS.size());
    JsonNode joined = lineage.awaitOnlyWriteTo("default.joined");
    assertThat(Lineage.inputs(joined)).containsExactlyInAnyOrder("default.items", MYSQL + "item");
    assertThat(lineage.trace("default.joined", "label")).containsExactly(MYSQL + "item.nick");
    assertThat(collector.api().list("runs")).anyMatch(run -> run.hasNonNull("failure"));

    assertThat(spooled).contains("db.invalid").doesNotContain(CANARY);
    assertThat(log).contains("Wakeline").doesNotContain(CANARY);
    collector.stop();
    assertThat(stored()).contains("db.invalid").doesNotContain(CANARY);
  }

  /** Returns Wakeline's lines of the log. */
  private String runJobs(SparkEngine engine) {
    SparkSetup setup =
        setup(engine, "spark")
            .conf("spark.hadoop.fs.s3a.secret.key", CANARY)
            .conf("spark.odd.name", CANARY)
            .environment("ODD_NAME", CANARY);
    try (DrilledSpark spark = new DrilledSpark(setup)) {
      for (String url : URLS_OF_ONE_DATABASE) {
        spark.session.runProgram("Transfers.fromDatabase", url, "item", CANARY, "items");
      }
      spark.session.runProgram(
          "Transfers.fromDatabase", URLS_OF_ONE_DATABASE.get(0), "Item", CANARY, "capital");
      for (String url : OTHER_URLS) {
        spark.session.runProgram("Transfers.fromDatabase", url, "item", CANARY, "others");
      }
      spark.run("SET my.password=" + CANARY);
      spark.run(
          "CREATE TEMPORARY VIEW labels "
              + OPTIONS
              + "query 'SELECT id, nick AS label FROM item')");
      spark.run(
          "CREATE TABLE joined USING parquet AS SELECT l.label FROM items i JOIN labels l ON i.id = l.id");
      spark.run("CREATE TABLE linked " + OPTIONS + "dbtable 'item')");
      spark.run(
          "CREATE VIEW coded AS SELECT aes_encrypt(nick, '"
              + CANARY
              + "123456') AS code FROM linked");
      spark.run(
          "CREATE TABLE codes USING parquet AS SELECT code, 'ftp://etl:"
              + CANARY
              + "@files/x' AS origin FROM coded");
      String failing =
          "INSERT INTO capital SELECT 1, raise_error('"
              + URLS_OF_ONE_DATABASE.get(2)
              + "') FROM linked";
      assertThat(spark.session.execute(failing).error()).contains(CANARY);
      spark.exit();
      return spark
          .process
          .log()
          .lines()
          .filter(line -> line.matches("\\S+ \\w+ \\[.*] dev\\.wakeline.*"))
          .collect(joining("\n"));
    }
  }

  private String stored() throws IOException, SQLException {
    Path data = folder.resolve("data");
    return Files.readString(data.resolve("catalog.db"), ISO_8859_1) + StoredEvents.texts(data);
  }
}
