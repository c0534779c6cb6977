package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.Envelope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.specific.SpecificDatumReader;
import org.junit.jupiter.api.Test;

class KilledHiveIT extends Drill {
  @Test
  void aHiveSendsWhatAKilledOneLeftInTheirSpool() {
    collector.stop();
    List<String> statements = new ArrayList<>();
    try (DrilledHive survivor = new DrilledHive(setup("survivor"));
        DrilledHive victim = new DrilledHive(setup("victim"))) {
      statements.addAll(victim.select(10));
      statements.addAll(survivor.select(10));
      String later = victim.select(1).get(0);
      await().atMost(DrilledHive.PATIENCE).ignoreExceptions().until(() -> isSpooled(later));
      victim.awaitLogged("cannot deliver events");

      CompletableFuture<?> busy =
          CompletableFuture.runAsync(() -> victim.select(Integer.MAX_VALUE));
      statements.addAll(survivor.select(10));
      victim.process.kill();
      await().until(busy::isCompletedExceptionally);
      statements.addAll(survivor.select(10));
      collector.start();

      ledger.awaitOneRunEach(statements);
      survivor.awaitLogged("reaches its collector again");
      survivor.exit();
      assertThat(List.of(victim.warnings(), survivor.warnings()))
          .allSatisfy(
              warnings ->
                  assertThat(warnings).singleElement().asString().contains("no collector answers"));
    }
    // Without a goodbye, the killed one will show as silent once its heartbeats are overdue.
    assertThat(ledger.states()).containsExactlyInAnyOrder("stopped", "listening");
    assertThat(ledger.gaps("missing")).isEmpty();
    assertThat(ledger.eventsLost()).isZero();
  }

  private boolean isSpooled(String statement) throws IOException {
    try (Stream<Path> files = Files.walk(spool)) {
      for (Path batch : files.filter(file -> file.toString().contains(".avro")).toList()) {
        try (DataFileStream<Envelope> events =
            new DataFileStream<>(
                Files.newInputStream(batch), new SpecificDatumReader<>(Envelope.class))) {
          for (Envelope event : events) {
            if (UTF_8.decode(event.getBody()).toString().contains(statement)) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }
}
