package dev.wakeline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The times of one program, launched with the agent and without it in turns. */
final class Launches {
  private static final Path OWN_STATUS = Path.of("/proc/self/stat");

  interface Command {
    ProcessBuilder with(List<String> jvmOptions) throws IOException;
  }

  private static final class Laps {
    final Timings started = new Timings();
    final Timings exited = new Timings();
    long cpuTicks;
  }

  private final Laps with = new Laps();
  private final Laps without = new Laps();

  /** The program has started once it prints {@code startLine}. */
  Launches(int rounds, List<String> agent, String startLine, Command command)
      throws IOException, InterruptedException {
    for (int round = 0; round < rounds; round++) {
      time(command.with(agent), startLine, with);
      time(command.with(List.of()), startLine, without);
    }
  }

  static void table(String title) {
    Report.table(
        title,
        "Runs",
        "With the agent",
        "Without",
        "Added",
        "Added, by the fastest of each",
        "CPU time to exit, ratio");
  }

  void reportStart(String title) {
    row(title, with.started, without.started);
  }

  void reportExit(String title) {
    row(title, with.exited, without.exited);
  }

  private static void time(ProcessBuilder command, String startLine, Laps laps)
      throws IOException, InterruptedException {
    long ticks = ticksOfEndedChildren();
    long launched = System.nanoTime();
    Process process = command.start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      if (output.lines().anyMatch(startLine::equals)) {
        laps.started.add(System.nanoTime() - launched);
      }
      output.transferTo(Writer.nullWriter());
    }
    if (process.waitFor() != 0) {
      throw new IllegalStateException("This failed: " + command.command());
    }
    laps.exited.add(System.nanoTime() - launched);
    laps.cpuTicks += ticksOfEndedChildren() - ticks;
  }

  /** Java cannot ask a process that has ended for its CPU time. Linux adds it to its parent's. */
  private static long ticksOfEndedChildren() throws IOException {
    if (!Files.exists(OWN_STATUS)) {
      return 0;
    }
    String status = Files.readString(OWN_STATUS);
    String[] afterName = status.substring(status.lastIndexOf(')') + 2).split(" ", -1);
    return Long.parseLong(afterName[13]) + Long.parseLong(afterName[14]);
  }

  private void row(String title, Timings slower, Timings faster) {
    Report.row(
        title,
        slower.count(),
        Report.millis(slower.medianMillis()),
        Report.millis(faster.medianMillis()),
        Report.millis(slower.medianMillis() - faster.medianMillis()),
        Report.millis(slower.percentileMillis(1) - faster.percentileMillis(1)),
        without.cpuTicks == 0
            ? "not known"
            : String.format(Locale.ROOT, "%.2f", (double) with.cpuTicks / without.cpuTicks));
  }
}
