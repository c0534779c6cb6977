package dev.wakeline.inventory.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Shelf;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Stock;
import dev.wakeline.events.inventory.Unread;
import dev.wakeline.polling.Round;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Packs what was found into events that fit, and commits them with the ledger as a poll goes. */
final class Shipment {
  /** Leaves room for the rest of an event. */
  static final int MAX_BYTES = BatchFormat.MAX_BODY_BYTES - (1 << 20);

  private static final int STOCK_BYTES = 512 << 10;
  private static final int GONE_PER_STOCK = 1_000;
  private static final long COMMIT_MILLIS = 5_000;

  private final Round round;
  private final Site site;
  private final Checkpoint checkpoint;
  private final Ledger ledger;
  private final Clock clock;
  private @Nullable Stock stock;
  private long bytes;
  private long committedAt;

  Shipment(Round round, Site site, Checkpoint checkpoint, Ledger ledger, Clock clock) {
    this.round = round;
    this.site = site;
    this.checkpoint = checkpoint;
    this.ledger = ledger;
    this.clock = clock;
    this.committedAt = clock.millis();
  }

  void add(FoundTable table, int size, long startedAt, boolean first, @Nullable Long previousAt)
      throws IOException {
    if (stock != null
        && (stock.getStartedAt() != startedAt
            || stock.getFirst() != first
            || !stock.getPreviousAt().equals(Optional.ofNullable(previousAt))
            || bytes + size > STOCK_BYTES)) {
      flush();
    }
    if (stock == null) {
      stock = new Stock(site, startedAt, new ArrayList<>(), List.of(), first, previousAt);
    }
    stock.getTables().add(table);
    bytes += size;
  }

  void addGone(List<String> names, long startedAt) throws IOException {
    flush();
    for (List<String> some : Lists.partition(names, GONE_PER_STOCK)) {
      round.emit(
          new Stock(site, startedAt, List.of(), List.copyOf(some), false, checkpoint.surveyedAt),
          clock.instant());
    }
  }

  /** To be called whenever the ledger and the checkpoint agree with what was added. */
  void step() throws IOException {
    if (clock.millis() - committedAt >= COMMIT_MILLIS) {
      commit();
    }
  }

  void commit() throws IOException {
    flush();
    ledger.save();
    round.commit(checkpoint);
    ledger.sweep();
    committedAt = clock.millis();
  }

  /** The sooner, the better the collector knows when the tables were so. */
  void flush() throws IOException {
    if (stock != null) {
      round.emit(stock, clock.instant());
      stock = null;
      bytes = 0;
    }
  }

  /** Names all that the ledger has, and commits. */
  void list(SiteReader reader, Scope scope, long startedAt)
      throws IOException, InterruptedException {
    flush();
    checkpoint.listedAt = clock.millis();
    checkpoint.listingOwed = false;
    Listing listing =
        new Listing(
            site,
            startedAt,
            new ArrayList<>(),
            new ArrayList<>(),
            scope.included(),
            scope.excluded());
    long size = 0;
    for (String shelf : checkpoint.shelves.keySet()) {
      size += addShelf(listing, shelf);
      if (size > MAX_BYTES) {
        commit();
        throw new IOException(
            "The tables were read, but their names are over the limit of "
                + (MAX_BYTES >> 20)
                + " MB for one list. Share them among several sources with --include.");
      }
    }
    reader.qualify(listing);
    round.emit(listing, clock.instant());
    commit();
  }

  /** Returns at least the bytes that it adds. */
  private long addShelf(Listing listing, String name) throws IOException {
    String refusal = ledger.shelf(name).unread;
    if (refusal != null) {
      listing.getUnread().add(new Unread(name, refusal));
      return size(name) + size(refusal);
    }
    long size = size(name) + Integer.BYTES;
    NavigableMap<String, Known> tables = ledger.tables(name);
    listing.getShelves().add(new Shelf(name, List.copyOf(tables.keySet())));
    for (Map.Entry<String, Known> table : tables.entrySet()) {
      size += size(table.getKey());
      String why = table.getValue().unread;
      if (!why.isEmpty()) {
        listing.getUnread().add(new Unread(name + "." + table.getKey(), why));
        size += size(name) + size(table.getKey()) + size(why);
      }
    }
    return size;
  }

  private static long size(String text) {
    return text.getBytes(UTF_8).length + 2L;
  }
}
