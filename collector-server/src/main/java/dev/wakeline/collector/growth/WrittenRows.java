package dev.wakeline.collector.growth;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.runs.Transferred;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import dev.wakeline.events.WriteMode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What successful runs have left in a batch: an overwrite replaces, and an append adds. */
final class WrittenRows {
  private record Layer(Work work, Slice slice, Work.Count count, @Nullable Long rows) {}

  private final PartitionName partition;
  private List<Layer> layers = List.of();
  private boolean anyWrite;
  private boolean replacedAll;

  private WrittenRows(PartitionName partition) {
    this.partition = partition;
  }

  /** Takes the first to end first. */
  static WrittenRows in(DatasetId dataset, PartitionName partition, List<Work> successes) {
    WrittenRows rows = new WrittenRows(partition);
    successes.forEach(
        work ->
            rows.apply(
                work,
                work.writesTo(dataset)
                    .filter(put -> !put.slice().within(partition).isEmpty())
                    .toList()));
    return rows;
  }

  /** The branches of one statement do not replace each other. */
  private void apply(Work work, List<Work.Put> puts) {
    anyWrite |= !puts.isEmpty();
    puts.stream().filter(WrittenRows::clears).forEach(this::clear);
    Set<Work.Count> counted = new HashSet<>();
    Stream<Layer> added =
        puts.stream()
            .filter(put -> put.fills() && counted.add(put.count()))
            .map(put -> new Layer(work, put.slice().within(partition), put.count(), rowsOf(put)));
    layers = Stream.concat(layers.stream(), added).toList();
  }

  /** A dynamic overwrite that has no rows touches no partition. */
  private static boolean clears(Work.Put put) {
    return put.replaces()
        && !(put.slice().named().isEmpty() && Objects.equals(put.count().rows(), 0L));
  }

  private void clear(Work.Put put) {
    Slice cleared = put.slice().within(partition);
    Urn shard = put.count().shard();
    replacedAll |= shard == null && cleared.named().contains(partition);
    layers =
        layers.stream()
            .flatMap(
                layer ->
                    shard == null || shard.equals(layer.count().shard())
                        ? leftOf(layer, cleared)
                        : Stream.of(layer))
            .toList();
  }

  private static Stream<Layer> leftOf(Layer layer, Slice cleared) {
    if (layer.slice().equals(cleared) || layer.slice().minus(cleared).isEmpty()) {
      return Stream.empty();
    }
    boolean untouched =
        layer.slice().meets(cleared) == Overlap.NO || Objects.equals(layer.rows(), 0L);
    return Stream.of(
        untouched ? layer : new Layer(layer.work(), layer.slice(), layer.count(), null));
  }

  /** An engine counts a statement's rows, and not those of each partition. */
  private @Nullable Long rowsOf(Work.Put put) {
    Long rows = put.count().rows();
    boolean allHere = put.slice().named().stream().allMatch(partition::covers);
    return put.mode() != WriteMode.UPDATE && (allHere || Objects.equals(rows, 0L)) ? rows : null;
  }

  @Nullable Long rows() {
    Long sum = anyWrite ? Long.valueOf(0) : null;
    for (Layer layer : layers) {
      sum = Found.sum(sum, layer.rows());
    }
    return sum;
  }

  /** The runs whose rows it holds. */
  List<Work> writers() {
    return layers.stream().map(Layer::work).distinct().toList();
  }

  /** Whether nothing from before is left in it. */
  boolean replacedAll() {
    return replacedAll;
  }

  /** The records of the copying jobs whose rows it holds. */
  @Nullable Transferred transfer() {
    // A job that fills several shards has one count for all of them.
    return layers.stream()
        .flatMap(
            layer ->
                Stream.ofNullable(layer.count().transfer())
                    .map(records -> Map.entry(layer.work(), records)))
        .distinct()
        .map(Map.Entry::getValue)
        .reduce(Transferred::and)
        .orElse(null);
  }
}
