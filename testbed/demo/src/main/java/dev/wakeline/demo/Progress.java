package dev.wakeline.demo;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.wakeline.testbed.StatementResult;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;

/** Prints a numbered line for each statement of one engine. */
final class Progress {
  private static final int SHOWN_WIDTH = 72;

  private final PrintStream out;
  private final long total;
  private int done;

  Progress(PrintStream out, long total) {
    this.out = out;
    this.total = total;
  }

  void show(String work, StatementResult result) {
    show(work, result.elapsed(), result.succeeded() ? "" : "  (failed)");
  }

  void show(String work, Duration elapsed) {
    show(work, elapsed, "");
  }

  private void show(String work, Duration elapsed, String note) {
    out.printf(
        Locale.ROOT,
        "  %2d/%d %5.1f s  %s%s%n",
        ++done,
        total,
        elapsed.toMillis() / 1000.0,
        Ascii.truncate(CharMatcher.whitespace().collapseFrom(work, ' '), SHOWN_WIDTH, "…"),
        note);
  }
}
