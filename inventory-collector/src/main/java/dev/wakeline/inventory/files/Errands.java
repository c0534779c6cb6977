package dev.wakeline.inventory.files;

import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.inventory.FileErrand;
import dev.wakeline.events.inventory.FileErrands;
import dev.wakeline.events.inventory.Means;
import dev.wakeline.events.inventory.Measurement;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks for the errands of one kind under one folder, and answers each of them once. */
final class Errands {
  private static final String ROUTE = "/api/v1/errands/files";
  private static final Duration BETWEEN_COMMITS = Duration.ofSeconds(2);

  enum Due {
    WRITTEN,
    STALE,
    ALL
  }

  private final Shift shift;
  private final Store store;
  private final Due due;
  private final Set<String> answered = new HashSet<>();
  private @Nullable String cursor;
  private boolean early;

  Errands(Shift shift, Store store, Due due) {
    this.shift = shift;
    this.store = store;
    this.due = due;
  }

  /** Returns whether it came to the last before the pause. Called after that, it starts over. */
  boolean advance(Deadline pause) throws IOException, InterruptedException {
    while (true) {
      Map<String, String> query =
          new HashMap<>(
              Map.of("under", store.root().toString(), "due", due.name().toLowerCase(Locale.ROOT)));
      if (cursor != null) {
        query.put("cursor", cursor);
      }
      FileErrands page = shift.round().ask(ROUTE, query, FileErrands.class);
      early = cursor == null ? page.getCatchingUp() : early;
      if (!answer(page.getErrands(), pause)) {
        return false;
      }
      cursor = page.getNext().orElse(null);
      if (cursor == null) {
        return true;
      }
    }
  }

  /** Whether the collector had events still to apply when it gave the first page. */
  boolean askedEarly() {
    return early;
  }

  private boolean answer(List<FileErrand> errands, Deadline pause)
      throws IOException, InterruptedException {
    Deadline commit = Deadline.after(BETWEEN_COMMITS, shift.clock());
    List<FileErrand> open =
        errands.stream().filter(errand -> !answered.contains(errand.getSubject())).toList();
    for (Iterator<FileErrand> each = open.iterator(); each.hasNext(); ) {
      FileErrand errand = each.next();
      shift.emit(measure(errand));
      answered.add(errand.getSubject());
      boolean paused = pause.hasPassed();
      if (paused || !each.hasNext() || commit.hasPassed()) {
        shift.commit();
        commit = Deadline.after(BETWEEN_COMMITS, shift.clock());
      }
      if (paused) {
        return false;
      }
    }
    return true;
  }

  private Measurement measure(FileErrand errand) throws IOException, InterruptedException {
    Measurement measurement =
        Measurement.newBuilder()
            .setSubject(errand.getSubject())
            .setMeans(Means.FILES)
            .setStartedAt(shift.clock().millis())
            .setOnly(errand.getOnly().orElse(null))
            .build();
    try {
      Measurement whole = new Survey(shift, errand).fill(Measurement.newBuilder(measurement));
      if (!Shift.fits(whole.toByteBuffer())) {
        throw new Unreadable(
            "its partitions take over " + (BatchFormat.MAX_BODY_BYTES >> 20) + " MiB to report");
      }
      return whole;
    } catch (Unreadable why) {
      shift.tell(errand.getSubject(), why.reason());
      measurement.setFailure(why.reason());
      return measurement;
    }
  }
}
