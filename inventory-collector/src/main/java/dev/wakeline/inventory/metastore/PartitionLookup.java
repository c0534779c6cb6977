package dev.wakeline.inventory.metastore;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.wakeline.emitter.Spelling;
import dev.wakeline.emitter.hive.DefinitionRecords;
import dev.wakeline.emitter.hive.Locations;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.jspecify.annotations.Nullable;

/**
 * Asks the metastore where partitions of one table lie.
 *
 * @param home the table's location
 */
record PartitionLookup(
    Calls calls, String shelf, String table, @Nullable String home, Configuration conf) {
  /** As many as Hive's own clients ask for at once. */
  static final int BATCH = 300;

  /** The redacted locations of those that lie outside the table's, by name. */
  Map<String, String> outside(List<String> names) throws IOException, InterruptedException {
    Map<String, String> outside = new HashMap<>();
    for (List<String> batch : Lists.partition(names, BATCH)) {
      for (Partition partition :
          calls.make(metastore -> metastore.get_partitions_by_names(shelf, table, batch))) {
        String location =
            DefinitionRecords.location(Locations.outside(home, partition.getSd(), conf));

        // The table's own location is redacted too, so it may match only now.
        if (location != null && !location.startsWith(home + "/")) {
          outside.put(name(batch.get(0), partition.getValues()), location);
        }
      }
    }
    return outside;
  }

  /** Takes the keys from another partition's name. */
  private static String name(String other, List<String> values) {
    List<String> levels = Splitter.on('/').splitToList(other);
    return Streams.zip(
            levels.stream(),
            values.stream(),
            (level, value) -> level.substring(0, level.indexOf('=') + 1) + Spelling.escaped(value))
        .collect(joining("/"));
  }
}
