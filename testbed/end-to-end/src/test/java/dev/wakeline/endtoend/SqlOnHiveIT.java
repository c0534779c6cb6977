package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import dev.wakeline.testbed.MetastoreSecurity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A real HiveServer2 in strict mode, over JDBC with Hive's own driver, and with the hook in it. */
@Tag("full")
class SqlOnHiveIT {
  private static final String ORDERS = "hive://default/default.orders";
  private static final String ODD = "it's a \\ ${hiveconf:hive.mapred.mode}; -- 退款";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void awkwardPartitionsAndValuesGiveTrueFiguresAndNoUseOfTheTable() throws Exception {
    try (LocalCollector collector = new LocalCollector(folder.resolve("data"));
        HiveProcess hive =
            HiveProcess.start(
                collector
                    .watch(server())
                    .site("metastore.metadata.transformer.class", " ")
                    .site("hive.mapred.mode", "strict")
                    .site("hive.compute.query.using.stats", "true"));
        HiveSession session = hive.openSession()) {
      session.runScript(
          """
          SET hive.exec.dynamic.partition.mode=nonstrict;
          CREATE TABLE orders (id bigint, `no``te` string, price float, tags array<string>) PARTITIONED BY (dt date, shop string, hr bigint);
          INSERT INTO orders PARTITION (dt, shop, hr) SELECT stack(4,
            1L, 'it\\'s a \\\\ \\044{hiveconf:hive.mapred.mode}\\073 \\055- 退款', 0.1, array('a'), DATE '2026-03-09', 'a/b\\'c%', 7L,
            1L, 'other', 0.3, array('b'), DATE '2026-03-09', 'a/b\\'c%', 7L,
            2L, 'other', 0.1, array('b'), DATE '2026-03-09', 'a/b\\'c%', 7L,
            3L, 'other', 0.1, array('b'), DATE '2026-03-09', CAST(NULL AS string), CAST(NULL AS bigint));
          CREATE TABLE people (id int, reach bigint, note string) PARTITIONED BY (dt string);
          INSERT INTO people PARTITION (dt) SELECT pos, 13810000000L + pos % 2 * 4800000000L + pos * 37, concat('{"to":"u', pos, '@example.com"}'), if(pos < 30, '2026-03-09', '2026-03-08')
            FROM (SELECT posexplode(split(space(39), ' '))) numbers;
          SET hive.stats.autogather=true;
          CREATE TABLE big AS SELECT pos AS id FROM (SELECT posexplode(split(space(19999), ' '))) numbers;
          """);
      Files.writeString(folder.resolve("hive/warehouse/big/behind_its_back"), "-1\n");
      CatalogApi api = collector.api();
      await()
          .atMost(Duration.ofMinutes(1))
          .until(
              () ->
                  api.list("runs").stream()
                      .anyMatch(run -> run.toString().contains("default.big")));
      SqlCollection source =
          new SqlCollection(
              collector,
              folder.resolve("state"),
              Map.of(),
              List.of(
                  "--from=" + hive.jdbcUrl() + "?user=probe",
                  "--driver=" + HiveEngine.HIVE_4_MR.driverIn(folder)));
      source.turnOn("default.orders");
      source.turnOn("default.big");
      source.sample("default.*");
      source.rule(ORDERS, "not_null", "shop");
      source.rule(ORDERS, "unique", "id");
      source.rule(ORDERS, "range", "price", "max", "0.1");
      source.rule(ORDERS, "allowed", "no`te", "values", ODD + "\nother");

      source.once();

      assertThat(api.list("dataset/profiles", "urn", ORDERS))
          .extracting(
              profile -> profile.get("partition").asText(), profile -> profile.get("rows").asInt())
          .containsExactlyInAnyOrder(
              tuple("dt=2026-03-09/shop=a%2Fb%27c%25/hr=7", 3),
              tuple(
                  "dt=2026-03-09/shop=__HIVE_DEFAULT_PARTITION__/hr=__HIVE_DEFAULT_PARTITION__",
                  1));
      assertThat(source.evidence(ORDERS))
          .satisfiesExactly(
              nulls -> assertThat(nulls).startsWith("Null in 1 of 1 row"),
              key -> assertThat(key).startsWith("A key is repeated in 1 of 3 rows"),
              range -> assertThat(range).startsWith("Out of range in 1 of 3 rows"),
              allowed -> assertThat(allowed).startsWith("It holds"));
      assertThat(api.get("dataset/sample", "urn", ORDERS).get("columns"))
          .extracting(JsonNode::asText)
          .containsExactly("id", "no`te", "price", "dt", "shop", "hr");
      assertThat(source.findings("hive://default/default.people"))
          .containsExactly("reach phone 30", "note email 30");
      assertThat(api.get("sampling").get("sampled").asInt()).isEqualTo(3);
      String big = "hive://default/default.big";
      assertThat(session.run("SELECT count(*) FROM big").rows()).containsExactly(List.of("20000"));
      assertThat(api.get("dataset", "urn", big).get("rows").asInt()).isEqualTo(20_001);
      assertThat(api.get("dataset/profiles", "urn", big).at("/items/0/columns/0/drawn").asInt())
          .isBetween(4_500, 5_500);
      assertThat(source.once()).contains("Collected 0 events");
      assertThat(api.list("runs", "input", ORDERS))
          .isNotEmpty()
          .allSatisfy(
              run ->
                  assertThat(run.toString())
                      .contains("wakeline-profiler", "/* wakeline */ SELECT"));
      assertThat(api.get("impact", "urn", ORDERS, "change", "drop_table").get("jobs")).isEmpty();
    }
  }

  @Test
  void aKeytabIsEnoughBehindKerberos() throws Exception {
    try (MetastoreSecurity security = new MetastoreSecurity(folder.resolve("security"));
        LocalCollector collector = new LocalCollector(folder.resolve("data"))) {
      try (HiveProcess open =
              HiveProcess.start(
                  collector.watch(new HiveSetup(HiveEngine.HIVE_4_MR, folder.resolve("hive"))));
          HiveSession session = open.openSession()) {
        session.run("CREATE TABLE orders AS SELECT 1 AS id");
      }
      HiveSetup setup =
          server()
              .systemProperty("java.security.krb5.conf", security.file("krb5.conf").toString())
              .jvmOption("--add-exports=java.security.jgss/sun.security.krb5=ALL-UNNAMED")
              .extraJar(kerberisedHadoop())
              .site("hive.server2.authentication", "KERBEROS")
              .site("hive.server2.authentication.kerberos.principal", "hive/localhost@EXAMPLE.COM")
              .site(
                  "hive.server2.authentication.kerberos.keytab",
                  security.file("server.keytab").toString());
      try (HiveProcess hive = HiveProcess.start(collector.watch(setup))) {
        new SqlCollection(
                collector,
                folder.resolve("state"),
                Map.of("KRB5_CONFIG", security.file("krb5.conf").toString()),
                List.of(
                    "--from="
                        + hive.jdbcUrl().replace("retries=30", "retries=90")
                        + ";principal=hive/localhost@EXAMPLE.COM",
                    "--driver=" + HiveEngine.HIVE_4_MR.driverIn(folder),
                    "--principal=wakeline",
                    "--keytab=" + security.file("wakeline.keytab")))
            .once();
      }

      assertThat(collector.api().get("dataset", "urn", ORDERS).get("rows").asInt()).isEqualTo(1);
      assertThat(collector.api().list("runs", "input", ORDERS))
          .extracting(run -> run.get("user").asText())
          .containsExactly("wakeline");
    }
  }

  private HiveSetup server() throws IOException {
    return new HiveSetup(HiveEngine.HIVE_4_MR, folder.resolve("hive")).listening();
  }

  private Path kerberisedHadoop() throws IOException {
    Path conf = Files.createDirectory(folder.resolve("hadoop"));
    Files.writeString(
        conf.resolve("core-site.xml"),
        "<configuration><property><name>hadoop.security.authentication</name><value>kerberos</value></property></configuration>");
    return conf;
  }
}
