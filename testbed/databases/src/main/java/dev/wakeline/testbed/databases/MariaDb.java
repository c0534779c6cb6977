package dev.wakeline.testbed.databases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's MariaDB, on loopback and with its data in a folder of its own. */
public final class MariaDb implements AutoCloseable {
  private final Process server;
  private final int port;

  private MariaDb(Process server, int port) {
    this.server = server;
    this.port = port;
  }

  /** Says which tests are skipped if it is not. */
  public static boolean isInstalledFor(String subject) {
    boolean installed =
        program("mariadbd").isPresent() && program("mariadb-install-db").isPresent();
    if (!installed) {
      System.err.println(
          "Skipping the tests of " + subject + " in MariaDB: mariadbd is not installed.");
    }
    return installed;
  }

  /** Returns once it has run the script and takes connections. */
  public static MariaDb start(Path folder, String script, String... options)
      throws IOException, InterruptedException {
    Path log = folder.resolve("mariadb.log");
    ServerProcess.runToEnd(command(folder, "mariadb-install-db", "--skip-test-db"), log);
    int port = ServerProcess.freePort();
    List<String> command =
        command(
            folder,
            "mariadbd",
            "--bind-address=127.0.0.1",
            "--port=" + port,
            "--socket=" + folder.resolve("socket"),
            "--skip-name-resolve",
            "--character-set-server=utf8mb4",
            "--init-file=" + Files.writeString(folder.resolve("mariadb.sql"), script));
    command.addAll(List.of(options));
    Process server = ServerProcess.start(command, log, "ready for connections");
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

  private static List<String> command(Path folder, String name, String... options)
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
    return command;
  }

  /** Debian puts the server where only root's PATH looks. */
  private static Optional<Path> program(String name) {
    return Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
