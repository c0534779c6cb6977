package dev.wakeline.inventory.metastore;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Strings;
import dev.wakeline.events.Partition;
import dev.wakeline.events.inventory.FoundTable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Remembers where the partitions of large tables lie, so that one new partition costs the metastore
 * one small call. A file that is lost or damaged only costs more calls.
 */
final class PartitionLocations {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final TypeReference<HashMap<String, String>> BY_NAME = new TypeReference<>() {};
  private static final String INSIDE = "";

  /** Full readings, which write each file anew, are at most a week apart. */
  private static final Duration UNUSED_AFTER = Duration.ofDays(15);

  private final Path folder;
  private final Clock clock;
  private Instant nextSweep = Instant.MIN;

  PartitionLocations(Path folder, Clock clock) {
    this.folder = folder;
    this.clock = clock;
  }

  List<Partition> of(FoundTable table, List<String> names, boolean afresh, PartitionLookup lookup)
      throws IOException, InterruptedException {
    boolean large = names.size() > PartitionLookup.BATCH;
    File file = file(table);
    Map<String, String> locations = large && !afresh ? read(file) : new HashMap<>();
    locations.keySet().retainAll(new HashSet<>(names));
    List<String> unknown = names.stream().filter(name -> !locations.containsKey(name)).toList();
    unknown.forEach(name -> locations.put(name, INSIDE));
    locations.putAll(lookup.outside(unknown));
    if (large) {
      Files.createDirectories(folder);
      try (OutputStream out = new GZIPOutputStream(new FileOutputStream(file))) {
        JSON.writeValue(out, locations);
      }
    }
    return names.stream()
        .map(name -> new Partition(name, Strings.emptyToNull(locations.get(name))))
        .toList();
  }

  void forgetUnused() throws IOException {
    Instant now = clock.instant();
    if (now.isAfter(nextSweep) && Files.isDirectory(folder)) {
      nextSweep = now.plus(Duration.ofDays(1));
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(folder, "????????-????-????-????-????????????.json.gz")) {
        for (Path file : files) {
          if (Files.getLastModifiedTime(file).toInstant().plus(UNUSED_AFTER).isBefore(now)) {
            Files.delete(file);
          }
        }
      }
    }
  }

  /** A table that was made anew or moved has another. */
  private File file(FoundTable table) {
    String key = table.getName() + table.getCreatedAt() + table.getDefinition().getLocation();
    return folder.resolve(UUID.nameUUIDFromBytes(key.getBytes(UTF_8)) + ".json.gz").toFile();
  }

  private static Map<String, String> read(File file) {
    try (InputStream stored = new FileInputStream(file)) {
      return JSON.readValue(new GZIPInputStream(stored).readAllBytes(), BY_NAME);
    } catch (IOException lostOrDamaged) {
      return new HashMap<>();
    }
  }
}
