package dev.wakeline.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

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
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A real engine in a JVM of its own, driven over a pipe. */
public abstract class EngineProcess implements AutoCloseable {
  private static final int STATEMENT_TIMEOUT_SECONDS = 300;
  private static final int EXIT_TIMEOUT_SECONDS = 60;

  private final String name;
  private final Process process;
  private final CompletableFuture<Void> cleanedUp;
  private final Path logFile;
  private final ObjectOutputStream requests;
  private final AtomicInteger sessions = new AtomicInteger();
  private final Map<Integer, CompletableFuture<StatementResult>> awaited =
      new ConcurrentHashMap<>();
  private final CompletableFuture<StatementResult> ended = new CompletableFuture<>();

  /** The temporary folder is deleted when the process ends. */
  EngineProcess(String name, ProcessBuilder jvm, Path temporary, Path logFile) throws IOException {
    this.name = name;
    this.process = jvm.redirectError(logFile.toFile()).start();
    this.cleanedUp = process.onExit().thenRun(() -> delete(temporary));
    this.logFile = logFile;
    this.requests = new ObjectOutputStream(process.getOutputStream());
    Thread reader = new Thread(this::readReplies, name + " replies");
    reader.setDaemon(true);
    reader.start();
  }

  public abstract EngineSession openSession();

  /** What the engine has printed so far: its own warnings, and Wakeline's lines from INFO up. */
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
      throw new IllegalStateException(explain("did not exit by itself"), e);
    }
  }

  /** Returns the number of the session that the request has opened. */
  int open(IntFunction<Request> request) {
    int id = sessions.incrementAndGet();
    StatementResult opened = ask(request.apply(id));
    if (!opened.succeeded()) {
      throw new IllegalStateException(explain("opened no session: " + opened.error()));
    }
    return id;
  }

  String explain(String trouble) {
    return "%s %s. Its log is %s".formatted(name, trouble, logFile);
  }

  StatementResult ask(Request request) {
    CompletableFuture<StatementResult> reply = new CompletableFuture<>();
    awaited.put(request.session(), reply);
    try {
      tell(request);
      return reply
          .applyToEither(ended, result -> result)
          .orTimeout(STATEMENT_TIMEOUT_SECONDS, SECONDS)
          .join();
    } catch (CompletionException e) {
      throw new IllegalStateException(explain("has ended or hangs"), e);
    } finally {
      awaited.remove(request.session());
    }
  }

  void tell(Request request) {
    try {
      synchronized (requests) {
        requests.writeObject(request);
        requests.reset();
        requests.flush();
      }
    } catch (IOException e) {
      throw new IllegalStateException(explain("has ended"), e);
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
        Request.Reply reply = (Request.Reply) replies.readObject();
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
