package dev.wakeline.spark.run;

import dev.wakeline.events.OffsetRange;
import dev.wakeline.events.TableDefinition;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One input of a run. */
public final class Read {
  public final DataObject object;
  public @Nullable TableDefinition definition;
  public boolean direct;
  public boolean moved;
  public final Set<String> views = new TreeSet<>();
  public @Nullable Lineage lineage;
  public final Set<String> usedColumns = new LinkedHashSet<>();
  public boolean usedColumnsUnknown;
  public List<String> resultColumns = Collections.emptyList();
  public @Nullable Long rows;
  public @Nullable Long bytes;

  final Map<Integer, OffsetRange> offsets = new TreeMap<>();

  Read(DataObject object) {
    this.object = object;
  }

  public void addOffsets(OffsetRange range) {
    offsets.merge(
        range.getPartition(),
        range,
        (one, other) ->
            new OffsetRange(
                one.getPartition(),
                one.getStart().flatMap(a -> other.getStart().map(b -> Math.min(a, b))).orElse(null),
                one.getEnd().flatMap(a -> other.getEnd().map(b -> Math.max(a, b))).orElse(null)));
  }

  /** Takes over all but the other's measures. */
  public void adopt(Read other) {
    definition = other.definition == null ? definition : other.definition;
    lineage = other.lineage == null ? lineage : other.lineage;
    resultColumns = other.resultColumns;
    direct |= other.direct;
    moved |= other.moved;
    views.addAll(other.views);
    usedColumns.addAll(other.usedColumns);
    usedColumnsUnknown |= other.usedColumnsUnknown;
  }

  Read plus(Read later) {
    adopt(later);
    rows = Counts.sum(rows, later.rows);
    bytes = Counts.sum(bytes, later.bytes);
    later.offsets.values().forEach(this::addOffsets);
    return this;
  }
}
