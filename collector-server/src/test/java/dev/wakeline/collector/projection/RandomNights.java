package dev.wakeline.collector.projection;

import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Story;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Run;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A fortnight of one table's job, with odd inputs, repairs, backfills and failures among its runs.
 */
final class RandomNights {
  private RandomNights() {}

  static List<Envelope> events(Random random) {
    Story hive = new Story();
    Scheduler scheduler = new Scheduler();
    Scheduler.Dag flow = scheduler.flow("shop/daily", "load");
    boolean scheduled = random.nextBoolean();
    boolean partitioned = random.nextBoolean();
    for (int night = 0; night < 14; night++) {
      Instant due = Story.START.plus(Duration.ofDays(night));
      hive.after(Duration.between(hive.now(), due));
      for (int turn = 0; turn == 0 || (turn < 2 && random.nextInt(4) == 0); turn++) {
        boolean usual = turn == 0;
        Instant nominal = usual || random.nextBoolean() ? due : due.minus(Duration.ofDays(20));
        Scheduler.Going execution =
            scheduled
                ? flow.starts(
                        hive.now(),
                        it -> it.setScheduled(usual).setNominalAt(nominal.toEpochMilli()))
                    .begins("load", hive.now())
                : null;
        List<Story.Statement> statements = new ArrayList<>();
        statements.add(
            hive.overwrite("dw.t").from(usual ? "ods.a" : "ods.odd" + random.nextInt(2)));
        if (usual && random.nextBoolean()) {
          statements.add(hive.append("dw.t").from("ods.odd" + random.nextInt(2)));
        }
        for (Story.Statement statement : statements) {
          if (partitioned) {
            statement.partition("dt=" + LocalDate.ofInstant(nominal, ZoneOffset.UTC));
          }
          statement.with(execution == null ? run -> {} : execution.under("load")).succeeds();
          hive.after(Duration.ofMinutes(random.nextInt(100)));
        }
        if (execution != null) {
          execution.finishes(
              "load",
              hive.now(),
              random.nextInt(4) == 0 ? ExecutionState.FAILED : ExecutionState.SUCCEEDED);
        }
        hive.after(Duration.ofHours(3));
      }
    }
    // A statement's start adds nothing to its end.
    return Stream.concat(
            hive.events().stream()
                .filter(event -> ((Run) hive.bodyOf(event)).getEndedAt().isPresent()),
            scheduler.story().events().stream())
        .toList();
  }
}
