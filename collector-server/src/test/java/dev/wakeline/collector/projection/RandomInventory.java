package dev.wakeline.collector.projection;

import dev.wakeline.collector.Stocktaker;
import dev.wakeline.collector.Story;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.Partition;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Unread;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Random readings of the names and folders of {@link RandomWarehouse}, near its events and between
 * them. They often contradict those, and some listings are far too short.
 */
final class RandomInventory {
  private static final List<String> TABLES = List.of("db.a", "db.b", "db.c", "db.d", "db.v");
  private static final List<String> FOLDERS =
      List.of("hdfs://ns1/p", "hdfs://ns1/p/q", "hdfs://ns1/stage", "hdfs://nn1/p");
  private static final List<String> BALLAST =
      IntStream.range(0, 5).mapToObj(at -> "old.t" + at).toList();
  private static final List<Integer> SECONDS_AFTER = List.of(0, 1, 30, 1000, 4000, 90_000);

  private final Random random;
  private final Stocktaker metastore = Stocktaker.ofMetastore("poller");
  private final Stocktaker files = Stocktaker.ofFolder("files", "hdfs://ns1/");

  private FoundTable.Builder partitioned;

  private RandomInventory(Random random) {
    this.random = random;
  }

  /** Returns these events, and the readings. */
  static List<Envelope> addedTo(List<Envelope> events, Random random) {
    RandomInventory inventory = new RandomInventory(random);
    inventory.metastore.finds(
        BALLAST.stream().map(Stocktaker::table).toArray(FoundTable.Builder[]::new));
    events.stream()
        .filter(event -> random.nextInt(3) == 0)
        .map(
            event ->
                Instant.ofEpochMilli(event.getTime()).plusSeconds(inventory.pick(SECONDS_AFTER)))
        .distinct()
        .sorted()
        .forEach(inventory::read);
    return Stream.of(events, inventory.metastore.source.events(), inventory.files.source.events())
        .flatMap(List::stream)
        .toList();
  }

  private void read(Instant time) {
    metastore.at(time);
    files.at(time);
    String name = pick(TABLES);
    String column = pick(List.of("x int", "y int"));
    switch (random.nextInt(12)) {
      case 0, 1 ->
          metastore.finds(
              Stocktaker.table(name, "id bigint", column).setCreatedAt(1L + random.nextInt(2)));
      case 2 -> {
        if (partitioned == null || random.nextBoolean()) {
          partitioned =
              Stocktaker.table(name, Story.definition(TableType.EXTERNAL, pick(FOLDERS), column));
        }
        metastore.finds(
            partitioned.setPartitions(
                List.of(new Partition("dt=" + (1 + random.nextInt(2)), pick(FOLDERS)))));
      }
      // As when a partition is added inside the table.
      case 9, 10, 11 -> {
        if (partitioned == null) {
          partitioned = Stocktaker.table(name, "id bigint", column).setPartitions(List.of());
        }
        metastore.finds(partitioned);
      }
      case 3 ->
          metastore.finds(
              Stocktaker.table(
                  "db.v",
                  TableDefinition.newBuilder(Story.definition(TableType.VIEW, null))
                      .setViewText("SELECT t.id FROM " + name + " t")
                      .build()));
      case 4 -> metastore.misses(name);
      case 5, 6 -> {
        List<String> names =
            random.nextInt(3) == 0
                ? List.of()
                : some(Stream.concat(TABLES.stream(), BALLAST.stream()));
        Listing.Builder listing =
            metastore
                .listing(names)
                .setUnread(
                    random.nextInt(4) == 0 ? List.of(new Unread(name, "Denied.")) : List.of());
        metastore.source.pause(Duration.ofSeconds(pick(SECONDS_AFTER.subList(0, 4))));
        metastore.ends(listing);
      }
      case 7 -> files.finds(Stocktaker.table(pick(FOLDERS), column));
      default -> files.ends(files.listing(some(FOLDERS.stream())));
    }
  }

  private List<String> some(Stream<String> names) {
    return names.filter(name -> random.nextInt(4) > 0).toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
