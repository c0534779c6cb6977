package dev.wakeline.emitter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A collector, a spool and a captured log for each test, and emitters that are quick to retry. */
abstract class Rig {
  @TempDir Path temp;
  LoopbackCollector collector;
  Path spool;
  final Map<String, String> site = new HashMap<>();
  final Tuning tuning = new Tuning();

  private final List<Emitter> emitters = new ArrayList<>();
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final PrintStream standardError = System.err;

  @BeforeEach
  void setUp() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    Awaitility.setDefaultPollInterval(Duration.ofMillis(10));
    Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
    System.setErr(new PrintStream(log, true, UTF_8));
    collector = new LoopbackCollector(0);
    spool = temp.resolve("spool");
    site.put(Settings.URL, collector.url());
    site.put(Settings.SPOOL_DIR, spool.toString());
    tuning.tickMillis = 20;
    tuning.lingerMillis = 2;
    tuning.scanMillis = 100;
    tuning.longestBackoffMillis = 40;
  }

  @AfterEach
  void tearDown() {
    emitters.forEach(Emitter::close);
    collector.close();
    await().until(() -> ourThreads().isEmpty());
    System.setErr(standardError);
  }

  Settings settings() {
    return Settings.load(site::get);
  }

  Emitter start() {
    Emitter emitter = Emitter.start("test", "Test 1.0", settings(), tuning);
    emitters.add(emitter);
    return emitter;
  }

  /** Runs a source from start to goodbye. */
  void runSource(String... runIds) {
    try (Emitter emitter = start()) {
      for (String id : runIds) {
        emit(emitter, id);
      }
    }
    await().until(() -> ourThreads().isEmpty());
  }

  /** Leaves the runs in the spool. */
  void runSourceDuringOutage(String... runIds) {
    collector.answer(LoopbackCollector.Reply.problem(503));
    runSource(runIds);
    collector.answer(LoopbackCollector.Reply.ACCEPTED);
  }

  static void emit(Emitter emitter, String id) {
    emitter.emit(100, () -> run(id, ""));
  }

  static Run run(String id, String statement) {
    return Run.newBuilder()
        .setId(id)
        .setEngine("test")
        .setStatus(RunStatus.SUCCEEDED)
        .setStartedAt(1)
        .setStatement(statement)
        .build();
  }

  /** Text that hardly compresses. */
  static String noise(int length) {
    return new Random(length)
        .ints(length, '!', '~')
        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
        .toString();
  }

  static List<Thread> ourThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("wakeline-"))
        .toList();
  }

  List<Path> spoolFiles(String suffix) throws IOException {
    try (Stream<Path> files = Files.walk(spool)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }

  long spooledEvents() throws IOException {
    return SpoolState.read(spool).stream().mapToLong(SpoolState::events).sum();
  }

  String log() {
    return log.toString(UTF_8);
  }

  void clearLog() {
    log.reset();
  }

  List<String> warnings() {
    return log().lines().filter(line -> line.contains(" WARN ")).toList();
  }
}
