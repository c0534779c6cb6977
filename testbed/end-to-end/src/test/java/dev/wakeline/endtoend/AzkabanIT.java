package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.testbed.databases.AzkabanDatabase;
import dev.wakeline.testbed.databases.AzkabanExecution;
import dev.wakeline.testbed.databases.AzkabanFlow;
import dev.wakeline.testbed.databases.AzkabanProject;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged source reads an H2 file that this process holds, for a real collector. */
class AzkabanIT {
  @TempDir Path folder;

  @Test
  void anExecutionIsFollowedFromOneProcessToTheNext() throws Exception {
    Instant start = Instant.now().minusSeconds(600);
    try (AzkabanDatabase azkaban = AzkabanDatabase.solo(folder);
        LocalCollector collector = new LocalCollector(folder.resolve("collector"))) {
      AzkabanProject shop = azkaban.createProject("shop", "ana", start);
      shop.upload(
          "ana",
          start,
          new AzkabanFlow("nightly")
              .job("import", "command")
              .subFlow("clean", "cleaning", "import"),
          new AzkabanFlow("cleaning").job("orders", "hive"));
      AzkabanExecution run = shop.submit("nightly", "ana", start.plusSeconds(1));
      run.start("import", start.plusSeconds(2)).finish("import", "FAILED", start.plusSeconds(3));
      assertThat(collect(collector, azkaban)).contains("Collected 3 events");

      run.start("import", start.plusSeconds(4)).finish("import", "SUCCEEDED", start.plusSeconds(5));
      run.start("clean:orders", start.plusSeconds(6));
      assertThat(collect(collector, azkaban)).contains("Collected 1 event,");

      await()
          .ignoreExceptions()
          .untilAsserted(
              () ->
                  assertThat(
                          collector
                              .api()
                              .get("execution", "id", "azkaban:" + run.id())
                              .path("steps"))
                      .map(
                          step ->
                              step.path("path").asText()
                                  + " "
                                  + step.path("state").asText()
                                  + " "
                                  + step.path("attempts").size())
                      .containsExactly(
                          "import succeeded 2", "clean running 1", "clean:orders running 1"));
    }
  }

  private String collect(LocalCollector collector, AzkabanDatabase azkaban) throws Exception {
    Process process =
        collector.collectOnce(
            "azkaban", folder.resolve("state"), Map.of(), "--from", azkaban.url());
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
