package dev.wakeline.inventory.sync;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Goes through the names on all shelves once, to find what is new, changed or gone. */
final class Survey {
  /** Lost rights and a short answer look like drops, and only their number tells them apart. */
  private static final int MOST_GONE = 20;

  private record Missing(String shelf, String table) {}

  private final SiteReader site;
  private final Checkpoint checkpoint;
  private final Ledger ledger;
  private final Comparison comparison;
  private final Shipment shipment;
  private final List<Missing> missing = new ArrayList<>();
  private Hint hint = Hint.NONE;

  Survey(
      SiteReader site,
      Checkpoint checkpoint,
      Ledger ledger,
      Comparison comparison,
      Shipment shipment) {
    this.site = site;
    this.checkpoint = checkpoint;
    this.ledger = ledger;
    this.comparison = comparison;
    this.shipment = shipment;
  }

  /**
   * Returns whether the site's hint was whole.
   *
   * @param opening whether a full reading starts with this, which will read the new tables itself
   */
  boolean run(Scope scope, long startedAt, boolean opening)
      throws IOException, InterruptedException {
    checkpoint.shelves.keySet().removeIf(shelf -> !scope.hasShelf(shelf));
    int known = checkpoint.shelves.values().stream().mapToInt(shelf -> shelf.tables).sum();
    Map<String, String> stamps = new TreeMap<>(site.shelves());
    stamps.keySet().removeIf(shelf -> !scope.hasShelf(shelf));
    hint = site.hint(checkpoint.cursor, stamps.keySet());
    Set<String> shelves = new TreeSet<>(checkpoint.shelves.keySet());
    shelves.addAll(stamps.keySet());
    for (String shelf : shelves) {
      String stamp = Known.digest(stamps.getOrDefault(shelf, SiteReader.NO_STAMP));
      Checkpoint.ShelfState state = ledger.shelf(shelf);
      if (opening || stamp.isEmpty() || !stamp.equals(state.stamp)) {
        state.stamp = SiteReader.NO_STAMP;
        if (visit(shelf, opening)) {
          state.stamp = stamp;
        }
        shipment.step();
      }
    }
    settle(known, startedAt);
    ledger.save();
    checkpoint
        .shelves
        .entrySet()
        .removeIf(
            shelf ->
                !checkpoint.listingOwed
                    && shelf.getValue().tables == 0
                    && !stamps.containsKey(shelf.getKey()));
    checkpoint.cursor = hint.cursor();
    checkpoint.surveyedAt = startedAt;
    return hint.whole();
  }

  /** Returns whether all is as the site has it, so that nothing is left to look at again. */
  private boolean visit(String shelf, boolean opening) throws IOException, InterruptedException {
    Optional<Map<String, String>> listed = list(shelf);
    if (listed.isEmpty()) {
      return false;
    }
    Map<String, String> stamps = listed.get();
    boolean settled = true;
    for (List<String> batch : Lists.partition(doubtful(shelf, stamps, opening), Comparison.BATCH)) {
      for (Comparison.Answer answer : comparison.ask(shelf, batch)) {
        String stamp = stamps.get(answer.table());
        settled &= answer.found() != null;
        if (!answer.isAbsent()) {
          Known old = ledger.tables(shelf).get(answer.table());
          boolean told = old == null || !old.stamp.isEmpty() || hint.whole();
          Long previousAt = told ? checkpoint.surveyedAt : checkpoint.passedAt;
          comparison.take(shelf, answer, /* thorough= */ false, previousAt).stamp =
              stamp == null || answer.found() == null ? SiteReader.NO_STAMP : Known.digest(stamp);
          shipment.step();
        } else if (stamp == null) {
          missing.add(new Missing(shelf, answer.table()));
        } else {
          // Listed and yet not given: it stays in the listing, and is asked for again.
          ledger.tables(shelf).putIfAbsent(answer.table(), new Known());
        }
      }
      shipment.flush();
    }
    return settled;
  }

  private Optional<Map<String, String>> list(String shelf)
      throws IOException, InterruptedException {
    Checkpoint.ShelfState state = ledger.shelf(shelf);
    String was = requireNonNullElse(state.unread, "");
    try {
      Map<String, String> stamps = site.tables(shelf);
      state.unread = null;
      return Optional.of(stamps);
    } catch (Refusal refusal) {
      String why = String.valueOf(refusal.getMessage());
      state.unread = why;
      Set<String> touched = hint.touched().getOrDefault(shelf, Set.of());
      Maps.filterKeys(ledger.tables(shelf), touched::contains)
          .values()
          .forEach(table -> table.unread = why);
      return Optional.empty();
    } finally {
      comparison.tell(shelf, was, requireNonNullElse(state.unread, ""));
    }
  }

  /** The tables to read now. Those that are no longer listed are asked for once more. */
  private List<String> doubtful(String shelf, Map<String, String> stamps, boolean opening)
      throws IOException {
    Map<String, Known> tables = ledger.tables(shelf);
    Set<String> touched = hint.touched().getOrDefault(shelf, Set.of());
    Set<String> doubtful = new TreeSet<>(tables.keySet());
    doubtful.removeIf(stamps::containsKey);
    stamps.forEach(
        (name, text) -> {
          Known known = tables.get(name);
          String stamp = Known.digest(text);
          if (known == null && opening) {
            tables.computeIfAbsent(name, waiting -> new Known()).stamp = stamp;
          } else if (known == null
              || (known.isWaiting()
                  ? !opening && !checkpoint.reading
                  : touched.contains(name) || !stamp.equals(known.stamp))) {
            doubtful.add(name);
          }
        });
    return List.copyOf(doubtful);
  }

  /** Too many at once are left for the collector to judge, by a listing. */
  private void settle(int known, long startedAt) throws IOException {
    long unexplained = missing.stream().filter(table -> !wasDropped(table)).count();
    boolean plausible = unexplained <= 1 || (unexplained <= MOST_GONE && 2 * unexplained <= known);
    List<String> gone = new ArrayList<>();
    for (Missing table : missing) {
      ledger.tables(table.shelf()).remove(table.table());
      if (plausible || wasDropped(table)) {
        gone.add(table.shelf() + "." + table.table());
      }
    }
    checkpoint.listingOwed |= !plausible;
    shipment.addGone(gone, startedAt);
  }

  private boolean wasDropped(Missing table) {
    return hint.dropped().getOrDefault(table.shelf(), Set.of()).contains(table.table());
  }
}
