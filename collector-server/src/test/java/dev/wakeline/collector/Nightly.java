package dev.wakeline.collector;

import dev.wakeline.events.Envelope;
import dev.wakeline.events.ExecutionState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * Three nights of one flow. On the second a job fails and is retried, the flow then gains a job,
 * and the third is still running.
 */
public final class Nightly {
  public static final String[] NODES = {
    "extract",
    "clean = inner < extract",
    "clean:orders",
    "clean:users",
    "report < clean",
    "done < report"
  };

  public final Story hive = new Story();
  public final Yarn yarn = new Yarn();
  public final Scheduler azkaban = new Scheduler();
  public final Scheduler.Dag flow = azkaban.flow("shop/daily", NODES);
  public final Scheduler.Going first;
  public final Scheduler.Going retried;
  public final Scheduler.Going running;

  public Nightly() {
    azkaban.flow("shop/inner", "orders", "users").read(Story.START, it -> it.setEmbedded(true));
    first = night(1, false);
    retried = night(2, true);
    flow.uploaded(
        at(2, 600),
        "extract",
        "clean = inner < extract",
        "clean:orders",
        "clean:users",
        "report < clean",
        "export < report");
    running = flow.starts(at(3, 60)).begins("extract", at(3, 61));
    flow.scheduled(at(3, 60), at(4, 60));
  }

  /** So many minutes into a day of March. */
  public static Instant at(int day, int minutes) {
    return Story.START.plus(Duration.ofDays(day - 1L)).plus(Duration.ofMinutes(minutes));
  }

  private Scheduler.Going night(int day, boolean withRetry) {
    Scheduler.Going night = flow.starts(at(day, 60));
    night.begins("extract", at(day, 61)).finishes("extract", at(day, 70), ExecutionState.SUCCEEDED);
    night.begins("clean", at(day, 70));
    fill(night, "clean:users", at(day, 71), 5, "dwd.users", "ods.users");
    if (withRetry) {
      moveTo(at(day, 72));
      night.begins("clean:orders", hive.now());
      yarn.fails(
          hive,
          hive.overwrite("dwd.orders")
              .from("ods.orders", "ods.typo")
              .with(night.under("clean:orders")),
          5);
      night.finishes("clean:orders", at(day, 75), ExecutionState.FAILED);
    }
    fill(night, "clean:orders", at(day, 80), 20, "dwd.orders", "ods.orders");
    night.finishes("clean", at(day, 100), ExecutionState.SUCCEEDED);
    fill(night, "report", at(day, 104), 6, "ads.gmv", "dwd.orders", "dwd.users");
    night.begins("done", at(day, 110)).finishes("done", at(day, 111), ExecutionState.SUCCEEDED);
    return night.ends(at(day, 111), ExecutionState.SUCCEEDED);
  }

  /** It takes a slot-hour for each minute. */
  private void fill(
      Scheduler.Going night,
      String job,
      Instant start,
      int minutes,
      String table,
      String... sources) {
    moveTo(start);
    night.begins(job, start);
    Duration length = Duration.ofMinutes(minutes);
    yarn.runs(
        hive,
        hive.overwrite(table).from(sources).taking(length.minusSeconds(5)).with(night.under(job)),
        minutes);
    night.finishes(job, start.plus(length), ExecutionState.SUCCEEDED);
  }

  private void moveTo(Instant time) {
    hive.after(Duration.between(hive.now(), time));
  }

  public List<Envelope> events() {
    return Stream.of(hive, yarn.story(), azkaban.story())
        .flatMap(story -> story.events().stream())
        .toList();
  }

  public Nightly sentTo(TestCollector collector) {
    collector.setTime(at(3, 65));
    new Bill(collector).withPrices();
    collector.send(events());
    return this;
  }
}
