package dev.wakeline.collector.unused;

import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The admin's notes, the newest first, and the gaps that they leave in a window. */
public record CaptureReport(
    Window window, List<ReadCoverage> coverage, List<CaptureNote> items, @Nullable String next) {
  public static CaptureReport of(Parameters parameters, Sql sql, Clock clock) {
    Window window = Window.from(parameters, sql, clock);
    return new CaptureReport(
        window, new Watch(sql, clock, window).all(), new CaptureNotes(sql).all(), null);
  }
}
