package dev.wakeline.collector;

import static org.awaitility.Awaitility.await;

import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.stream.IntStream;

/** The shapes that break lineage graphs: hubs, a wide table, a diamond and a cycle. */
public final class Hubs {
  private Hubs() {}

  /** dim.date feeds rpt.r0000 and so on. */
  public static void readers(Story story, int count) {
    Story.Statement statement = story.statement("A multi-insert").from("dim.date");
    for (String reader : names("rpt.r", count)) {
      statement.writing(reader, WriteMode.OVERWRITE);
    }
    statement.succeeds();
  }

  /** dw.hub is made from ods.t0000 and so on. */
  public static void upstreams(Story story, int count) {
    story.overwrite("dw.hub").from(names("ods.t", count)).succeeds();
  }

  /** ods.wide, dw.wide and ads.wide copy their columns c0000 and so on from one to the next. */
  public static void wide(Story story, int columns) {
    String[] definitions =
        IntStream.range(0, columns).mapToObj("c%04d int"::formatted).toArray(String[]::new);
    String before = null;
    for (String table : new String[] {"ods.wide", "dw.wide", "ads.wide"}) {
      story.create(table, definitions);
      if (before != null) {
        String copy = "INSERT OVERWRITE TABLE %s SELECT * FROM %s".formatted(table, before);
        story.overwrite(table).from(before).saying(copy).succeeds();
      }
      before = table;
    }
  }

  /** x.origin > x.top > x.left and x.right > x.bottom > x.report, which feeds x.top again. */
  public static void diamondInACycle(Story story) {
    story.overwrite("x.top").from("x.origin", "x.report").succeeds();
    story.overwrite("x.left").from("x.top").succeeds();
    story.overwrite("x.right").from("x.top").succeeds();
    story.overwrite("x.bottom").from("x.left", "x.right").succeeds();
    story.overwrite("x.report").from("x.bottom").succeeds();
  }

  public static void sendAndAwait(Story story, TestCollector collector) {
    collector.send(story);
    await()
        .atMost(Duration.ofMinutes(2))
        .until(() -> collector.get("status").get("pendingEvents").asInt() == 0);
  }

  private static String[] names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj((prefix + "%04d")::formatted).toArray(String[]::new);
  }
}
