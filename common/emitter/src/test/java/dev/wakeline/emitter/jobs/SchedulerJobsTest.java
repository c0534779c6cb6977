package dev.wakeline.emitter.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.SchedulerJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulerJobsTest {
  private static final String ATTEMPT_LINK = "https://az/executor?execid=41&job=orders&attempt=2";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "daily,            daily,    orders",
    "daily:clean,      daily,    clean:orders",
    "daily:clean:east, daily,    clean:east:orders",
    // A flow of .job files does not say where it is embedded.
    "cleaning,         cleaning, orders"
  })
  void azkabansLinksAloneNameTheJob(String holder, String flow, String path) {
    assertThat(SchedulerJobs.in(links(holder)))
        .hasValue(new SchedulerJob("azkaban", "shop", flow, path, "41", 2));
  }

  @Test
  void theJobsFileOutranksTheLinksAndHadoopsKeys() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("props"),
            """
        azkaban.flow.flowid=daily
        azkaban.job.id=orders
        azkaban.flow.nested.path=clean\\:orders
        db.password=canary-7
        """);
    Map<String, String> hadoop = new HashMap<>(links("cleaning"));
    hadoop.put("azkaban.flow.flowid", "stale");

    Surroundings found =
        new Surroundings(hadoop, Map.of("JOB_PROP_FILE", file.toString()), new Properties());

    assertThat(found.schedulerJob())
        .isEqualTo(new SchedulerJob("azkaban", "shop", "daily", "clean:orders", "41", 2));
    assertThat(found.schedulerJobToPass()).hasValue("azkaban/shop/daily/clean%3Aorders/41/2");
    assertThat(found.withoutSecrets("Denied for canary-7 at db"))
        .doesNotContain("canary")
        .contains("at db");
  }

  @Test
  void aDamagedFileGivesWhatCameBeforeTheDamageAndAnOversizeOneNothing() throws IOException {
    String keys = "azkaban.job.id=orders\ndb.password=canary-7\n";
    Surroundings damaged = under(keys + "folder=C:\\users\n");

    assertThat(damaged.schedulerJobToPass()).hasValue("azkaban///orders//");
    assertThat(damaged.withoutSecrets("Denied for canary-7")).doesNotContain("canary");
    assertThat(under(keys + "#".repeat(8 << 20)).schedulerJob()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a/b", "${env:HOME}", "two\nlines", "100% +1", "每日", "a;b=c#d"})
  void anyNameIsHandedOnWholeAndInert(String name) {
    Properties keys = new Properties();
    keys.put("azkaban.job.id", name);
    String passed = new Surroundings(Map.of(), keys).schedulerJobToPass().orElseThrow();

    assertThat(passed).doesNotContain("$", "\n", ";", "=", "#");
    assertThat(SchedulerJobs.in(Map.of(SchedulerJobs.PASSED, passed, "oozie.job.id", "another")))
        .hasValue(new SchedulerJob("azkaban", null, null, name, null, null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x",
        "cron/a/b/c/1/0",
        "azkaban/a/b/c/1",
        "azkaban/a/%zz/c/1/0",
        "azkaban/a/b/c/1/99999999999"
      })
  void aMalformedValueNamesNoJob(String passed) {
    assertThat(SchedulerJobs.in(Map.of(SchedulerJobs.PASSED, passed))).isEmpty();
  }

  private Surroundings under(String properties) throws IOException {
    Path file = Files.writeString(folder.resolve("props"), properties);
    return new Surroundings(Map.of("JOB_PROP_FILE", file.toString()), new Properties());
  }

  private static Map<String, String> links(String flow) {
    return Map.of(
        "azkaban.link.attempt.url",
        ATTEMPT_LINK,
        "azkaban.link.job.url",
        "https://az/manager?project=shop&flow=" + flow + "&job=orders");
  }
}
