package dev.wakeline.collector;

import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import java.time.Duration;
import java.util.List;

/** A table that people read in every way, change, and are refused. */
public final class Salaries {
  public static final String TABLE = "hr.salary";

  /** As Ranger's plugin words it. */
  public static final String DENIAL =
      "HiveAccessControlException: Permission denied: user [intern] does not have [SELECT] privilege on [hr/salary/*]";

  public final Story story = new Story().under(run -> run.setServiceUser("hive"));

  /** Each step has a day of its own, from 1 to 6 March 2026. */
  public Salaries withItsHistory() {
    story.create(TABLE, "id bigint", "name string", "pay int");
    story.createView(
        "hr.pay", "SELECT id, pay FROM hr.salary", List.of("id bigint", "pay int"), TABLE);
    story
        .nextDay()
        .as("analyst")
        .select()
        .from(TABLE)
        .saying("SELECT name FROM hr.salary")
        .succeeds();
    story.nextDay().select().from("hr.pay").saying("SELECT pay FROM hr.pay").succeeds();
    story
        .nextDay()
        .as("scientist")
        .select()
        .from(Story.locationOf(TABLE) + "/part-0")
        .with(run -> run.setEngine("spark").setServiceUser(null))
        .succeeds();
    story
        .nextDay()
        .as("etl")
        .append(TABLE)
        .saying("INSERT INTO hr.salary SELECT 1, 'a', 2")
        .succeeds();
    story.nextDay();
    refused("intern", "SELECT * FROM hr.salary", DENIAL);
    return this;
  }

  /** What the hook sends for a statement that Hive denied or could not compile. */
  public void refused(String user, String statement, String failure) {
    long now = story.pause(Duration.ofSeconds(1)).now().toEpochMilli();
    story.emit(
        Run.newBuilder()
            .setId("refused-" + now)
            .setEngine("hive")
            .setStatus(RunStatus.FAILED)
            .setStartedAt(now)
            .setEndedAt(now)
            .setUser(user)
            .setServiceUser("hive")
            .setCurrentDatabase("hr")
            .setStatement(statement)
            .setFailure(failure)
            .setPartialReasons(List.of("The statement has no plan, as it did not compile"))
            .build());
  }

  public void sendTo(TestCollector collector) {
    collector.setTime(story.now());
    collector.send(story);
  }
}
