package dev.wakeline.inventory.sync;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads the ledger's tables in their order, from where the last poll left off. */
final class Pass {
  private final Checkpoint checkpoint;
  private final Ledger ledger;
  private final Comparison comparison;
  private final Shipment shipment;
  private final Clock clock;

  Pass(
      Checkpoint checkpoint, Ledger ledger, Comparison comparison, Shipment shipment, Clock clock) {
    this.checkpoint = checkpoint;
    this.ledger = ledger;
    this.comparison = comparison;
    this.shipment = shipment;
    this.clock = clock;
  }

  /**
   * Returns whether it came to the end. Outside a full reading it leaves out the shelves whose
   * stamp would tell of a change.
   */
  boolean advance(Predicate<Known> wanted, int mostTables, long until)
      throws IOException, InterruptedException {
    Checkpoint.Position position = checkpoint.position;
    if (position.startedAt == null) {
      position.startedAt = clock.millis();
    }
    int read = 0;
    for (String shelf : List.copyOf(checkpoint.shelves.tailMap(position.shelf).keySet())) {
      if (!shelf.equals(position.shelf)) {
        position.shelf = shelf;
        position.table = "";
      }
      for (List<String> batch = next(shelf, wanted);
          !batch.isEmpty();
          batch = next(shelf, wanted)) {
        for (Comparison.Answer answer : comparison.ask(shelf, batch)) {
          take(shelf, answer);
          position.table = answer.table();
          shipment.step();
          if (++read >= mostTables || clock.millis() >= until) {
            shipment.flush();
            return false;
          }
        }
        shipment.flush();
      }
    }
    checkpoint.passedAt = position.startedAt;
    checkpoint.position = new Checkpoint.Position();
    return true;
  }

  private List<String> next(String shelf, Predicate<Known> wanted) throws IOException {
    Checkpoint.ShelfState state = ledger.shelf(shelf);
    if (state.unread != null || (!checkpoint.reading && !state.stamp.isEmpty())) {
      return List.of();
    }
    List<String> batch = new ArrayList<>();
    Iterator<Map.Entry<String, Known>> rest =
        ledger.tables(shelf).tailMap(checkpoint.position.table, false).entrySet().iterator();
    while (rest.hasNext() && batch.size() < Comparison.BATCH) {
      Map.Entry<String, Known> table = rest.next();
      if (wanted.test(table.getValue())) {
        batch.add(table.getKey());
      }
    }
    return batch;
  }

  /** Whether an absent table is gone is for the next survey to say. */
  private void take(String shelf, Comparison.Answer answer)
      throws IOException, InterruptedException {
    Known known = requireNonNull(ledger.tables(shelf).get(answer.table()));
    // A change that its stamp did not tell of may be of any age.
    boolean stamped = !known.stamp.isEmpty() || !ledger.shelf(shelf).stamp.isEmpty();
    if (answer.found() == null) {
      ledger.shelf(shelf).stamp = SiteReader.NO_STAMP;
      known.stamp = SiteReader.NO_STAMP;
    }
    if (!answer.isAbsent()) {
      comparison.take(shelf, answer, checkpoint.reading, stamped ? null : checkpoint.passedAt);
    }
  }
}
