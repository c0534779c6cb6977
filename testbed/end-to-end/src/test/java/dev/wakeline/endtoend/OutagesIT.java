package dev.wakeline.endtoend;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Faults that come and go in the life of one Hive, which is never restarted. */
class OutagesIT {
  private static final String UNREACHABLE = "Wakeline cannot deliver events";
  private static final int SPOOL_CAP_BYTES = 400 << 10;

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  static Path folder;

  private static Path spool;
  private static Path tokenFile;
  private static LocalCollector collector;
  private static Ledger ledger;
  private static DrilledHive hive;

  private long lostBefore;

  @BeforeAll
  static void start() throws IOException {
    collector = new LocalCollector(folder.resolve("data"));
    ledger = new Ledger(collector);
    tokenFile = Files.copy(collector.ingestTokenFile(), folder.resolve("hive.token"));
    mountVolume(Files.createDirectory(folder.resolve("disk")));
    spool = folder.resolve("volume/spool");
    hive =
        new DrilledHive(
            DrilledHive.setup(folder.resolve("hive"), collector)
                .site("wakeline.token.file", tokenFile.toString())
                .site("wakeline.spool.dir", spool.toString())
                .site("wakeline.spool.max.size", String.valueOf(SPOOL_CAP_BYTES)));
    ledger.awaitOneRunEach(List.of(hive.run("CREATE TABLE orders (id INT)")));
    assertThat(hive.warnings()).isEmpty();
  }

  @BeforeEach
  void beginWithAllWell() {
    ledger.awaitOneRunEach(hive.select(1));
    await().ignoreExceptions().until(() -> spooledBatches().isEmpty());
    hive.forgetLog();
    lostBefore = ledger.eventsLost();
  }

  @AfterAll
  static void afterTheGoodbyeEveryEventIsReceivedOrCountedAsLost() {
    try {
      hive.exit();
      await().untilAsserted(() -> assertThat(ledger.states()).containsExactly("stopped"));
      assertThat(ledger.gaps("missing")).isEmpty();
    } finally {
      collector.close();
    }
  }

  @Test
  void tenInsertsWhileTheCollectorIsDownBecomeExactlyTenRuns() {
    collector.stop();
    List<String> inserts =
        IntStream.range(0, 10)
            .mapToObj(id -> hive.run("INSERT INTO orders VALUES (" + id + ")"))
            .toList();
    hive.awaitLogged(UNREACHABLE);
    collector.start();

    assertAllArriveWithOneWarning(inserts, "no collector answers");
    assertThat(collector.api().list("runs", "output", "hive://default/default.orders"))
        .filteredOn(run -> run.get("statement").asText().startsWith("INSERT"))
        .extracting(run -> run.at("/outputs/0/rows").asLong())
        .hasSize(10)
        .containsOnly(1L);
  }

  @Test
  @Tag("full")
  void aRequestThatHangsIsGivenUpAndSentAgain() throws IOException {
    List<String> statements = new ArrayList<>();
    try (Hang hang = new Hang(collector)) {
      statements.addAll(hive.select(1));
      hang.awaitRequest();
      statements.addAll(hive.select(10));
      hive.awaitLogged(UNREACHABLE);
    }
    collector.start();

    assertAllArriveWithOneWarning(statements, "no answer within");
  }

  @Test
  void aWrongTokenHoldsEventsBackUntilItsFileIsPutRight() throws IOException {
    Files.writeString(tokenFile, "last-year's-token");
    List<String> statements = hive.select(10);
    hive.awaitLogged(UNREACHABLE);
    assertThat(ledger.withoutOneRun(statements)).isEqualTo(statements);
    Files.copy(collector.ingestTokenFile(), tokenFile, REPLACE_EXISTING);

    assertAllArriveWithOneWarning(statements, "HTTP 401", "wakeline.token.file");
  }

  @Test
  void batchesThatAreRefusedForGoodAreCountedAsLostAndBlockNothing() {
    stopCollectorAndForgetItsWarning();
    List<String> statements = hive.select(10);
    await().ignoreExceptions().until(() -> truncateSpooledBatches() > 2);
    collector.start();

    assertLossesAreCounted(statements, "refused for good");
    assertThat(hive.warnings()).singleElement().asString().contains("refused a batch", "HTTP 400");
  }

  @Test
  void aSpoolAtItsCapDropsItsOldestEventsAndCountsThem() {
    stopCollectorAndForgetItsWarning();
    Random random = new Random(1);
    List<String> statements = new ArrayList<>();
    for (int written = 0; written < 2 * SPOOL_CAP_BYTES; ) {
      byte[] incompressible = new byte[30_000];
      random.nextBytes(incompressible);
      statements.add(hive.run("SELECT '" + HexFormat.of().formatHex(incompressible) + "'"));
      written += incompressible.length;
    }
    hive.awaitLogged("is full");
    assertThat(await().ignoreExceptions().until(OutagesIT::spooledBytes, bytes -> bytes > 0))
        .isLessThanOrEqualTo(SPOOL_CAP_BYTES);
    collector.start();

    assertLossesAreCounted(statements, "cap on size");
    assertThat(ledger.withoutOneRun(statements))
        .contains(statements.get(0))
        .doesNotContain(statements.get(statements.size() - 1));
    assertThat(hive.warnings()).singleElement().asString().contains("wakeline.spool.max.size");
  }

  @Test
  void withAnUnwritableSpoolEventsAreSentFromMemory() throws IOException {
    breakVolume();
    ledger.awaitOneRunEach(hive.select(10));
    mendVolume();

    assertThat(hive.warnings()).singleElement().asString().contains("cannot use its spool");
    assertThat(ledger.eventsLost()).isEqualTo(lostBefore);
  }

  @Test
  void withNeitherSpoolNorCollectorEventsWaitInMemory() throws IOException {
    stopCollectorAndForgetItsWarning();
    breakVolume();
    List<String> statements = hive.select(10);
    hive.awaitLogged("cannot use its spool");
    mendVolume();
    collector.start();

    assertAllArriveWithOneWarning(statements, "cannot use its spool");
  }

  @Test
  void theOffSwitchNeedsNoRestartAndShowsAsAPause() throws IOException {
    Path off = Files.createFile(spool.resolve("off"));
    await().until(() -> ledger.states().equals(List.of("paused")));
    List<String> unseen = hive.select(5);
    Files.delete(off);
    await().until(() -> ledger.states().equals(List.of("listening")));
    ledger.awaitOneRunEach(hive.select(5));

    assertThat(ledger.eventsAbsent(unseen)).isEqualTo(2L * unseen.size());
    assertThat(ledger.gaps("paused"))
        .singleElement()
        .matches(gap -> gap.hasNonNull("from") && gap.hasNonNull("until"));
    assertThat(ledger.eventsLost()).isEqualTo(lostBefore);
    assertThat(hive.warnings()).isEmpty();
  }

  private void assertAllArriveWithOneWarning(List<String> statements, String... cause) {
    ledger.awaitOneRunEach(statements);
    hive.awaitLogged("reaches its collector again");
    assertThat(ledger.eventsLost()).isEqualTo(lostBefore);
    assertThat(hive.warnings()).singleElement().asString().contains(cause);
  }

  private void assertLossesAreCounted(List<String> statements, String reason) {
    ledger.awaitOneRunEach(hive.select(1));
    hive.awaitLogged("reaches its collector again");
    assertThat(ledger.eventsAbsent(statements))
        .isPositive()
        .isLessThanOrEqualTo(ledger.eventsLost() - lostBefore);
    assertThat(ledger.reasonsForLoss()).anyMatch(told -> told.contains(reason));
  }

  /** For a second fault on top of an outage, which has a warning of its own. */
  private static void stopCollectorAndForgetItsWarning() {
    collector.stop();
    hive.select(1);
    hive.awaitLogged(UNREACHABLE);
    hive.forgetLog();
  }

  /** Permissions would not stop root, but nobody can write below a plain file. */
  private static void breakVolume() throws IOException {
    mountVolume(Files.createTempFile(folder, "broken", null));
  }

  private static void mendVolume() throws IOException {
    mountVolume(folder.resolve("disk"));
    hive.select(1);
    hive.awaitLogged("can write its spool again");
  }

  private static void mountVolume(Path target) throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("next-volume"), target);
    Files.move(link, folder.resolve("volume"), ATOMIC_MOVE);
  }

  private static int truncateSpooledBatches() throws IOException {
    List<Path> batches = spooledBatches();
    for (Path batch : batches) {
      try (FileChannel file = FileChannel.open(batch, WRITE)) {
        file.truncate(file.size() - 20);
      }
    }
    return batches.size();
  }

  private static long spooledBytes() throws IOException {
    long bytes = 0;
    for (Path batch : spooledBatches()) {
      bytes += Files.size(batch);
    }
    return bytes;
  }

  /** Throws if the sender renames one meanwhile. */
  private static List<Path> spooledBatches() throws IOException {
    try (Stream<Path> files = Files.walk(spool, 2)) {
      return files.filter(file -> file.getFileName().toString().contains(".avro")).toList();
    }
  }
}
