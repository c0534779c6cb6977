package dev.wakeline.collector.unused;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Source;
import dev.wakeline.events.SourceState;
import dev.wakeline.events.inventory.Means;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.PartSize;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A warehouse whose one HiveServer2 is heard from the story's start until the question. */
public final class Watched implements AutoCloseable {
  public final TestCollector collector = new TestCollector();
  public final Story hive = new Story();
  public final Bill api = new Bill(collector);
  private final List<Story> alive = new ArrayList<>(List.of(hive));

  public Watched() {
    beat(hive);
  }

  static void beat(Story source) {
    source.emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
  }

  static void goodbye(Story source) {
    source.emit(new Heartbeat(SourceState.STOPPED, 60_000L, null));
  }

  /** A process that begins so many days after the story's start. */
  static Story process(String id, String type, double day) {
    Story story =
        new Story(id, "default", type).pause(Duration.ofSeconds(Math.round(day * 86_400)));
    beat(story);
    return story;
  }

  /** It is heard until the question too. */
  Story staying(Story source) {
    alive.add(source);
    return source;
  }

  public Story days(int days) {
    return hive.after(Duration.ofDays(days));
  }

  /** Makes it the story's present time, and delivers all. */
  public void deliver(Story... others) {
    collector.setTime(hive.now());
    for (Story source : alive) {
      beat(source.pause(Duration.between(source.now(), hive.now())));
    }
    Stream.concat(alive.stream(), Stream.of(others)).forEach(collector::send);
  }

  /** Its events, as from that host. */
  static List<Envelope> onHost(String host, Story process) {
    return process.events().stream()
        .map(
            event ->
                Envelope.newBuilder(event)
                    .setSource(Source.newBuilder(event.getSource()).setHost(host).build())
                    .build())
        .toList();
  }

  JsonNode use(String table, String... more) {
    return collector.get(
        "dataset/use",
        ObjectArrays.concat(new String[] {"urn", TestCollector.urn(table)}, more, String.class));
  }

  String verdict(String table, String... more) {
    return use(table, more).get("verdict").asText();
  }

  String reason(String table, String... more) {
    return use(table, more).get("reason").asText();
  }

  /** Each item as "unused dw.b dw.a". */
  List<String> ranking(String... parameters) {
    return collector
        .get("unused", parameters)
        .get("items")
        .valueStream()
        .map(
            item ->
                item.get("verdict").asText()
                    + " "
                    + String.join(" ", TestCollector.names(item.get("tables"))))
        .toList();
  }

  List<String> gaps(String... parameters) {
    return collector.get("capture-notes", parameters).findValuesAsText("inWords").stream()
        .skip(1)
        .toList();
  }

  /** Takes further fields as name, value, name, value. Returns the note's id. */
  long note(String kind, String source, String... more) {
    Map<String, String> fields = new HashMap<>(Map.of("kind", kind, "source", source));
    Lists.partition(List.of(more), 2).forEach(pair -> fields.put(pair.get(0), pair.get(1)));
    return api.expect(200, "POST", "capture-notes", fields).get("id").asLong();
  }

  public void measure(String table, Map<String, Long> bytesOfParts) {
    Story files =
        new Story("files-" + table, "default", "inventory-collector")
            .pause(Duration.between(Story.START, hive.now()));
    files.emit(
        Measurement.newBuilder()
            .setSubject(TestCollector.urn(table))
            .setMeans(Means.FILES)
            .setStartedAt(hive.now().toEpochMilli())
            .setParts(
                bytesOfParts.entrySet().stream()
                    .map(
                        part ->
                            new PartSize(
                                part.getKey(),
                                part.getValue(),
                                1L,
                                Story.START.toEpochMilli(),
                                10L,
                                null))
                    .toList())
            .setPartCount(bytesOfParts.size())
            .build());
    deliver(files);
  }

  @Override
  public void close() throws IOException {
    collector.close();
  }
}
