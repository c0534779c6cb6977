package dev.wakeline.benchmarks;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;

/** How long each page takes, from the request to its last byte. */
final class PageTimes {
  private static final int WARM_UPS = 5;
  private static final int TIMES = Integer.getInteger("views", 11);
  private static final Pattern ONLY = Pattern.compile(System.getProperty("pages", ""));

  private final ServedCollector collector;

  PageTimes(ServedCollector collector) {
    this.collector = collector;
  }

  void measure() throws IOException {
    Report.table("Page", "The first", "Median", "Longest", "CPU time, mean", "Median in Chinese");
    PagePaths.in(collector).stream()
        .filter(path -> ONLY.matcher(path).lookingAt())
        .forEach(this::measure);
  }

  private void measure(String path) {
    String name = "`" + path.replace("urn=hive://default/", "urn=") + "`";
    try {
      String first = firstView(path);
      view(path, Locale.ENGLISH, WARM_UPS);
      long cpuBefore = collector.cpuNanos();
      Timings timings = view(path, Locale.ENGLISH, TIMES);
      long cpuNanos = collector.cpuNanos() - cpuBefore;
      Report.row(
          name,
          first,
          Report.millis(timings.medianMillis()),
          Report.millis(timings.percentileMillis(100)),
          Report.millis(cpuNanos / 1e6 / TIMES),
          Report.millis(view(path, Locale.SIMPLIFIED_CHINESE, TIMES).medianMillis()));
    } catch (IOException refused) {
      Report.row(name, "**Failed:** " + refused, "", "", "", "");
    }
  }

  /** For a page that is worked out in the background: the stand-in, and the wait for the answer. */
  private String firstView(String path) throws IOException {
    long startedAt = System.nanoTime();
    boolean standsIn = collector.standsIn(path);
    String first = Report.millis((System.nanoTime() - startedAt) / 1e6);
    if (!standsIn) {
      return first;
    }
    await(path)
        .atMost(Duration.ofMinutes(10))
        .pollInterval(Duration.ofMillis(200))
        .until(() -> !collector.standsIn(path));
    return first
        + " to say that it is being worked out; the answer after "
        + Report.seconds(System.nanoTime() - startedAt);
  }

  private Timings view(String path, Locale language, int times) throws IOException {
    Timings timings = new Timings();
    while (timings.count() < times) {
      timings.add(collector.time(path, language));
    }
    return timings;
  }
}
