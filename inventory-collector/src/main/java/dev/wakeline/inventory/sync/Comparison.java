package dev.wakeline.inventory.sync;

import dev.wakeline.events.Partition;
import dev.wakeline.events.inventory.FoundTable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads tables, and ships those that differ from what was last sent. */
final class Comparison {
  static final int BATCH = 100;

  /** What the site said of one table. With neither, it does not have it. */
  record Answer(String table, @Nullable FoundTable found, @Nullable Refusal refusal, long askedAt) {
    boolean isAbsent() {
      return found == null && refusal == null;
    }
  }

  /** The bytes to be sent, if any, and why some or all of the table cannot be. */
  private record Difference(int size, @Nullable Refusal refusal) {}

  private final SiteReader site;
  private final Checkpoint checkpoint;
  private final Ledger ledger;
  private final Shipment shipment;
  private final Clock clock;

  Comparison(
      SiteReader site, Checkpoint checkpoint, Ledger ledger, Shipment shipment, Clock clock) {
    this.site = site;
    this.checkpoint = checkpoint;
    this.ledger = ledger;
    this.shipment = shipment;
    this.clock = clock;
  }

  /** Answers in the same order. Halves a group until it has found the tables that are refused. */
  List<Answer> ask(String shelf, List<String> tables) throws IOException, InterruptedException {
    long askedAt = clock.millis();
    try {
      Map<String, FoundTable> found = site.read(shelf, tables);
      return tables.stream().map(name -> new Answer(name, found.get(name), null, askedAt)).toList();
    } catch (Refusal refusal) {
      if (tables.size() == 1) {
        return List.of(new Answer(tables.get(0), null, refusal, askedAt));
      }
      List<Answer> answers = new ArrayList<>(ask(shelf, tables.subList(0, tables.size() / 2)));
      answers.addAll(ask(shelf, tables.subList(tables.size() / 2, tables.size())));
      return answers;
    }
  }

  /**
   * Takes in a table that is not absent.
   *
   * @param thorough whether to read its partitions even if their names are the same
   * @param previousAt when the last reading began that would have shown a change to it
   */
  Known take(String shelf, Answer answer, boolean thorough, @Nullable Long previousAt)
      throws IOException, InterruptedException {
    Known old = ledger.tables(shelf).get(answer.table());
    boolean first = checkpoint.first && old != null && old.definition.isEmpty();
    Known known = ledger.tables(shelf).computeIfAbsent(answer.table(), name -> new Known());
    FoundTable found = answer.found();
    Refusal refusal = answer.refusal();
    if (found != null) {
      Difference difference = compare(shelf, answer.table(), found, known, thorough);
      refusal = difference.refusal();
      if (difference.size() > 0) {
        shipment.add(
            found,
            difference.size(),
            answer.askedAt(),
            first,
            known.unread.isEmpty() ? previousAt : null);
      }
    }
    String why = refusal == null ? "" : String.valueOf(refusal.getMessage());
    tell(shelf + "." + answer.table(), known.unread, why);
    known.unread = why;
    return known;
  }

  /** Takes the reasons for which it was and is unread, which are empty if it was read. */
  void tell(String name, String was, String is) {
    if (was.isEmpty() != is.isEmpty()) {
      checkpoint.listingOwed = true;
      if (was.isEmpty()) {
        System.err.println(
            "wakeline: " + name.replaceAll("\\p{Cc}", " ") + " cannot be read: " + is);
      }
    }
  }

  private Difference compare(
      String shelf, String table, FoundTable found, Known known, boolean thorough)
      throws IOException, InterruptedException {
    // The time of the last change is left out, since each write moves it.
    ByteBuffer bytes = FoundTable.newBuilder(found).setChangedAt(null).build().toByteBuffer();
    int size = bytes.remaining();
    if (size > Shipment.MAX_BYTES) {
      return new Difference(0, tooLarge("Its definition is"));
    }
    String definition = Known.digest(bytes);
    boolean changed = !definition.equals(known.definition);
    Refusal refusal = null;
    try {
      size += addPartitions(shelf, table, found, known, changed, thorough, size);
    } catch (Refusal e) {
      refusal = e;
      known.partitionNames = "";
      known.partitions = "";
    }
    known.definition = definition;
    return new Difference(changed || found.getPartitions().isPresent() ? size : 0, refusal);
  }

  /** Returns the bytes that they add. A table that changed may be a new one of the same name. */
  private int addPartitions(
      String shelf,
      String table,
      FoundTable found,
      Known known,
      boolean changed,
      boolean thorough,
      int sizeWithout)
      throws IOException, InterruptedException {
    Optional<List<String>> names = site.partitionNames(shelf, table, found);
    String digest = names.map(all -> Known.digest(all.toString())).orElse("");
    if (names.isEmpty() || (!changed && !thorough && digest.equals(known.partitionNames))) {
      return 0;
    }
    List<Partition> partitions = site.partitions(shelf, table, found, names.get(), thorough);
    ByteBuffer bytes =
        FoundTable.newBuilder(found)
            .setChangedAt(null)
            .setPartitions(partitions)
            .build()
            .toByteBuffer();
    if (bytes.remaining() > Shipment.MAX_BYTES) {
      throw tooLarge("Its partitions' names are");
    }
    String whole = Known.digest(bytes);
    if (!whole.equals(known.partitions)) {
      found.setPartitions(partitions);
    }
    known.partitionNames = digest;
    known.partitions = whole;
    return bytes.remaining() - sizeWithout;
  }

  private static Refusal tooLarge(String what) {
    return new Refusal(what + " over the limit of " + (Shipment.MAX_BYTES >> 20) + " MB.");
  }
}
