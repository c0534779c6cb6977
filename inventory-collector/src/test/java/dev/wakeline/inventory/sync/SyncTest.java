package dev.wakeline.inventory.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.wakeline.events.Partition;
import dev.wakeline.events.inventory.Listing;
import dev.wakeline.events.inventory.Stock;
import dev.wakeline.events.inventory.Unread;
import dev.wakeline.polling.SourceOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyncTest {
  @TempDir Path state;
  private final MadeUpSite site = new MadeUpSite();
  private Syncing source;

  @BeforeEach
  void fill() {
    source = new Syncing(site, state);
    site.add("dw", 250);
    site.add("ods", 30);
  }

  @Test
  void theFirstPollSendsAllAndASecondReadingSendsOnlyAListing() throws Exception {
    assertThat(source.poll().sent()).containsExactlyElementsOf(site.columns.keySet());
    assertThat(source.stocks).allMatch(Stock::getFirst);
    assertThat(source.listed()).containsExactlyElementsOf(site.columns.keySet());
    assertThat(site.tablesRead).isEqualTo(280);

    assertThat(source.poll().stocks).isEmpty();
    assertThat(source.listings).isEmpty();
    assertThat(source.once().stocks).isEmpty();
    assertThat(source.listed()).hasSize(280);
    source.now = source.now.plus(Duration.ofDays(1));
    assertThat(source.poll().listed()).hasSize(280);
  }

  @Test
  void aQuickPollSendsWhatIsNewChangedOrGoneOnceAndSaysSinceWhen() throws Exception {
    long before = source.poll().now.toEpochMilli();
    site.columns.put("dw.t0007", "other");
    site.columns.put("fresh.one", "id");
    site.columns.remove("ods.t0001");

    assertThat(source.poll().sent()).containsExactlyInAnyOrder("dw.t0007", "fresh.one");
    assertThat(source.gone()).containsExactly("ods.t0001");
    assertThat(source.stocks).noneMatch(Stock::getFirst);
    assertThat(source.stocks).allMatch(stock -> stock.getPreviousAt().orElseThrow() == before);
    assertThat(source.poll().stocks).isEmpty();
  }

  @Test
  void tablesAreReadInTurnUnlessAHintOrAStampTells() throws Exception {
    site.add("wide", 920);
    source.poll();
    site.columns.put("wide.t0900", "in turn");
    site.columns.put("wide.t0901", "hinted");
    site.hint = new Hint("1", Map.of("wide", Set.of("t0901")), Map.of(), false);
    assertThat(source.poll().sent()).containsExactly("wide.t0901");
    assertThat(source.poll().sent()).isEmpty();
    assertThat(source.poll().sent()).containsExactly("wide.t0900");

    site.hint = Hint.NONE;
    site.stamped = true;
    source.poll();
    site.tablesRead = 0;
    site.columns.put("wide.t0919", "stamped");
    assertThat(source.poll().sent()).containsExactly("wide.t0919");
    assertThat(site.tablesRead).isOne();
  }

  @ParameterizedTest
  @CsvSource({"dw.t0007", "dw"})
  void aChangeThatIsToldWhileItCannotBeReadIsSentSoonAfter(String refused) throws Exception {
    source.poll();
    site.columns.put("dw.t0007", "other");
    site.refused.add(refused);
    site.hint = new Hint("1", Map.of("dw", Set.of("t0007")), Map.of(), true);
    assertThat(source.poll().sent()).isEmpty();

    site.refused.clear();
    site.hint = new Hint("1", Map.of(), Map.of(), true);
    site.tablesRead = 0;
    source.now = source.now.plus(Duration.ofMinutes(5));
    assertThat(source.poll().sent()).containsExactly("dw.t0007");
    assertThat(site.tablesRead).isOne();
  }

  @Test
  void aReplicaThatIsBehindIsNotReadForAnHourAndAPrimaryAlwaysIs() throws Exception {
    site.progress = new Progress(100, false);
    source.poll();
    site.progress = new Progress(99, true);
    site.columns.remove("dw.t0007");
    assertThatThrownBy(source::poll).hasMessageContaining("is behind");
    assertThat(source.stocks).isEmpty();

    source.now = source.now.plus(Duration.ofHours(1));
    assertThat(source.poll().gone()).containsExactly("dw.t0007");

    site.progress = new Progress(1, false);
    site.columns.remove("dw.t0008");
    assertThat(source.poll().gone()).containsExactly("dw.t0008");
  }

  @Test
  void theUsersOwnFilesInTheStateFolderAreKept() throws Exception {
    Path own = Files.createDirectories(state.resolve("tables")).resolve("orders.json");
    Files.writeString(own, "{}");
    source.poll();
    assertThat(own).exists();
  }

  @Test
  void aShortListOfNamesDropsNothing() throws Exception {
    source.poll();
    site.unlisted.addAll(site.columns.keySet());

    assertThat(source.poll().stocks).isEmpty();
    assertThat(source.once().listed()).hasSize(280);
  }

  @Test
  void manyTablesThatVanishAreLeftToAListingAndAreSentAgainWhenTheyReturn() throws Exception {
    source.poll();
    source.now = source.now.plus(Duration.ofMinutes(5));
    site.columns.keySet().removeIf(name -> name.startsWith("ods."));

    assertThat(source.poll().gone()).isEmpty();
    assertThat(source.listed()).hasSize(250);
    site.add("ods", 30);
    assertThat(source.poll().sent()).hasSize(30);
  }

  @Test
  void anyNumberIsGoneIfTheSiteSaysThatItDroppedThem() throws Exception {
    source.poll();
    site.hint = new Hint("1", Map.of(), Map.of("ods", site.tables("ods").keySet()), true);
    site.columns.keySet().removeIf(name -> name.startsWith("ods."));

    assertThat(source.poll().gone()).hasSize(30);
  }

  @Test
  void anUnreadableTableOrShelfIsReportedAndIsNeverGone() throws Exception {
    site.refused.add("dw.t0042");
    assertThat(source.poll().sent()).hasSize(279).doesNotContain("dw.t0042");
    site.refused.add("ods");

    Listing listing = source.once().listings.get(0);
    assertThat(source.stocks).isEmpty();
    assertThat(listing.getUnread()).map(Unread::getName).containsExactly("dw.t0042", "ods");
    assertThat(listing.toString() + source.checkpoint).contains("Closed").doesNotContain("hunter2");

    site.refused.clear();
    source.now = source.now.plus(Duration.ofMinutes(5));
    assertThat(source.poll().sent()).containsExactly("dw.t0042");
    assertThat(source.listings.get(0).getUnread()).isEmpty();
  }

  @Test
  void anImportThatIsCutOffAtAnyCommitSendsEachTableOnce() throws Exception {
    site.add("wide", 500);
    site.afterRead = () -> source.now = source.now.plusSeconds(6);
    List<String> sent = new ArrayList<>();
    int polls = 0;
    while (source.listings.isEmpty()) {
      source.commitsLeft = 1 + polls++ % 3;
      catchThrowable(source::once);
      sent.addAll(source.sent());
      assertThat(source.stocks).allMatch(Stock::getFirst);
      assertThat(polls).isLessThan(100);
    }

    assertThat(polls).isGreaterThan(3);
    assertThat(sent).containsExactlyElementsOf(site.columns.keySet());
    assertThat(source.listed()).hasSize(780);
    try (Stream<Path> pages = Files.list(state.resolve("tables"))) {
      assertThat(pages).hasSize(3);
    }
  }

  @Test
  void aLongImportSpansPollsAndFindsChangesMeanwhile() throws Exception {
    site.afterRead = () -> source.now = source.now.plus(Duration.ofMinutes(2));
    assertThat(source.poll().listings).isEmpty();
    site.columns.remove("dw.t0000");
    site.afterRead = () -> {};

    assertThat(source.poll().gone()).containsExactly("dw.t0000");
    assertThat(source.listed()).hasSize(279);
  }

  @Test
  void theCheckpointDoesNotGrowWithTheTables() throws Exception {
    int small = source.poll().checkpoint.length();
    site.add("dw", 5_000);

    assertThat(source.poll().sent()).hasSize(4_750);
    assertThat(source.checkpoint.length()).isLessThan(small + 50);
  }

  @Test
  void partitionsAreSentOnlyWhenTheyChange() throws Exception {
    site.partitions.put("dw.t0001", List.of("dt=1"));
    source.poll();
    source.poll();
    assertThat(site.partitionsRead).isOne();
    assertThat(source.once().sent()).isEmpty();

    site.partitions.put("dw.t0001", List.of("dt=1", "dt=2"));
    assertThat(source.poll().sent()).containsExactly("dw.t0001");
    assertThat(source.tables().get(0).getPartitions().orElseThrow())
        .map(Partition::getName)
        .containsExactly("dt=1", "dt=2");
  }

  @Test
  void whatNoEventCanHoldIsReportedAndTheRestIsSent() throws Exception {
    site.columns.put("dw.huge", "c".repeat(8 << 20));
    site.partitions.put("dw.t0001", List.of("p".repeat(8 << 20)));

    assertThat(source.poll().sent()).hasSize(280).contains("dw.t0001");
    assertThat(source.listings.get(0).getUnread())
        .map(Unread::getName)
        .containsExactly("dw.huge", "dw.t0001");
  }

  @Test
  void namesPastTheLimitOfAListingAreRefused() {
    IntStream.range(0, 200).forEach(n -> site.columns.put("dw." + n + "n".repeat(40_000), "id"));

    assertThatThrownBy(source::poll).hasMessageContaining("limit of 7 MB");
    assertThat(source.sent()).hasSize(480);
  }

  @Test
  void aNarrowerScopeDropsNothingAndAWiderOneIsAFirstReading() throws Exception {
    source.options.put(SourceOption.INCLUDE, "d*");
    assertThat(source.poll().listed()).hasSize(250);

    source.options.put(SourceOption.INCLUDE, "*");
    source.options.put(SourceOption.EXCLUDE, "*w");
    assertThat(source.poll().sent()).hasSize(30);
    assertThat(source.stocks).allMatch(Stock::getFirst);
    assertThat(source.gone()).isEmpty();
    assertThat(source.listings.get(0).getExcluded()).containsExactly("*w");
  }

  @ParameterizedTest
  @CsvSource({
    "dw, dw, true", "dw, dw2, false", "tmp_*, tmp_, true", "*_bak, a_bak_b, false",
    "a*b*c, abbc, true", "ab*ba, aba, false", "a.b, axb, false", "*, '', true"
  })
  void aStarStandsForAnyText(String pattern, String shelf, boolean matches) {
    assertThat(new Scope(List.of(pattern), List.of()).has(shelf)).isEqualTo(matches);
  }
}
