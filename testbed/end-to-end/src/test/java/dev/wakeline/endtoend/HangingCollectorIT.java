package dev.wakeline.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HangingCollectorIT extends Drill {
  @Test
  void statementsAndHivesExitFinishWhileTheFirstRequestStillHangs() throws Exception {
    List<String> statements = new ArrayList<>();
    try (Hang hang = new Hang(collector);
        DrilledHive hive = new DrilledHive(setup("hive"))) {
      statements.addAll(hive.select(1));
      hang.awaitRequest();
      statements.addAll(hive.select(10));
      hive.exit();

      // Had anything waited for the request, the warning would be of its time-out.
      assertThat(hive.warnings()).singleElement().asString().contains("no answer before the exit");
    }
    collector.start();
    FlushCommand.run(spool, collector);

    ledger.awaitOneRunEach(statements);
    assertThat(ledger.states()).containsExactly("stopped");
    assertThat(ledger.eventsLost()).isZero();
  }
}
