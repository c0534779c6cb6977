package dev.wakeline.testbed.databases;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The machine's MariaDB, on loopback and with its data in a folder of its own. */
public final class MariaDb implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Process server;
  private final int port;

  private MariaDb(Process server, int port) {
    this.server = server;
    this.port = port;
  }

  public static boolean isInstalled() {
    return program("mariadbd").isPresent() && program("mariadb-install-db").isPresent();
  }

  /** Returns once it has run the script and takes connections. */
  public static MariaDb start(Path folder, String script) throws IOException, InterruptedException {
    Path log = folder.resolve("mariadb.log");
    if (run(folder, log, "mariadb-install-db", "--skip-test-db").waitFor() != 0) {
      throw new IOException("mariadb-install-db failed: " + Files.readString(log));
    }
    int port;
    try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = probe.getLocalPort();
    }
    Process server =
        run(
            folder,
            log,
            "mariadbd",
            "--bind-address=127.0.0.1",
            "--port=" + port,
            "--socket=" + folder.resolve("socket"),
            "--skip-name-resolve",
            "--character-set-server=utf8mb4",
            "--init-file=" + Files.writeString(folder.resolve("mariadb.sql"), script));
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!Files.readString(log).contains("ready for connections")) {
      if (server.waitFor(50, TimeUnit.MILLISECONDS) || Instant.now().isAfter(deadline)) {
        server.destroyForcibly();
        throw new IOException("mariadbd did not start: " + Files.readString(log));
      }
    }
    return new MariaDb(server, port);
  }

  public int port() {
    return port;
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }

  private static Process run(Path folder, Path log, String name, String... options)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                program(name)
                    .orElseThrow(() -> new IOException(name + " is not installed."))
                    .toString(),
                "--no-defaults",
                "--datadir=" + folder.resolve("mariadb"),
                "--user=" + System.getProperty("user.name"),
                "--innodb-log-file-size=8M",
                "--innodb-flush-log-at-trx-commit=0"));
    command.addAll(List.of(options));
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(log.toFile())
        .start();
  }

  /** Debian puts the server where only root's PATH looks. */
  private static Optional<Path> program(String name) {
    return Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
