package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeSourcesIT {
  private static final String STEADY =
      """
      source.steady.type = command
      source.steady.from = ./steady.sh
      source.steady.every = 1s
      source.hanging.type = command
      source.hanging.from = echo $$ > hanging.pid; exec sleep 600
      """;

  /** It kills the process that polls it, the first time. */
  private static final String CRASHING =
      """
      source.crashing.type = command
      source.crashing.from = [ -e crashed ] || { touch crashed; kill -9 $PPID; }
      """;

  @TempDir Path folder;

  @Test
  void sourcesRunBesideTheCollectorFollowItsConfigAndDieWithIt() throws Exception {
    Terminal terminal = new Terminal(folder);
    terminal.installCommandSource();
    terminal.environment.put("WAKELINE_INGEST_TOKEN", "from-the-environment");
    terminal.script(
        "etc/steady.sh",
        """
        env > environment.txt
        [ -n "$WAKELINE_CHECKPOINT" ] || echo '{"run": {"id": "load-1", "engine": "script", "status": "succeeded",' \\
          '"startedAt": "2026-03-09T01:42:00Z", "outputs": [{"object": {"type": "table", "name": "ods.item"}, "mode": "append"}]}}'
        echo '{"checkpoint": true}'""");
    Path config = Files.writeString(folder.resolve("etc/serve.properties"), STEADY + CRASHING);
    List<ProcessHandle> family;
    try (Served served = Served.in(terminal, "--config", config.toString())) {
      eventually(
          () ->
              poller(served, "crashing").path("polls").size() == 2
                  && poller(served, "steady").path("polls").size() > 2);
      assertThat(poller(served, "crashing").at("/polls/1/error").asText())
          .contains("ended during this poll");
      assertThat(served.api("runs").at("/items/0/outputs/0/urn").asText())
          .isEqualTo("hive://default/ods.item");
      assertThat(folder.resolve("etc/environment.txt"))
          .content()
          .doesNotContain("from-the-environment");
      assertThat(terminal.run("sources", "--url", served.url()).succeeded())
          .containsPattern("steady +default +working +every 1s +20");
      assertThat(
              terminal
                  .run(
                      "collect",
                      "command",
                      "--from",
                      "true",
                      "--once",
                      "--url",
                      served.url(),
                      "--state",
                      served.data().resolve("sources/command/steady"))
                  .refusal())
          .contains("Another process is already collecting");

      String steady = poller(served, "steady").path("source").asText();
      String hanging = poller(served, "hanging").path("source").asText();
      Files.writeString(config, STEADY + "source.steady.cluster = not a name");
      eventually(
          () ->
              Files.readString(served.running().err())
                  .contains("keep their old schedule. source.steady: wakeline.cluster"));
      assertThat(poller(served, "steady").path("source").asText()).isEqualTo(steady);
      assertThat(poller(served, "crashing").path("state").asText()).isEqualTo("working");

      Files.writeString(
          config, STEADY.replace("every = 1s", "cron = 0 3 1 1 *") + "source.command.from = true");
      eventually(
          () ->
              poller(served, "steady").path("schedule").asText().startsWith("cron 0 3 1 1 *")
                  && poller(served, "command").has("polls"));
      assertThat(poller(served, "crashing").path("state").asText()).isEqualTo("stopped");
      assertThat(poller(served, "hanging").path("source").asText()).isEqualTo(hanging);
      assertThat(served.api("sources").findValuesAsText("gapCount")).containsOnly("0");
      family = served.running().process().descendants().toList();
      assertThat(family)
          .extracting(ProcessHandle::pid)
          .contains(Long.valueOf(Files.readString(folder.resolve("etc/hanging.pid")).strip()));
    }
    // One that nobody has reaped yet still counts as alive, but has no command.
    eventually(() -> family.stream().allMatch(process -> process.info().command().isEmpty()));
  }

  private static JsonNode poller(Served served, String name) throws Exception {
    JsonNode pollers = served.api("sources").path("pollers");
    return pollers
        .valueStream()
        .filter(poller -> poller.path("name").asText().equals(name))
        .findFirst()
        .orElse(pollers.path(name));
  }

  private static void eventually(Callable<Boolean> condition) {
    await().atMost(Duration.ofSeconds(60)).until(condition);
  }
}
