package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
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
      await()
          .atMost(DrilledEngine.PATIENCE)
          .ignoreExceptions()
          .until(() -> SpoolContents.of(spool).contains(later));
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
}
