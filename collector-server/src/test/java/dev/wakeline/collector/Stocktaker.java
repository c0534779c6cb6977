package dev.wakeline.collector;

import dev.wakeline.events.Envelope;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Shelf;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Stock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes the events that a source of the inventory would send. Its clock moves only when told to.
 */
public final class Stocktaker {
  public final Story source;
  private final Site site;
  private boolean first = true;
  private Long previousAt;

  private Stocktaker(String id, ObjectType holds, String address) {
    this.source = new Story(id, "default", "inventory-collector");
    this.site = new Site(holds, address, "Product 1.0");
  }

  public static Stocktaker ofMetastore(String id) {
    return new Stocktaker(id, ObjectType.TABLE, null);
  }

  public static Stocktaker ofDatabase(String id, String url) {
    return new Stocktaker(id, ObjectType.JDBC_TABLE, url);
  }

  public static Stocktaker ofFolder(String id, String folder) {
    return new Stocktaker(id, ObjectType.PATH, folder);
  }

  public static FoundTable.Builder table(String name, String... columns) {
    return table(name, Story.managed(name, columns));
  }

  public static FoundTable.Builder table(String name, TableDefinition definition) {
    return FoundTable.newBuilder().setName(name).setDefinition(definition);
  }

  public Stocktaker at(Instant time) {
    source.pause(Duration.between(source.now(), time));
    return this;
  }

  /** The first call is the first import. */
  public Envelope finds(FoundTable.Builder... tables) {
    return send(Stream.of(tables).map(FoundTable.Builder::build).toList(), List.of());
  }

  public Envelope misses(String... names) {
    return send(List.of(), List.of(names));
  }

  private Envelope send(List<FoundTable> tables, List<String> gone) {
    long now = source.now().toEpochMilli();
    Envelope event = source.emit(new Stock(site, now, tables, gone, first, previousAt));
    first = false;
    previousAt = now;
    return event;
  }

  /** Takes full names. The listing begins now. */
  public Listing.Builder listing(Collection<String> names) {
    Map<String, List<String>> shelves = new TreeMap<>();
    for (String name : names) {
      int end = name.lastIndexOf(site.getHolds() == ObjectType.PATH ? '/' : '.');
      shelves
          .computeIfAbsent(name.substring(0, end), none -> new ArrayList<>())
          .add(name.substring(end + 1));
    }
    return Listing.newBuilder()
        .setSite(site)
        .setStartedAt(source.now().toEpochMilli())
        .setShelves(
            shelves.entrySet().stream()
                .map(shelf -> new Shelf(shelf.getKey(), shelf.getValue()))
                .toList());
  }

  public Envelope lists(String... names) {
    return ends(listing(List.of(names)));
  }

  public Envelope ends(Listing.Builder listing) {
    return source.emit(listing.build());
  }
}
