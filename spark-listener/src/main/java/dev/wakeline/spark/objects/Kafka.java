package dev.wakeline.spark.objects;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.OffsetRange;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Names the topics of Spark's Kafka connector, with the offsets that it has planned to read. */
public final class Kafka {
  private static final String SERVERS = "bootstrap.servers";

  private final RunDraft run;

  Kafka(RunDraft run) {
    this.run = run;
  }

  public static DataObject topic(String name, Map<String, String> options) {
    String servers = options.getOrDefault("kafka." + SERVERS, options.getOrDefault(SERVERS, ""));
    return new DataObject(ObjectType.TOPIC, name.trim(), Redaction.url(servers.trim()));
  }

  /** {@code scans} are the RDDs that read for it, which alone know what a pattern matched. */
  List<DataObject> ofBatch(
      Map<String, String> options, @Nullable Object strategy, List<RDD<?>> scans) {
    Set<DataObject> topics = new LinkedHashSet<>();
    for (String name : options.getOrDefault("subscribe", "").split(",", -1)) {
      if (!name.trim().isEmpty()) {
        topics.add(topic(name, options));
      }
    }
    for (Object partition : Scala.elements(Scala.find(strategy, "partitions"))) {
      topics.add(topic(Scala.text(partition, "topic"), options));
    }
    scans.forEach(scan -> topics.addAll(ofRdd(scan)));
    if (topics.isEmpty()) {
      run.partialReasons.add("Spark does not tell which Kafka topics were read");
    }
    return new ArrayList<>(topics);
  }

  Set<DataObject> ofRdd(RDD<?> scan) {
    Set<DataObject> topics = new LinkedHashSet<>();
    Map<String, String> options = Scala.options(Scala.field(scan, "executorKafkaParams"));
    for (Object range : Scala.elements(Scala.field(scan, "offsetRanges"))) {
      topics.add(
          read(
              Scala.get(range, "topicPartition"),
              options,
              Scala.find(range, "fromOffset"),
              Scala.find(range, "untilOffset")));
    }
    return topics;
  }

  List<DataObject> ofMicroBatch(LogicalPlan scan, Object stream) {
    Map<String, String> options = Scala.options(Scala.field(stream, "executorKafkaParams"));
    Object starts = Scala.find(Scala.find(scan, "startOffset"), "partitionToOffsets");
    Object ends = Scala.find(Scala.find(scan, "endOffset"), "partitionToOffsets");
    Set<DataObject> topics = new LinkedHashSet<>();
    for (Tuple2<?, ?> end : Scala.<Tuple2<?, ?>>elements(ends)) {
      topics.add(read(end._1(), options, Scala.lookUp(starts, end._1()), end._2()));
    }
    if (ends == null) {
      run.partialReasons.add("Spark does not tell which Kafka topics were read");
    }
    return new ArrayList<>(topics);
  }

  private DataObject read(
      Object partition, Map<String, String> options, @Nullable Object start, @Nullable Object end) {
    DataObject topic = topic(Scala.text(partition, "topic"), options);
    run.read(topic)
        .addOffsets(
            new OffsetRange((int) Scala.number(partition, "partition"), known(start), known(end)));
    return topic;
  }

  /** "Earliest" and "latest" are negative, and only the executors learn what they come to. */
  private static @Nullable Long known(@Nullable Object offset) {
    return offset == null || (Long) offset < 0 ? null : (Long) offset;
  }
}
