package dev.wakeline.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

/** How a client's process ended, and what it printed. */
record ClientExit(int code, List<String> output) {
  static ClientExit of(ProcessBuilder command) throws IOException, InterruptedException {
    Process process = command.start();
    try (BufferedReader printed = process.inputReader(UTF_8)) {
      process.getOutputStream().close();
      List<String> lines = printed.lines().toList();
      return new ClientExit(process.waitFor(), lines);
    } finally {
      process.destroyForcibly();
    }
  }
}
