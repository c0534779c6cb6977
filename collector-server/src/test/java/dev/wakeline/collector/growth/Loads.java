package dev.wakeline.collector.growth;

import com.google.common.base.Joiner;
import dev.wakeline.collector.Disk;
import dev.wakeline.collector.Nightly;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.Partition;
import dev.wakeline.events.Transfer;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Loads tables night by night in March 2026, whose first day is a Sunday. */
public final class Loads {
  public final Story story;
  public final Disk disk;
  private final TestCollector collector;

  public Loads(TestCollector collector) {
    this.collector = collector;
    this.story = new Story();
    this.disk = new Disk(collector, story);
  }

  public static String dt(int day) {
    return "dt=" + LocalDate.of(2026, 3, 1).plusDays(day - 1L);
  }

  /** Moves to a time in UTC. */
  public Story at(int day, String time) {
    return story.after(
        Duration.between(story.now(), Nightly.at(day, LocalTime.parse(time).toSecondOfDay() / 60)));
  }

  public Loads partitioned(String... tables) {
    Stream.of(tables).forEach(table -> story.existing(table, Story.partitioned(table, "dt")));
    return this;
  }

  /** An overwrite that leaves it to its rows which partitions it fills. */
  public Story.Statement dynamic(String table, String... partitions) {
    return story
        .statement("INSERT OVERWRITE TABLE " + table + " PARTITION (dt) SELECT *")
        .writing(
            Output.newBuilder()
                .setObject(new ObjectName(ObjectType.TABLE, table, null))
                .setMode(WriteMode.OVERWRITE)
                .setDefinition(Story.partitioned(table, "dt"))
                .setPartitions(
                    Stream.of(partitions).map(name -> new Partition(name, null)).toList())
                .setPartitionCount(partitions.length));
  }

  /**
   * A copy into ods.orders, from which dwd.orders and then ads.gmv are made. Weekends are quiet.
   */
  public void shop(int day, boolean allDirty) {
    partitioned("ods.orders", "dwd.orders", "ads.gmv");
    long read = (day % 7 < 2 ? 1_000_000L : 4_200_000L) + 1000L * day;
    long written = allDirty ? 0 : read;
    at(day + 1, "00:30").overwrite("dim.shops").from("ods.shops").rows(500).succeeds();
    at(day + 1, "01:00")
        .overwrite("ods.orders")
        .partition(dt(day))
        .from("hdfs://ns1/in/orders")
        .rows(written)
        .taking(Duration.ofMinutes(20 + day % 5))
        .with(
            run ->
                run.setEngine("datax")
                    .setTransfer(new Transfer(read, written, read - written, 0L, 9L, 9L)))
        .succeeds();
    at(day + 1, "02:00")
        .overwrite("dwd.orders")
        .partition(dt(day))
        .fromPartition("ods.orders", dt(day), null)
        .from("dim.shops")
        .rows(written)
        .taking(Duration.ofMinutes(30 + day % 4 * 5))
        .succeeds();
    at(day + 1, "03:00")
        .overwrite("ads.gmv")
        .partition(dt(day))
        .fromPartition("dwd.orders", dt(day), null)
        .rows(written / 1000)
        .taking(Duration.ofMinutes(10))
        .succeeds();
  }

  public void send() {
    collector.setTime(story.now());
    collector.send(story);
  }

  public Growth growth(String table, int last) {
    send();
    return Json.MAPPER.convertValue(
        collector.get("growth", "urn", TestCollector.urn(table), "last", Integer.toString(last)),
        Growth.class);
  }

  /** Each batch as "dt=2026-03-09 42 written usual". */
  public List<String> rows(String table, int last) {
    return growth(table, last).batches().stream()
        .map(
            batch ->
                Joiner.on(' ')
                    .skipNulls()
                    .join(batch.label(), batch.rows(), batch.basis(), batch.level())
                    .toLowerCase(Locale.ROOT))
        .toList();
  }
}
