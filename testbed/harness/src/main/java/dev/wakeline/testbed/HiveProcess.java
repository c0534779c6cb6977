package dev.wakeline.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A real Hive in a JVM of its own, driven over a pipe. */
public final class HiveProcess implements AutoCloseable {
  private static final int STATEMENT_TIMEOUT_SECONDS = 300;
  private static final int EXIT_TIMEOUT_SECONDS = 60;

  private final Process process;
  private final CompletableFuture<Void> cleanedUp;
  private final Path logFile;
  private final String url;
  private final ObjectOutputStream requests;
  private final AtomicInteger sessions = new AtomicInteger();
  private final Map<Integer, CompletableFuture<StatementResult>> awaited =
      new ConcurrentHashMap<>();
  private final CompletableFuture<StatementResult> ended = new CompletableFuture<>();

  private HiveProcess(Process process, Path temporary, Path logFile, @Nullable Integer port)
      throws IOException {
    // Embedded, the driver sends the user's name only without SASL.
    // A server opens its port a moment after it has started.
    this.url =
        port == null
            ? "jdbc:hive2:///;auth=noSasl"
            : "jdbc:hive2://" + Jvm.LOOPBACK + ":" + port + "/;retries=30";
    this.cleanedUp = process.onExit().thenRun(() -> delete(temporary));
    this.process = process;
    this.logFile = logFile;
    this.requests = new ObjectOutputStream(process.getOutputStream());
  }

  /** Starts the JVM. Hive itself starts with the first session, which takes some seconds. */
  public static HiveProcess start(HiveSetup setup) {
    Path logFile = setup.folder.resolve("hive.log");
    try {
      // Apart from the folder, as Hadoop's local shuffle fails under a path with a space in it.
      Path temporary = Files.createTempDirectory("wakeline-hive-");
      HiveProcess hive =
          new HiveProcess(
              HiveLaunch.start(setup, temporary, logFile), temporary, logFile, setup.serverPort);
      Thread reader = new Thread(hive::readReplies, "hive-replies");
      reader.setDaemon(true);
      reader.start();
      if (setup.metastoreSchema != null) {
        try (HiveSession derby = hive.connect("APP", HiveSite.metastoreUrl(setup.folder))) {
          derby.runScript(Files.readString(setup.metastoreSchema));
        }
      }
      return hive;
    } catch (IOException e) {
      throw new UncheckedIOException("Could not start Hive in " + setup.folder, e);
    }
  }

  public HiveSession openSession(String user) {
    return openSession(user, Map.of());
  }

  /** Opens a session whose JDBC URL overrides these settings. */
  public HiveSession openSession(String user, Map<String, String> overrides) {
    String query =
        overrides.entrySet().stream()
            .map(e -> e.getKey() + "=" + e.getValue())
            .collect(joining(";"));
    return connect(user, url + (query.isEmpty() ? "" : "?" + query));
  }

  private HiveSession connect(String user, String url) {
    int id = sessions.incrementAndGet();
    StatementResult opened = ask(new HiveRequest.Open(id, user, url));
    if (!opened.succeeded()) {
      throw new IllegalStateException(
          "Hive opened no session: " + opened.error() + ". Its log is " + logFile);
    }
    return new HiveSession(this, id);
  }

  /** What Hive has printed so far: its own warnings, and Wakeline's lines from INFO up. */
  public String log() {
    try {
      return new String(Files.readAllBytes(logFile), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path logFile() {
    return logFile;
  }

  public long pid() {
    return process.pid();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** Ends the JVM as kill -9 does, with no shutdown hooks. */
  public void kill() {
    process.destroyForcibly();
    cleanedUp.join();
  }

  /** Lets the JVM exit normally, and waits for it. */
  @Override
  public void close() {
    if (!process.isAlive()) {
      return;
    }
    try {
      requests.close();
      cleanedUp.copy().orTimeout(EXIT_TIMEOUT_SECONDS, SECONDS).join();
    } catch (IOException | CompletionException e) {
      kill();
      throw new IllegalStateException("Hive did not exit by itself. Its log is " + logFile, e);
    }
  }

  StatementResult ask(HiveRequest request) {
    CompletableFuture<StatementResult> reply = new CompletableFuture<>();
    awaited.put(request.session(), reply);
    try {
      tell(request);
      return reply
          .applyToEither(ended, result -> result)
          .orTimeout(STATEMENT_TIMEOUT_SECONDS, SECONDS)
          .join();
    } catch (CompletionException e) {
      throw new IllegalStateException("Hive has ended or hangs. Its log is " + logFile, e);
    } finally {
      awaited.remove(request.session());
    }
  }

  void tell(HiveRequest request) {
    try {
      synchronized (requests) {
        requests.writeObject(request);
        requests.reset();
        requests.flush();
      }
    } catch (IOException e) {
      throw new IllegalStateException("Hive has ended. Its log is " + logFile, e);
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void readReplies() {
    try (ObjectInputStream replies = new ObjectInputStream(process.getInputStream())) {
      while (true) {
        HiveRequest.Reply reply = (HiveRequest.Reply) replies.readObject();
        CompletableFuture<StatementResult> waiting = awaited.get(reply.session());
        if (waiting != null) {
          waiting.complete(reply.result());
        }
      }
    } catch (IOException | ClassNotFoundException e) {
      ended.completeExceptionally(e);
    }
  }
}
