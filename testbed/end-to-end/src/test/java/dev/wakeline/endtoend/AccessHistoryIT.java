package dev.wakeline.endtoend;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.HiveSetup;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A table's history, from a real Hive whose own authorizer denies a user. */
@Tag("full")
class AccessHistoryIT {
  private static final String SECURITY = "org.apache.hadoop.hive.ql.security.";

  @Test
  void aReadThroughAViewAndEachDenialAreListedUnderTheTable(@TempDir Path folder) {
    try (LocalCollector collector = new LocalCollector(folder.resolve("data"));
        HiveProcess hive = HiveProcess.start(collector.watch(guarded(folder.resolve("hive"))));
        HiveSession owner = hive.openSession("payroll");
        HiveSession stranger = hive.openSession("intern")) {
      owner.run("CREATE TABLE salary (id INT, name STRING, pay INT)");
      owner.run("CREATE VIEW pay AS SELECT id, pay FROM salary");
      owner.run("SELECT * FROM pay");
      for (String sql :
          List.of(
              "SELECT name FROM salary",
              "SELECT * FROM pay",
              "INSERT INTO salary VALUES (1, 'a', 2)",
              "DESCRIBE salary",
              "DROP TABLE salary")) {
        assertThat(stranger.execute(sql).succeeded()).as(sql).isFalse();
      }

      await()
          .untilAsserted(
              () ->
                  assertThat(
                          Lists.reverse(
                              collector
                                  .api()
                                  .list("access/history", "urn", "hive://default/default.salary")))
                      .map(AccessHistoryIT::inWords)
                      .containsExactly(
                          "payroll ddl succeeded direct []",
                          "payroll define_view succeeded direct []",
                          "payroll read succeeded view [id,pay]",
                          "intern read denied direct null",
                          "intern read denied view null",
                          "intern write denied direct null",
                          "intern unknown denied direct null",
                          "intern ddl denied direct null"));
    }
  }

  private static HiveSetup guarded(Path folder) {
    return new HiveSetup(HiveEngine.HIVE_4_MR, folder)
        .lifetimeHook()
        .site("hive.security.authorization.enabled", "true")
        .site(
            "hive.security.authorization.manager",
            SECURITY + "authorization.plugin.sqlstd.SQLStdHiveAuthorizerFactory")
        .site("hive.security.authenticator.manager", SECURITY + "SessionStateUserAuthenticator");
  }

  private static String inWords(JsonNode entry) {
    return Stream.of("user", "action", "outcome", "route", "columns")
        .map(field -> entry.get(field).toString().replace("\"", ""))
        .collect(joining(" "));
  }
}
