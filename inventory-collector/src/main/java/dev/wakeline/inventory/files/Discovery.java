package dev.wakeline.inventory.files;

import com.google.common.hash.Hashing;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.Column;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.FoundTable;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Shelf;
import dev.wakeline.events.inventory.Site;
import dev.wakeline.events.inventory.Stock;
import dev.wakeline.events.inventory.Unread;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;

/**
 * One stretch of a walk. It sends the datasets that have changed and, at the end, the list of all.
 */
final class Discovery implements Walk.Finder {
  private static final int STOCK_BYTES = 512 << 10;
  private static final int MAX_TABLE_BYTES = BatchFormat.MAX_BODY_BYTES - 2 * STOCK_BYTES;

  private final Shift shift;
  private final Store store;
  private final Labels labels;
  private final Checkpoint.Root root;
  private final Checkpoint.OpenWalk walk;
  private final Site site;
  private final List<FoundTable> changed = new ArrayList<>();
  private long changedBytes;
  private long stockStartedAt;

  /** Goes on with the open walk, or starts one. */
  Discovery(Shift shift, Store store, Labels labels) {
    this.shift = shift;
    this.store = store;
    this.labels = labels;
    this.root = shift.checkpoint().of(store);
    this.site = new Site(ObjectType.PATH, store.root().toString(), null);
    this.stockStartedAt = shift.clock().millis();
    if (root.open == null) {
      root.open = new Checkpoint.OpenWalk();
      root.open.startedAt = stockStartedAt;
    }
    this.walk = root.open;
  }

  /** Returns whether the walk has ended. */
  boolean advance(Deadline pause) throws IOException, InterruptedException {
    boolean ended;
    try {
      ended = new Walk(store, walk, this, pause).advance();
    } catch (Outage outage) {
      // The other folders go on, and commit the digests of what was found here.
      sendStock();
      throw outage;
    }
    sendStock();
    if (ended) {
      sendListing();
    }
    shift.commit();
    return ended;
  }

  @Override
  public boolean found(Folder folder, Optional<TableLog> log)
      throws IOException, InterruptedException, Unreadable {
    Path path = folder.self().path();
    boolean known = root.sent.containsKey(path.toString());
    Optional<String> tableFormat = log.map(kind -> kind.format);
    Newest newest = new Newest(store);
    // Such a table's files need not have its columns.
    Optional<Newest.Data> data = tableFormat.isPresent() ? Optional.empty() : newest.in(folder);
    if (tableFormat.isEmpty() && data.isEmpty()) {
      newest.trouble().ifPresent(why -> unread(folder.self(), why));
      // One that is being rewritten stays as it was last seen.
      if (known || newest.keys().isEmpty()) {
        return known;
      }
    }
    TableDefinition definition =
        TableDefinition.newBuilder()
            .setType(TableType.EXTERNAL)
            .setColumns(data.map(found -> found.footer().columns().get()).orElse(List.of()))
            .setOwner(store.owner(folder.self()))
            .setLocation(path.toString())
            .setFormat(
                tableFormat.or(() -> data.map(found -> found.footer().format())).orElse(null))
            .build();
    addPartitionColumns(data.map(Newest.Data::keys).or(newest::keys).orElse(List.of()), definition);
    add(
        FoundTable.newBuilder()
            .setName(path.toString())
            .setDefinition(definition)
            .setLabel(labels.of(path).orElse(null))
            .build());
    return true;
  }

  /** A reader takes the folder's value where the files have a column of the same name. */
  private static void addPartitionColumns(List<String> keys, TableDefinition definition) {
    definition.setPartitionColumns(
        keys.stream().map(key -> new Column(key, "string", null)).toList());
    definition.setColumns(
        definition.getColumns().stream()
            .filter(column -> !keys.contains(column.getName()))
            .toList());
  }

  @Override
  public void unread(Entry folder, Unreadable why) {
    walk.unread.put(folder.path().toString(), why.reason());
    shift.tell(folder.path().toString(), why.reason());
  }

  private void add(FoundTable table) throws IOException, Unreadable {
    ByteBuffer bytes = table.toByteBuffer();
    int size = bytes.remaining();
    if (size > MAX_TABLE_BYTES) {
      throw new Unreadable("its schema is over the limit of " + (MAX_TABLE_BYTES >> 20) + " MiB");
    }
    Long digest = Hashing.sha256().hashBytes(bytes).asLong();
    if (!digest.equals(root.sent.put(table.getName(), digest))) {
      changed.add(table);
      changedBytes += size;
    }
    if (changedBytes > STOCK_BYTES) {
      sendStock();
    }
  }

  private void sendStock() throws IOException {
    if (!changed.isEmpty()) {
      shift.emit(
          new Stock(
              site,
              stockStartedAt,
              List.copyOf(changed),
              List.of(),
              root.walkedAt == null,
              root.walkedAt));
      changed.clear();
      changedBytes = 0;
    }
  }

  private void sendListing() throws IOException {
    Map<String, List<String>> shelves = new TreeMap<>();
    for (String dataset : walk.found) {
      int slash = dataset.lastIndexOf('/');
      shelves
          .computeIfAbsent(dataset.substring(0, slash), shelf -> new ArrayList<>())
          .add(dataset.substring(slash + 1));
    }
    Listing listing =
        Listing.newBuilder()
            .setSite(site)
            .setStartedAt(walk.startedAt)
            .setShelves(
                shelves.entrySet().stream()
                    .map(shelf -> new Shelf(shelf.getKey(), shelf.getValue()))
                    .toList())
            .setUnread(
                walk.unread.entrySet().stream()
                    .map(unread -> new Unread(unread.getKey(), unread.getValue()))
                    .toList())
            .build();
    if (Shift.fits(listing.toByteBuffer())) {
      shift.emit(listing);
    } else {
      shift
          .troubles()
          .add(
              "The names of the datasets in "
                  + store.root()
                  + " are over the limit of "
                  + (BatchFormat.MAX_BODY_BYTES >> 20)
                  + " MiB. Give its folders one by one.");
    }
    root.sent.keySet().retainAll(walk.found);
    root.walkedAt = walk.startedAt;
    root.open = null;
  }
}
