package dev.wakeline.inventory.metastore;

import static java.util.stream.Collectors.joining;

import dev.wakeline.inventory.sync.Hint;
import dev.wakeline.inventory.sync.Refusal;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.apache.hadoop.hive.metastore.api.NotificationEvent;
import org.apache.hadoop.hive.metastore.api.NotificationEventRequest;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tables that may have changed, by the notification log and by their time of last DDL. A
 * site may have neither, so this only speeds up what reading tables in turn would find.
 */
final class ChangeFinder {
  static final String DDL_TIME = "transient_lastDdlTime";

  private static final long HOUR = Duration.ofHours(1).toMillis();
  private static final int EVENTS_PER_CALL = 100;

  /** Hive 2.3 loads all later events for each call, however few are asked for. */
  private static final int MOST_EVENTS = 5_000;

  /** For a transaction that commits late, and a clock that is a little off. */
  private static final long SLACK_SECONDS = 20;

  /**
   * @param event the last one read; 0 if there is no log
   * @param unbrokenSince from when no event was missed
   * @param eventAt when the last one was read
   */
  record Cursor(long polledAt, long event, long unbrokenSince, long eventAt) {
    static Cursor parse(String text) {
      long[] numbers = Arrays.stream(text.split(" ")).mapToLong(Long::parseLong).toArray();
      return new Cursor(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    String text() {
      return polledAt + " " + event + " " + unbrokenSince + " " + eventAt;
    }

    /** A log that was switched off stays in the database, and looks like a quiet one. */
    boolean isTrusted() {
      return polledAt - unbrokenSince >= HOUR && polledAt - eventAt < HOUR;
    }
  }

  private final Clock clock;

  // Each refusal is an error in the metastore's own log, so it is not asked again for a while.
  private long logClosedUntil;
  private long filterClosedUntil;

  ChangeFinder(Clock clock) {
    this.clock = clock;
  }

  Hint since(@Nullable String cursor, Set<String> shelves, Calls calls)
      throws IOException, InterruptedException {
    long now = clock.millis();
    Cursor last = cursor == null ? new Cursor(now, 0, now, 0) : Cursor.parse(cursor);
    Cursor next = new Cursor(now, 0, now, 0);
    Map<String, Set<String>> touched = new HashMap<>();
    Map<String, Set<String>> dropped = new HashMap<>();
    try {
      if (now >= logClosedUntil) {
        next = readLog(last, now, calls, touched, dropped);
      }
    } catch (Refusal refusal) {
      logClosedUntil = now + HOUR;
    }
    if (cursor != null && !next.isTrusted() && now >= filterClosedUntil) {
      search(filter(Math.min(last.polledAt(), now), now), shelves, calls, touched);
    }
    return new Hint(next.text(), touched, dropped, next.isTrusted());
  }

  private static Cursor readLog(
      Cursor last,
      long now,
      Calls calls,
      Map<String, Set<String>> touched,
      Map<String, Set<String>> dropped)
      throws IOException, InterruptedException {
    long end = calls.make(metastore -> metastore.get_current_notificationEventId()).getEventId();
    if (last.event() == 0 || end < last.event() || end - last.event() > MOST_EVENTS) {
      return new Cursor(now, end, now, 0);
    }
    long position = last.event();
    boolean unbroken = true;
    while (position < end) {
      NotificationEventRequest request = new NotificationEventRequest(position);
      request.setMaxEvents(EVENTS_PER_CALL);
      List<NotificationEvent> events =
          calls.make(metastore -> metastore.get_next_notification(request)).getEvents();
      if (events.isEmpty() || events.get(events.size() - 1).getEventId() <= position) {
        return new Cursor(now, end, now, 0);
      }
      for (NotificationEvent event : events) {
        unbroken &= event.getEventId() <= position + 1;
        position = event.getEventId();
        note(event, touched);
        if ("DROP_TABLE".equals(event.getEventType())) {
          note(event, dropped);
        }
      }
    }
    return new Cursor(
        now,
        position,
        unbroken ? last.unbrokenSince() : now,
        position > last.event() ? now : last.eventAt());
  }

  private static void note(NotificationEvent event, Map<String, Set<String>> tables) {
    if (event.isSetDbName() && event.isSetTableName()) {
      tables
          .computeIfAbsent(event.getDbName().toLowerCase(Locale.ROOT), shelf -> new HashSet<>())
          .add(event.getTableName().toLowerCase(Locale.ROOT));
    }
  }

  private void search(
      String filter, Set<String> shelves, Calls calls, Map<String, Set<String>> touched)
      throws IOException, InterruptedException {
    int answers = 0;
    int refusals = 0;
    for (String shelf : shelves) {
      try {
        touched
            .computeIfAbsent(shelf, name -> new HashSet<>())
            .addAll(
                calls.make(
                    metastore -> metastore.get_table_names_by_filter(shelf, filter, (short) -1)));
        answers++;
      } catch (Refusal refusal) {
        refusals++;
      }
    }
    if (answers == 0 && refusals > 0) {
      filterClosedUntil = clock.millis() + HOUR;
    }
  }

  /** A property can only be matched as text, so the time is covered by one or two prefixes. */
  static String filter(long fromMillis, long toMillis) {
    long from = fromMillis / 1_000 - SLACK_SECONDS;
    long to = toMillis / 1_000 + SLACK_SECONDS;
    while (to - from > 1) {
      from /= 10;
      to /= 10;
    }
    return LongStream.rangeClosed(from, to)
        .mapToObj(prefix -> "hive_filter_field_params__" + DDL_TIME + " like \"" + prefix + ".*\"")
        .collect(joining(" or "));
  }
}
