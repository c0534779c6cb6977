package dev.wakeline.collector.unused;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import dev.wakeline.events.WriteMode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SavingTest {
  private static final long GIB = 1L << 30;

  @AutoClose private final Watched site = new Watched();
  private final Story hive = site.hive;
  private final Yarn yarn = new Yarn();

  @Test
  void aDeadChainIsOneItemThatSavesItsOwnCostAndNotThatOfASharedSource() {
    site.days(69);
    for (int day = 0; day < 31; day++) {
      yarn.runs(hive, hive.inJob("load").overwrite("ods.shared").from("hdfs://ns1/in"), 500);
      yarn.runs(hive, hive.inJob("a").overwrite("dw.a").from("ods.shared"), 25);
      yarn.runs(hive, hive.inJob("b").overwrite("dw.b").from("dw.a"), 15);
      yarn.runs(hive, hive.inJob("c").overwrite("dw.c").from("dw.b"), 10);
      site.days(1);
    }
    hive.inJob(null).select().from("ods.shared").succeeds();
    site.deliver(yarn.story());
    JsonNode unpriced = site.collector.get("unused").at("/items/0/saving");
    assertThat(unpriced.get("amount").isNull()).isTrue();
    assertThat(unpriced.at("/compute/vcoreSeconds").asLong()).isEqualTo(30 * 50 * 3600);

    site.api.withPrices();

    assertThat(site.ranking()).containsExactly("unused dw.c dw.b dw.a");
    JsonNode chain = site.collector.get("unused").at("/items/0");
    assertThat(Bill.amount(chain.get("saving"))).isEqualTo("300.00");
    assertThat(
            chain
                .get("tables")
                .valueStream()
                .map(
                    table ->
                        table.at("/jobs/0/name").asText() + " " + Bill.amount(table.get("saving"))))
        .containsExactly("c 60.00", "b 90.00", "a 150.00");
    assertThat(
            site.collector
                .call(site.collector.request("/api/v1/unused?format=csv", TestCollector.ADMIN))
                .body()
                .lines())
        .hasSize(4)
        .anyMatch(
            line -> line.startsWith("\"1\",\"hive://default/dw.a\",\"unused\",150.00,\"CNY\""));
  }

  @Test
  void aBackfillBesideTheDailyJobIsNotSavedAgain() {
    site.days(69);
    for (int day = 0; day < 31; day++) {
      yarn.runs(hive, hive.inJob("a").overwrite("dw.a").from("ods.a"), 10);
      if (day == 10) {
        yarn.runs(hive, hive.inJob("backfill").append("dw.a").from("ods.a"), 500);
        yarn.runs(hive, hive.inJob(null).append("dw.a").from("ods.a"), 500);
      }
      site.days(1);
    }
    site.api.withPrices();
    site.deliver(yarn.story());

    assertThat(Bill.amount(site.use("dw.a").get("saving"))).isEqualTo("60.00");
    assertThat(site.use("dw.a").get("jobs").findValuesAsText("name")).containsExactly("a");
  }

  @Test
  void storageIsSummedBeforeItIsRounded() {
    List<String> tables = List.of("dw.a", "dw.b", "dw.c", "dw.d", "dw.e");
    tables.forEach(hive::create);
    site.days(100);
    tables.forEach(table -> site.measure(table, Map.of("", GIB)));
    site.api
        .withPrices()
        .expect(200, "POST", "storage-prices", Map.of("from", "2026-01-01", "gibMonth", 0.004));

    JsonNode total = site.collector.get("unused").get("saving");

    assertThat(Bill.amount(total)).isEqualTo("0.02");
    assertThat(total.get("storage")).isEqualTo(total.get("amount"));
  }

  @Test
  void anEstimatedShareAndWorkThatWasDoneOnceAreNotSaved() {
    site.days(95);
    yarn.runs(hive, hive.overwrite("dw.once").from("ods.a"), 100);
    yarn.runs(
        hive,
        hive.inJob("both")
            .overwrite("dw.dead")
            .writing("dw.live", WriteMode.OVERWRITE)
            .from("ods.a"),
        10);
    site.days(2).inJob(null).select().from("dw.live").succeeds();
    site.api.withPrices();
    site.deliver(yarn.story());

    JsonNode dead = site.use("dw.dead");
    assertThat(Bill.amount(dead.get("saving"))).isEqualTo("0.00");
    assertThat(Bill.amount(dead.at("/saving/perhaps"))).isEqualTo("1.00");
    assertThat(dead.at("/jobs/0/alsoWrites").asInt()).isEqualTo(1);
    assertThat(Bill.amount(site.use("dw.once").get("saving"))).isEqualTo("0.00");
    assertThat(site.use("dw.once").get("jobs")).isEmpty();
  }

  @Test
  void bytesDecideUntilThereIsAPriceAndSharedFilesCountOnce() {
    Stream.of("dw.big", "dw.shared", "dw.unmeasured").forEach(hive::create);
    hive.createExternal("ext.twin", Story.locationOf("dw.shared"));
    site.days(100);
    site.measure("dw.big", Map.of("", 3 * GIB));
    site.measure("dw.shared", Map.of("", 2 * GIB));
    site.measure("ext.twin", Map.of("", 2 * GIB));

    assertThat(site.ranking())
        .containsExactly("unused dw.big", "unused dw.shared ext.twin", "unused dw.unmeasured");
    JsonNode total = site.collector.get("unused").get("saving");
    assertThat(total.get("bytes").asLong()).isEqualTo(5 * GIB);
    assertThat(total.get("amount").isNull()).isTrue();
    assertThat(total.get("partial").asBoolean()).isTrue();

    site.api
        .withPrices()
        .expect(200, "POST", "storage-prices", Map.of("from", "2026-01-01", "gibMonth", 0.5));
    assertThat(Bill.amount(site.collector.get("unused").get("saving"))).isEqualTo("2.50");
  }
}
