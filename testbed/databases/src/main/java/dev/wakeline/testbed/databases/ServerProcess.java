package dev.wakeline.testbed.databases;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A database server's process, whose output goes to a log. */
final class ServerProcess {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private ServerProcess() {}

  static int freePort() throws IOException {
    try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    }
  }

  static void runToEnd(List<String> command, Path log) throws IOException, InterruptedException {
    if (run(command, log).waitFor() != 0) {
      throw new IOException(command + " failed: " + Files.readString(log));
    }
  }

  /** Returns once the log holds those words. */
  static Process start(List<String> command, Path log, String whenReady)
      throws IOException, InterruptedException {
    Process server = run(command, log);
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!Files.readString(log).contains(whenReady)) {
      if (server.waitFor(50, TimeUnit.MILLISECONDS) || Instant.now().isAfter(deadline)) {
        server.destroyForcibly();
        throw new IOException(command + " did not start: " + Files.readString(log));
      }
    }
    return server;
  }

  private static Process run(List<String> command, Path log) throws IOException {
    return new ProcessBuilder(command)
        .directory(log.resolveSibling(".").toFile())
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }
}
