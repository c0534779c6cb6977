package dev.wakeline.collector.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Identities;
import dev.wakeline.collector.Story;
import dev.wakeline.events.ChangeType;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RuleChangeAlertsTest {
  private static final List<String> BEFORE = List.of("id bigint", "x int");
  private static final List<String> AFTER = List.of("x int");

  @AutoClose private final Site site = new Site();
  private final Identities rules = new Identities(site.collector);

  @Test
  void pastChangesAreNotToldAgainWhenARuleComesOrGoes() {
    site.existing("ods.t0", "id string", "x string");
    site.existing("ods.t1", "id string", "x string");
    site.nightly("ana", "dw.a", "ods.t1", "x");
    site.hive.alter("ods.t0", Story.managed("ods.t0", "id string"));
    site.hive.drop("ods.t1");
    site.hive.create("ods.tmp_x", "id string");
    site.hive.drop("ods.tmp_x");
    site.pass(Duration.ofHours(1));
    List<String> told = site.alerts();

    long id = rules.add("shards", "ods.{t0,t1,tmp_x}", "ods.t");
    site.pass(Duration.ofHours(1));
    rules.remove(id);
    site.pass(Duration.ofHours(1));

    assertThat(site.alerts()).hasSize(2).isEqualTo(told);
  }

  @Test
  void aShardThatWasDroppedDoesNotLag() {
    rules.add("shards", "mysql://db/s.t{0..1}", "mysql://db/s.t");
    site.hive.tell(Identities.change(ChangeType.DROP, "mysql://db/s.t1"));
    site.pass(Duration.ofHours(1));
    site.hive.tell(Identities.alter("mysql://db/s.t0", BEFORE, AFTER));
    site.pass(Duration.ofHours(1));

    assertThat(site.alerts()).hasSize(2).noneMatch(alert -> alert.contains("not seen"));
  }

  @Test
  void shardsThatAreMadeAnewWithOtherColumnsAreOneAlertAndMayLag() {
    rules.add("shards", "ods.t{0..2}", "ods.t");
    for (String shard : List.of("ods.t0", "ods.t1", "ods.t2")) {
      site.hive.create(shard, "id string", "x string");
    }
    site.pass(Duration.ofDays(1));
    for (String shard : List.of("ods.t0", "ods.t1")) {
      site.hive.drop(shard);
      site.hive.create(shard, "id string");
    }
    site.pass(Site.GRACE);
    site.pass(Duration.ofHours(1));

    assertThat(site.alerts()).hasSize(2).last().asString().contains("not seen on 1 of 3");
  }
}
