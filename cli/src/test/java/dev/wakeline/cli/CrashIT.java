package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashIT {
  private static final int SENDERS = 4;
  private static final int KILLS = 5;
  private static final int EVENTS_IN_A_BATCH = 5;

  private final AtomicReference<Served> collector = new AtomicReference<>();
  private final AtomicBoolean stopping = new AtomicBoolean();
  private final AtomicInteger acknowledgements = new AtomicInteger();
  private final AtomicInteger interruptions = new AtomicInteger();

  @Test
  void killingTheCollectorLosesNothingAcknowledgedAndCountsNothingTwice(@TempDir Path folder)
      throws Exception {
    Terminal terminal = new Terminal(folder);
    Random random = new Random(7410);
    ExecutorService threads = Executors.newFixedThreadPool(SENDERS);
    collector.set(Served.in(terminal));
    try {
      Map<String, Future<List<String>>> senders = new HashMap<>();
      for (int sender = 0; sender < SENDERS; sender++) {
        String source = "sender" + sender;
        senders.put(source, threads.submit(() -> sendUntilStopped(source)));
      }
      for (int kill = 0; kill < KILLS; kill++) {
        int enough = acknowledgements.get() + SENDERS + random.nextInt(20);
        await()
            .atMost(Duration.ofSeconds(60))
            .pollInterval(Duration.ofMillis(7))
            .until(() -> acknowledgements.get() >= enough);
        collector.get().close();
        collector.set(Served.in(terminal));
      }
      stopping.set(true);

      Served last = collector.get();
      Map<String, List<String>> acknowledged = new HashMap<>();
      for (String source : senders.keySet()) {
        acknowledged.put(source, senders.get(source).get(60, TimeUnit.SECONDS));
      }
      await()
          .atMost(Duration.ofSeconds(60))
          .until(() -> last.api("status").path("pendingEvents").asInt() == 0);

      List<String> all = acknowledged.values().stream().flatMap(List::stream).toList();
      assertThat(interruptions.get()).isGreaterThanOrEqualTo(KILLS);
      assertThat(runIds(last)).containsExactlyInAnyOrderElementsOf(all);
      assertThat(last.api("status").path("events").asInt()).isEqualTo(all.size());
      assertThat(last.api("dead-letters").path("items")).isEmpty();
      for (String source : acknowledged.keySet()) {
        assertThat(last.api("source?id=" + source).path("eventsReceived").asInt())
            .isEqualTo(acknowledged.get(source).size());
      }
    } finally {
      threads.shutdownNow();
      collector.get().close();
    }
  }

  /** Sends each batch until it is acknowledged and never after, as a spool does. */
  private List<String> sendUntilStopped(String source) throws Exception {
    List<String> acknowledged = new ArrayList<>();
    while (!stopping.get()) {
      List<String> ids = new ArrayList<>();
      List<Envelope> events = new ArrayList<>();
      for (int index = 1; index <= EVENTS_IN_A_BATCH; index++) {
        int sequence = acknowledged.size() + index;
        Run run = Events.copy(source + "-" + sequence, sequence, "ods.a", "dwd." + source, 1L);
        ids.add(run.getId());
        events.add(Events.envelope(source, sequence, run));
      }
      deliver(BatchFormat.write(events));
      acknowledged.addAll(ids);
      acknowledgements.incrementAndGet();
    }
    return acknowledged;
  }

  private void deliver(byte[] batch) throws InterruptedException {
    while (true) {
      Served target = collector.get();
      try {
        assertThat(target.post(batch, target.token("ingest")).statusCode()).isEqualTo(200);
        return;
      } catch (IOException killed) {
        interruptions.incrementAndGet();
        await().atMost(Duration.ofSeconds(60)).until(() -> !collector.get().equals(target));
      }
    }
  }

  private static List<String> runIds(Served served) throws Exception {
    List<String> ids = new ArrayList<>();
    for (String cursor = ""; ; ) {
      JsonNode page = served.api("runs?limit=500" + cursor);
      page.path("items").forEach(run -> ids.add(run.path("id").asText()));
      if (!page.hasNonNull("next")) {
        return ids;
      }
      cursor = "&cursor=" + page.get("next").asText();
    }
  }
}
