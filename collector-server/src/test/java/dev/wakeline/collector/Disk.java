package dev.wakeline.collector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.wakeline.events.inventory.FileErrand;
import dev.wakeline.events.inventory.FileErrands;
import dev.wakeline.events.inventory.Means;
import dev.wakeline.events.inventory.Measurement;
import dev.wakeline.events.inventory.PartSize;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.avro.file.DataFileStream;
import org.apache.avro.specific.SpecificDatumReader;

/** A made-up file system, and the source that runs the collector's errands on it. */
public final class Disk {
  /** The events of the source. */
  public final Story source = new Story("files-a", "default", "inventory-collector");

  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  private final Map<String, Map<String, PartSize>> folders = new HashMap<>();
  private final TestCollector collector;
  private final Story story;

  /** Its time is the story's. */
  public Disk(TestCollector collector, Story story) {
    this.collector = collector;
    this.story = story;
  }

  /** One file. The table is named db.table or by its location, and the rows may be null. */
  public Disk holds(String table, String partition, long bytes, Long rows) {
    folderOf(table)
        .put(
            partition,
            new PartSize(
                partition,
                bytes,
                1L,
                story.now().toEpochMilli() - 1000,
                rows,
                rows == null ? "it is text" : null));
    return this;
  }

  public Disk loses(String table, String partition) {
    folderOf(table).remove(partition);
    return this;
  }

  private Map<String, PartSize> folderOf(String table) {
    return folders.computeIfAbsent(
        table.contains("/") ? table : Story.locationOf(table), none -> new TreeMap<>());
  }

  /** Sends the story, and returns all that is then due. */
  public List<FileErrand> errands(String due) {
    return errands(due, "hdfs://ns1/");
  }

  public List<FileErrand> errands(String due, String under) {
    story.pause(Duration.ofSeconds(1));
    collector.setTime(story.now());
    collector.send(story);
    List<FileErrand> errands = new ArrayList<>();
    Optional<String> cursor = Optional.of("");
    while (cursor.isPresent()) {
      FileErrands page =
          page(
              "?due=%s&under=%s&cursor=%s"
                  .formatted(due, under, URLEncoder.encode(cursor.get(), UTF_8)));
      errands.addAll(page.getErrands());
      cursor = page.getNext();
    }
    return errands;
  }

  private FileErrands page(String query) {
    try (DataFileStream<FileErrands> file =
        new DataFileStream<>(
            CLIENT
                .send(
                    collector
                        .request("/api/v1/errands/files" + query, TestCollector.INGEST)
                        .build(),
                    HttpResponse.BodyHandlers.ofInputStream())
                .body(),
            new SpecificDatumReader<>(FileErrands.class))) {
      return file.next();
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /**
   * Answers all that is due, and returns each errand as its table, with its partitions if it has
   * some.
   */
  public List<String> measure(String due) {
    List<FileErrand> errands = errands(due);
    errands.forEach(errand -> tell(answerTo(errand)));
    collector.send(source);
    return errands.stream()
        .map(
            errand ->
                errand.getSubject().replace("hive://default/", "")
                    + errand.getOnly().map(only -> " " + only).orElse(""))
        .toList();
  }

  private Measurement.Builder answerTo(FileErrand errand) {
    Map<String, PartSize> found =
        Maps.filterKeys(
            folderOf(errand.getLocation()),
            name -> errand.getOnly().map(only -> only.contains(name)).orElse(true));
    return measurement(errand.getSubject(), Means.FILES)
        .setOnly(errand.getOnly().orElse(null))
        .setParts(
            found.values().stream().filter(part -> !errand.getKnown().contains(part)).toList())
        .setGone(
            errand.getKnown().stream()
                .map(PartSize::getPartition)
                .filter(name -> !found.containsKey(name))
                .toList())
        .setPartCount(errand.getOnly().isPresent() ? null : found.size());
  }

  public Measurement.Builder measurement(String table, Means means) {
    return Measurement.newBuilder()
        .setSubject(table.contains("/") ? table : TestCollector.urn(table))
        .setMeans(means)
        .setStartedAt(story.now().toEpochMilli());
  }

  /** What a query counted. */
  public void counts(String table, String partition, long rows) {
    story.pause(Duration.ofSeconds(1));
    tell(
        measurement(table, Means.QUERY)
            .setParts(List.of(new PartSize(partition, null, null, null, rows, null))));
    collector.send(source);
  }

  public void tell(Measurement.Builder measurement) {
    source.pause(Duration.between(source.now(), story.now())).emit(measurement.build());
  }
}
