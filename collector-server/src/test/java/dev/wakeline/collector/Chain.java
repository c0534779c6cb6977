package dev.wakeline.collector;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Partition;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A flow that makes the day before each night: ods.orders by 01:00, then a check that writes no
 * table, dwd.orders by 01:25, and ads.gmv_daily, through a view, by 01:40.
 */
public final class Chain {
  public final Story hive;
  public final Yarn yarn;
  public final Scheduler scheduler;
  public final Scheduler.Dag flow;
  public Scheduler.Going execution;

  private final TestCollector collector;
  private final String cluster;
  private LocalDate today = LocalDate.of(2026, 3, 1);

  /** Chains of different clusters may share a collector. */
  public Chain(TestCollector collector, String cluster) {
    this.collector = collector;
    this.cluster = cluster;
    hive = new Story("hs2-" + cluster, cluster);
    yarn = new Yarn(cluster);
    scheduler = new Scheduler("azkaban", cluster);
    flow =
        scheduler
            .flow("shop/daily", "extract", "check < extract", "clean < check", "report < clean")
            .read(
                Story.START,
                daily ->
                    daily.setOwners(List.of("mei")).setContacts(List.of("oncall@example.com")));
    Stream.of("ods.orders", "dwd.orders", "ads.gmv_daily")
        .forEach(
            table ->
                hive.existing(
                    table,
                    TableDefinition.newBuilder(Story.partitioned(table, "dt"))
                        .setLocation(locationOf(table))
                        .build()));
    hive.existingView("dwd.paid", "dwd.orders");
  }

  /** Whole nights, from 2 March on. */
  public Chain nights(int count) {
    IntStream.range(0, count).forEach(night -> night(4));
    return this;
  }

  /** The next night, as far as so many jobs. */
  public Chain night(int jobs) {
    today = today.plusDays(1);
    execution = flow.starts(at("00:30"));
    List<Runnable> all =
        List.of(
            () -> runs("extract", "00:30", 30),
            () ->
                execution
                    .begins("check", at("01:00"))
                    .finishes("check", at("01:05"), ExecutionState.SUCCEEDED),
            () -> runs("clean", "01:05", 20),
            () -> runs("report", "01:30", 10));
    all.subList(0, jobs).forEach(Runnable::run);
    return this;
  }

  /** Its application waits a minute in the queue. */
  public String runs(String job, String time, int minutes) {
    Yarn.App application =
        yarn.start(at(time))
            .with(reading -> reading.setLaunchedAt(hive.now().plusSeconds(60).toEpochMilli()));
    String id =
        execution.runs(
            job,
            hive,
            statementOf(job).taking(Duration.ofMinutes(minutes)).with(application.tasks(1)));
    application.ends(hive.now(), 1);
    return id;
  }

  public Story.Statement statementOf(String job) {
    return switch (job) {
      case "extract" -> hive.overwrite("ods.orders").partition(day()).from("hdfs://ns1/landing");
      case "clean" ->
          hive.overwrite("dwd.orders").partition(day()).fromPartition("ods.orders", day(), null);
      default ->
          hive.overwrite("ads.gmv_daily")
              .partition(day())
              .reading(
                  Input.newBuilder()
                      .setObject(table("dwd.paid"))
                      .setDefinition(Story.definition(TableType.VIEW, null)))
              .reading(
                  Input.newBuilder()
                      .setObject(table("dwd.orders"))
                      .setDirect(false)
                      .setViews(List.of("dwd.paid"))
                      .setPartitions(List.of(new Partition(day(), null))));
    };
  }

  private static ObjectName table(String name) {
    return new ObjectName(ObjectType.TABLE, name, null);
  }

  /** The partition of this night. */
  public String day() {
    return "dt=" + today.minusDays(1);
  }

  /** Moves the story on to that time of this night. */
  public Instant at(String time) {
    return hive.after(Duration.between(hive.now(), Instant.parse(today + "T" + time + ":00Z")))
        .now();
  }

  public String locationOf(String table) {
    return "hdfs://" + cluster + "/warehouse/" + table;
  }

  public String urn(String table) {
    return "hive://" + cluster + "/" + table;
  }

  public Chain deliverAt(String time) {
    collector.setTime(at(time));
    collector.send(
        Stream.of(hive, yarn.story(), scheduler.story())
            .flatMap(story -> story.events().stream())
            .toList());
    return this;
  }

  public JsonNode ask(String route, String table, String partition) {
    return collector.get(route, "urn", urn(table), "partition", partition);
  }
}
