package dev.wakeline.collector.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.TableType;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ShardAlertsTest {
  private static final List<String> BEFORE = List.of("id bigint", "x int");
  private static final List<String> AFTER = List.of("x int");
  private static final Duration PATIENCE = Duration.ofMinutes(30);

  @AutoClose private final Site site = new Site();
  private final Identities rules = new Identities(site.collector);

  @Test
  void oneStatementOnAThousandShardsIsOneAlertAndOneMoreIfThreeLag() {
    rules.add("shards", Identities.SHARDS, Identities.ORDERS);
    rules.add("alias", "mysql://db{n=00..15}-r1", "mysql://db{n}");
    List<String> shards = Identities.shards("");
    Identities.copy(site.hive, Identities.shards("-r1").subList(500, 502), "ods.orders").succeeds();
    alter(shards.subList(0, 1021), BEFORE, AFTER);
    alter(Identities.shards("-r1").subList(0, 3), BEFORE, AFTER);

    site.pass(PATIENCE.minusMinutes(1));
    assertThat(site.alerts())
        .singleElement()
        .asString()
        .startsWith(Identities.ORDERS + ": column removed: id bigint; seen on mysql://db")
        .endsWith("one of 1,024 shards");
    assertThat(site.latestAlert().at("/affected/0/urn").asText()).endsWith("ods.orders");
    site.pass(Duration.ofMinutes(1));
    assertThat(site.latestAlert().get("kind").asText()).isEqualTo("shards_lag");
    assertThat(site.latestAlert().get("summary").asText())
        .contains("not seen on 3 of 1,024 shards after 30 minutes", "shop_15.orders_63");

    site.pass(Duration.ofDays(1));
    alter(shards.subList(1021, 1024), BEFORE, AFTER);
    site.pass(PATIENCE);
    assertThat(site.alerts()).hasSize(2);
  }

  @Test
  void aChangeThatReachesAllShardsOrIsTakenBackHasNoSecondAlertButIsToldEachTime() {
    rules.add("shards", "mysql://db/s.t{0..1}", "mysql://db/s.t");
    List<String> shards = List.of("mysql://db/s.t0", "mysql://db/s.t1");
    alter(shards, BEFORE, AFTER);
    alter(shards, AFTER, BEFORE);
    alter(shards, BEFORE, AFTER);
    site.pass(PATIENCE.plusMinutes(1));
    alter(shards.subList(0, 1), AFTER, BEFORE);
    alter(shards.subList(0, 1), BEFORE, AFTER);
    site.pass(PATIENCE);

    assertThat(site.alerts()).hasSize(5).noneMatch(alert -> alert.contains("not seen"));
  }

  @Test
  void shardsInTheWarehouseAlertOnceThoughHookAndMetastoreTellAndAMuteOfOneHoldsForAll() {
    for (String shard : List.of("ods.t0", "ods.t1", "ods.t2")) {
      site.existing(shard, "id string", "x string", "y string");
    }
    site.nightly("ana", "dw.a", "ods.t2", "x");
    site.hive.alter("ods.t0", Story.managed("ods.t0", "id string", "x string"));
    site.pass(Site.BRIEFLY);
    new Bill(site.collector)
        .expect(
            200,
            "POST",
            "alert/mute?until=2026-04-01&id=" + site.latestAlert().get("id"),
            Map.of());
    rules.add("shards", "ods.t{0..2}", "ods.t");

    for (String shard : List.of("ods.t1", "ods.t2")) {
      site.sync();
      site.metastore.alter(shard, "id string", "y string");
      site.hive.alter(shard, Story.managed(shard, "id string", "y string"));
      site.pass(Duration.ofMinutes(5));
    }

    assertThat(site.alerts()).hasSize(2);
    JsonNode alert = site.latestAlert();
    assertThat(alert.get("urn").asText()).isEqualTo("hive://default/ods.t");
    assertThat(alert.at("/affected/0/outcome").asText()).isEqualTo("will_break");
    assertThat(alert.get("muted").asBoolean()).isTrue();
    assertThat(site.history("ods.t")).hasSize(3).containsOnly("altered alert");
  }

  @Test
  void aLocationThatIsOnlySpelledAnewIsQuiet() {
    rules.add("alias", "hdfs://nn1:8020", "hdfs://ns1");
    site.hive.createExternal("ods.a", "hdfs://nn1:8020/a");
    site.hive.alter("ods.a", Story.definition(TableType.EXTERNAL, "hdfs://ns1/a"));
    site.hive.alter("ods.a", Story.definition(TableType.EXTERNAL, "hdfs://ns2/a"));
    site.pass(Site.GRACE);

    assertThat(site.alerts()).containsExactly("ods.a: location: hdfs://ns1/a -> hdfs://ns2/a");
  }

  @Test
  void aDropAtTheAddressThatATableHasLeftConcernsOnlyThoseWhoStillUseIt() {
    rules.add("move", "mysql://old", "mysql://new");
    Identities.copy(site.hive, List.of("mysql://old/s.t"), "ods.behind").succeeds();
    Identities.copy(site.hive, List.of("mysql://new/s.t"), "ods.ahead").succeeds();
    site.hive.tell(Identities.change(ChangeType.DROP, "mysql://old/s.t"));
    site.pass(Site.GRACE);

    assertThat(TestCollector.names(site.latestAlert().get("affected")))
        .containsExactly("ods.behind");
    assertThat(site.collector.dataset("mysql://new/s.t").get("dropped").asBoolean()).isFalse();
  }

  private void alter(List<String> shards, List<String> before, List<String> after) {
    shards.forEach(
        shard ->
            site.hive.pause(Duration.ofMillis(10)).tell(Identities.alter(shard, before, after)));
  }
}
