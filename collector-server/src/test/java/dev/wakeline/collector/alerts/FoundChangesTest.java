package dev.wakeline.collector.alerts;

import static dev.wakeline.collector.Stocktaker.table;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Collections2;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Stocktaker;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.inventory.FoundTable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a poll or a full sync finds alerts once, and an import never. */
class FoundChangesTest {
  private static final Duration POLL = Duration.ofSeconds(30);
  private static final Duration HOUR = Duration.ofHours(1);
  private static final String[] OLD = {"id string", "x string"};
  private static final String[] NEW = {"id string"};
  private static final String REMOVED = ": column removed: x string";

  @AutoClose private final Site site = new Site();
  private final Stocktaker poller = Stocktaker.ofMetastore("poller");

  private Stocktaker after(Duration time) {
    return after(time, poller);
  }

  private Stocktaker after(Duration time, Stocktaker source) {
    site.pass(time);
    return source.at(site.sync());
  }

  private void deliver(Envelope... events) {
    site.deliver(List.of(events));
    site.idle(Site.BRIEFLY);
  }

  @Test
  void aFirstImportCorrectsTheHooksQuietlyAndASecondChangesNothing() {
    site.hive.create("ods.wrong", OLD);
    site.hive.create("ods.gone", OLD);
    after(HOUR);
    Instant made = Story.START.minus(Duration.ofDays(400));
    FoundTable.Builder[] tables = {
      table("ods.wrong", NEW),
      table("ods.old", OLD).setCreatedAt(made.toEpochMilli()),
      table("ods.undated", OLD)
    };
    deliver(poller.finds(tables), poller.lists("ods.wrong", "ods.old", "ods.undated"));

    assertThat(site.columns("ods.wrong")).containsExactly("id");
    assertThat(site.history("ods.wrong"))
        .containsExactly("created first_creation", "noticed correction");
    assertThat(site.history("ods.gone"))
        .containsExactly("created first_creation", "dropped correction");
    assertThat(site.history("ods.old")).isEmpty();
    assertThat(site.collector.dataset("ods.old").get("createdAt").asText())
        .isEqualTo(made.toString());
    assertThat(site.collector.dataset("ods.undated").get("createdAt").isNull()).isTrue();
    assertThat(site.collector.search("undated")).containsExactly("ods.undated");

    Supplier<List<JsonNode>> catalog =
        () ->
            List.of(
                site.collector.get("changes"),
                site.collector.dataset("ods.wrong"),
                site.collector.dataset("ods.old"));
    List<JsonNode> before = catalog.get();
    Stocktaker afresh = after(HOUR, Stocktaker.ofMetastore("afresh"));
    deliver(afresh.finds(tables), afresh.lists("ods.wrong", "ods.old", "ods.undated"));

    assertThat(catalog.get()).isEqualTo(before);
    assertThat(site.alerts()).isEmpty();
  }

  @Test
  void aChangeThatAPollFindsAlertsOnceThoughAStatementMetItFirstAndSaysBetweenWhen() {
    site.existing("ods.a", OLD);
    site.nightly("ana", "dw.a", "ods.a", "x");
    deliver(after(HOUR).finds(table("ods.a", OLD)));
    after(HOUR).finds();
    Instant unchanged = site.sync();
    site.existing("ods.a", NEW);
    site.hive.select().from("ods.a").succeeds();
    deliver(after(POLL).finds(table("ods.a", NEW)));

    assertThat(site.alerts()).containsExactly("ods.a" + REMOVED);
    assertThat(site.history("ods.a")).containsExactly("altered alert");
    JsonNode alert = site.latestAlert();
    assertThat(alert.at("/affected/0/outcome").asText()).isEqualTo("will_break");
    assertThat(alert.get("user").isNull()).isTrue();
    assertThat(alert.get("notBefore").asText()).isEqualTo(unchanged.toString());
    assertThat(alert.get("through").asText()).contains("unknown client", "between");
  }

  @ParameterizedTest
  @ValueSource(ints = {-420, 0, 420})
  void hookListenerAndResyncMakeOneAlertInEveryOrder(int lead) {
    int count = 0;
    for (List<Integer> order : Collections2.permutations(List.of(0, 1, 2))) {
      String name = "ods.t" + count++;
      site.existing(name, OLD);
      deliver(after(HOUR).finds(table(name, OLD).setCreatedAt(1L)));
      after(HOUR);
      Envelope listener = site.metastore.alter(name, NEW);
      int told = site.hive.events().size();
      site.hive.as("bo").alter(name, Story.managed(name, NEW));
      List<Envelope> hook = site.hive.events().subList(told, site.hive.events().size());
      // The first reading was made just before the change, and is dated after it or long before.
      Stocktaker skewed = poller.at(site.sync().plusSeconds(lead));
      List<Envelope> resync =
          List.of(
              skewed.finds(table(name, OLD).setCreatedAt(1L)),
              skewed.at(skewed.source.now().plus(POLL)).finds(table(name, NEW).setCreatedAt(1L)));
      for (int source : order) {
        deliver(List.of(hook, List.of(listener), resync).get(source).toArray(Envelope[]::new));
        site.idle(Duration.ofMinutes(2));
      }

      assertThat(site.alerts()).as(order.toString()).hasSize(count).endsWith(name + REMOVED);
      assertThat(site.history(name)).containsExactly("altered alert");
      assertThat(site.columns(name)).containsExactly("id");
      JsonNode alert = site.latestAlert();
      assertThat(alert.get("user").asText()).isEqualTo("bo");
      assertThat(alert.get("statement").asText()).startsWith("ALTER TABLE");
      assertThat(alert.get("confirmed").asBoolean()).isTrue();
    }
  }

  @Test
  void aPollSaysWhatAHookCouldNotAndSeesThatChangeTakenBack() {
    deliver(poller.finds(table("ods.a", OLD)));
    after(HOUR).finds();
    site.hive.as("bo").tell(Story.change(ChangeType.ALTER, "ods.a"));
    deliver(after(POLL).finds(table("ods.a", NEW)));
    assertThat(site.alerts()).containsExactly("ods.a" + REMOVED);
    assertThat(site.latestAlert().get("user").asText()).isEqualTo("bo");

    deliver(after(POLL).finds(table("ods.a", OLD)));
    deliver(after(POLL).finds(table("ods.a", NEW)));
    assertThat(site.history("ods.a")).hasSize(3).containsOnly("altered alert");
    assertThat(site.alerts()).hasSize(3);
  }

  @Test
  void routineThingsStayQuiet() {
    site.existing("ods.from", OLD);
    deliver(
        poller.finds(
            table("ods.tmp_a", OLD),
            table("ods.anew", OLD).setCreatedAt(1L),
            table("ods.from", OLD),
            table("ods.said", OLD)));
    after(HOUR);
    site.hive.rename("ods.from", "ods.to");
    site.hive.create("ods.planned", Story.definition(TableType.MANAGED, null, OLD));
    after(POLL);
    deliver(
        poller.misses("ods.tmp_a", "ods.from"),
        poller.finds(
            table("ods.anew", OLD).setCreatedAt(site.sync().toEpochMilli()),
            table("ods.to", OLD),
            table("ods.new", OLD),
            table("ods.planned", Story.definition(TableType.EXTERNAL, "hdfs://ns1/p", OLD)),
            table(
                "ods.said",
                TableDefinition.newBuilder(Story.managed("ods.said", OLD))
                    .setComment("new")
                    .build())));
    site.pass(Site.GRACE);

    assertThat(site.alerts()).singleElement().asString().startsWith("ods.from: renamed");
    assertThat(site.history("ods.to")).containsExactly("renamed alert");
    assertThat(site.history("ods.tmp_a")).containsExactly("dropped scratch");
    assertThat(site.history("ods.anew")).isEmpty();
    assertThat(site.history("ods.new")).containsExactly("created first_creation");
    assertThat(site.history("ods.said")).containsExactly("altered description");
    assertThat(site.collector.dataset("ods.planned").get("location").asText())
        .isEqualTo("hdfs://ns1/p");
  }

  @Test
  void aDropThatPollAndListingBothFindIsOneAlertAlsoWhenItTurnsOutARename() {
    site.existing("ods.b", OLD);
    deliver(
        poller.finds(table("ods.a", OLD), table("ods.b", OLD), table("ods.c", OLD)),
        poller.lists("ods.a", "ods.b", "ods.c"));
    after(HOUR);
    site.hive.rename("ods.b", "ods.d");
    poller.at(site.sync().plusSeconds(1));
    deliver(poller.misses("ods.a", "ods.b"), poller.finds(table("ods.d", OLD)));
    assertThat(site.alerts()).hasSize(2);
    deliver(after(HOUR).lists("ods.d"));

    assertThat(site.alerts())
        .containsExactlyInAnyOrder("ods.a: dropped", "ods.b: dropped", "ods.c: dropped");
    assertThat(site.history("ods.d")).containsExactly("renamed alert");
  }

  @Test
  void oneStatementThatAPollFindsOnManyShardsIsOneAlertThatReachesTheWarehouse() {
    new Identities(site.collector).add("shards", "mysql://db/s.t{00..39}", "mysql://db/s.t");
    Stocktaker mysql = Stocktaker.ofDatabase("mysql", "jdbc:mariadb://db:3306/");
    List<String> shards = IntStream.range(0, 40).mapToObj(at -> "s.t" + at / 10 + at % 10).toList();
    BiFunction<List<String>, String, FoundTable.Builder[]> with =
        (names, column) ->
            names.stream()
                .map(name -> table(name, column, "x int"))
                .toArray(FoundTable.Builder[]::new);
    deliver(mysql.finds(with.apply(shards, "id bigint")));
    site.existing("ods.t", "id bigint");
    Identities.copy(site.hive, List.of("mysql://db/s.t07"), "ods.t").succeeds();
    site.nightly("ana", "dw.a", "ods.t", "id");
    deliver(after(HOUR, mysql).finds(with.apply(shards.subList(0, 25), "other text")));
    deliver(after(POLL, mysql).finds(with.apply(shards.subList(25, 38), "other text")));

    assertThat(site.alerts()).singleElement().asString().startsWith("mysql://db:3306/s.t: ");
    assertThat(TestCollector.names(site.latestAlert().get("affected"))).contains("ods.t", "dw.a");
    site.pass(Rollouts.PATIENCE);
    assertThat(site.alerts()).hasSize(2).last().asString().contains("not seen on 2 of 40 shards");
  }

  @Test
  void aFolderAlertsLikeATable() {
    Stocktaker files = Stocktaker.ofFolder("files", "hdfs://ns1/data");
    deliver(
        files.finds(
            table("hdfs://ns1/data/a", OLD),
            table("hdfs://ns1/data/b", OLD),
            table(
                "hdfs://ns1/data/empty",
                TableDefinition.newBuilder(Story.managed("x")).setColumns(List.of()).build())));
    deliver(
        after(HOUR, files)
            .finds(table("hdfs://ns1/data/a", NEW), table("hdfs://ns1/data/empty", OLD)));
    deliver(after(HOUR, files).lists("hdfs://ns1/data/a", "hdfs://ns1/data/empty"));

    assertThat(site.alerts())
        .containsExactly("hdfs://ns1/data/a" + REMOVED, "hdfs://ns1/data/b: dropped");
  }

  @Test
  void aTableThatIsSlowlyMadeAnewEachNightKeepsItsPageAndSoonStopsAlerting() {
    deliver(poller.finds(table("dw.t", OLD).setCreatedAt(1L)));
    for (int night = 0; night < 4; night++) {
      deliver(after(Duration.ofHours(23)).misses("dw.t"));
      after(HOUR);
      deliver(poller.finds(table("dw.t", OLD).setCreatedAt(site.sync().toEpochMilli())));
    }

    assertThat(site.collector.dataset("dw.t").get("incarnations").asInt()).isOne();
    assertThat(site.alerts()).hasSize(2);

    deliver(after(Duration.ofHours(23)).misses("dw.t"));
    site.pass(Duration.ofHours(3));

    assertThat(site.alerts()).hasSize(3).containsOnly("dw.t: dropped");
  }

  @Test
  void anOldTableThatCanAtLastBeReadIsOnlyCorrected() {
    site.hive.create("closed.t", OLD);
    deliver(after(HOUR).finds(table("ods.a", OLD)));
    after(HOUR).finds();
    site.hive.create("ods.fresh", OLD);

    deliver(after(HOUR).finds(table("closed.t", NEW), table("ods.fresh", NEW)));
    site.pass(Site.GRACE);

    assertThat(site.history("closed.t")).endsWith("noticed correction");
    assertThat(site.alerts()).containsExactly("ods.fresh" + REMOVED);
  }
}
