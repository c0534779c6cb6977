package dev.wakeline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Runs other programs. */
final class Commands {
  private Commands() {}

  /** Returns the output of a command that must succeed. */
  static String run(Object... words) throws IOException, InterruptedException {
    List<String> command = Arrays.stream(words).map(String::valueOf).toList();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", command) + " failed: " + output);
    }
    return output;
  }
}
