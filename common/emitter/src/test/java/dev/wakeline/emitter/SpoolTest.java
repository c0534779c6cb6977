package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class SpoolTest extends Rig {
  @Test
  void aLinkInPlaceOfTheSpoolIsNotFollowed() throws IOException {
    Path target = Files.createDirectory(temp.resolve("target"));
    Files.createSymbolicLink(spool, target);
    runSource("a");
    assertThat(target).isEmptyDirectory();
    assertThat(collector.runIds()).containsExactly("a");
    assertThat(warnings()).singleElement().asString().contains("symbolic link");
  }

  @Test
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void anotherUsersDirectoryIsNeitherWrittenNorObeyed() throws IOException {
    Files.createFile(Files.createDirectory(spool).resolve("off"));
    Files.setAttribute(spool, "unix:uid", 12345);
    runSource("a");
    assertThat(spool.toFile().list()).containsExactly("off");
    assertThat(collector.runIds()).containsExactly("a");
    assertThat(warnings()).singleElement().asString().contains("another user");
  }

  @Test
  void aSharedDirectoryIsRefusedAndKeepsItsMode() throws IOException {
    Files.setAttribute(Files.createDirectory(spool), "unix:mode", 01777);
    runSource("a");
    assertThat(spool).isEmptyDirectory();
    assertThat(Files.getPosixFilePermissions(spool)).hasSize(9);
    assertThat(warnings()).singleElement().asString().contains("other users can write");
  }

  @Test
  void aFreshClaimIsRespectedAndAStaleOneLapses() throws IOException {
    runSourceDuringOutage("a");
    claimAll();
    runSource();
    assertThat(collector.runIds()).isEmpty();
    tuning.claimMillis = 1;
    runSource();
    assertThat(collector.runIds()).containsExactly("a");
  }

  @Test
  void aSourceSendsOnlyWhatIsBoundForItsOwnCollector() throws IOException {
    runSourceDuringOutage("a");
    try (LoopbackCollector other = new LoopbackCollector(0)) {
      site.put(Settings.URL, other.url());
      runSource("b");
      assertThat(other.runIds()).containsExactly("b");
    }
  }

  @Test
  void flushSendsClaimedBatchesFromTheRootOrAFolder() throws IOException {
    runSourceDuringOutage("a");
    claimAll();
    SpoolState state = SpoolState.read(spool).get(0);
    assertThat(state.destination()).contains(URI.create(collector.url()));
    assertThat(state.oldest()).isPresent();

    FlushResult result = Flush.toRecordedUrls(state.folder(), settings(), Flush.SetAside.KEEP);
    assertThat(result.sent()).isEqualTo(3);
    assertThat(result.reasons()).isEmpty();
    assertThat(spooledEvents()).isZero();
    collector.assertExactAccounts();
  }

  @Test
  void flushGivesTheTokenOnlyToTheConfiguredUrl() throws IOException {
    runSourceDuringOutage("a");
    collector.answer(LoopbackCollector.Reply.problem(401));
    site.put(Settings.TOKEN_FILE, Files.writeString(temp.resolve("token"), "canary").toString());
    try (LoopbackCollector configured = new LoopbackCollector(0)) {
      site.put(Settings.URL, configured.url());
      FlushResult recorded = Flush.toRecordedUrls(spool, settings(), Flush.SetAside.KEEP);
      assertThat(recorded.left()).isEqualTo(3);
      assertThat(recorded.reasons().toString()).contains("HTTP 401", "No token was sent");
      assertThat(collector.authorizations).containsOnly("null");

      assertThat(Flush.toGivenUrl(spool, settings(), Flush.SetAside.KEEP).sent()).isEqualTo(3);
      assertThat(configured.authorizations).containsOnly("Bearer canary");
    }
  }

  @Test
  void flushSetsAsideACorruptBatchAndALinkAndReportsThem() throws IOException {
    runSourceDuringOutage("a");
    List<Path> files = spoolFiles(".avro");
    Files.writeString(files.get(0), "corrupt");
    Path last = files.get(files.size() - 1);
    Files.createSymbolicLink(last, Files.move(last, temp.resolve("outside")));

    FlushResult result = Flush.toGivenUrl(spool, settings(), Flush.SetAside.KEEP);
    assertThat(result.refused()).isEqualTo(result.reportedLost()).isEqualTo(3 - result.sent());
    assertThat(SpoolState.read(spool).get(0).setAsideFiles()).isEqualTo(2);
    collector.assertExactAccounts();
  }

  @Test
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void aFlushByRootLeavesTheSpoolUsableForItsOwner() throws IOException {
    runSourceDuringOutage("a");
    Path folder = Files.setAttribute(SpoolState.read(spool).get(0).folder(), "unix:uid", 12345);
    collector.answer(LoopbackCollector.Reply.problem(422));
    Flush.toGivenUrl(spool, settings(), Flush.SetAside.KEEP);
    assertThat(Files.getAttribute(folder.resolve("set-aside"), "unix:uid")).isEqualTo(12345);
  }

  private void claimAll() throws IOException {
    for (SpoolFile file : SpoolFolder.under(spool).get(0).files()) {
      file.claim();
    }
  }
}
