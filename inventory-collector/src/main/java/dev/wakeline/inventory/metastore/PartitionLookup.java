package dev.wakeline.inventory.metastore;

import com.google.common.collect.Lists;
import dev.wakeline.emitter.hive.DefinitionRecords;
import dev.wakeline.emitter.hive.Locations;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.utils.FileUtils;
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
      Map<List<String>, String> byValues = new HashMap<>();
      batch.forEach(name -> byValues.put(values(name), name));
      for (Partition partition :
          calls.make(metastore -> metastore.get_partitions_by_names(shelf, table, batch))) {
        String location =
            DefinitionRecords.location(Locations.outside(home, partition.getSd(), conf));
        String name = byValues.get(partition.getValues());
        // The table's own location is redacted too, so it may match only now.
        if (name != null && location != null && !location.startsWith(home + "/")) {
          outside.put(name, location);
        }
      }
    }
    return outside;
  }

  private static List<String> values(String name) {
    return Arrays.stream(name.split("/"))
        .map(part -> FileUtils.unescapePathName(part.substring(part.indexOf('=') + 1)))
        .toList();
  }
}
