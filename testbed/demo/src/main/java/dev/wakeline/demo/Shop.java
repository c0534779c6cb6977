package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.io.Resources;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.StatementResult;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The shop's warehouse: its set-up, two nights of its jobs, and a morning of an analyst's work. */
final class Shop {
  private static final int NIGHTS = 2;
  private static final int SHOWN_WIDTH = 72;

  private enum Expected {
    SUCCESS,
    FAILURE
  }

  /** A script that one user runs in one session. */
  private record Shift(String title, String user, List<String> statements, Expected expected) {}

  private final Path landing;
  private final Path exports;
  private final List<LocalDate> days;

  Shop(Path folder, LocalDate today) {
    this.landing = folder.resolve("landing");
    this.exports = folder.resolve("exports");
    this.days = today.minusDays(NIGHTS).datesUntil(today).toList();
  }

  void run(HiveProcess hive, PrintStream progress) throws IOException {
    new ShopExports(landing).write(days);
    List<Shift> shifts = shifts();
    long total =
        shifts.stream().flatMap(shift -> shift.statements().stream()).filter(Shop::isWork).count();
    int done = 0;
    for (Shift shift : shifts) {
      progress.printf("%n%s, as %s%n", shift.title(), shift.user());
      try (HiveSession session = hive.openSession(shift.user())) {
        for (String sql : shift.statements()) {
          StatementResult result =
              shift.expected() == Expected.SUCCESS ? session.run(sql) : session.execute(sql);
          if (isWork(sql)) {
            progress.printf(
                Locale.ROOT,
                "  %2d/%d %5.1f s  %s%s%n",
                ++done,
                total,
                result.elapsed().toMillis() / 1000.0,
                Ascii.truncate(
                    CharMatcher.whitespace().collapseFrom(sql.replace(literal(landing), "…"), ' '),
                    SHOWN_WIDTH,
                    "…"),
                result.succeeded() ? "" : "  (failed)");
          }
        }
      }
    }
  }

  private List<Shift> shifts() throws IOException {
    List<Shift> shifts = new ArrayList<>();
    shifts.add(
        new Shift("Setting up the warehouse", "platform", script("schema", ""), Expected.SUCCESS));
    for (LocalDate day : days) {
      shifts.add(
          new Shift(
              "The nightly jobs for " + day,
              "etl",
              script("nightly", day.toString()),
              Expected.SUCCESS));
    }
    shifts.add(
        new Shift("A morning's analysis", "analyst", script("analysis", ""), Expected.SUCCESS));
    shifts.add(
        new Shift(
            "A statement that is meant to fail", "analyst", script("check", ""), Expected.FAILURE));
    return shifts;
  }

  private List<String> script(String name, String day) throws IOException {
    return HiveSession.statements(
        Resources.toString(Resources.getResource("shop/" + name + ".sql"), UTF_8)
            .replace("${day}", day)
            .replace("${landing}", literal(landing))
            .replace("${exports}", literal(exports)));
  }

  /** The folder as it is written between quotes in HiveQL. */
  private static String literal(Path folder) {
    return folder.toString().replace("\\", "\\\\").replace("'", "\\'");
  }

  private static boolean isWork(String sql) {
    return !sql.startsWith("SET ");
  }
}
