package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Disk;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class KeptBillsTest {
  private static final long TIB = 1L << 40;

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);

  @Test
  void aLargeCatalogsBillDoesNotWaitForStorageAndThenShowsWhatTheApiSays() {
    Story story = new Story();
    Yarn yarn = new Yarn();
    Bill bill = new Bill(collector).withPrices();
    bill.expect(200, "POST", "storage-prices", Map.of("from", "2026-01-01", "gibMonth", 0.031));
    story.create("dw.big", "id int");
    yarn.runs(story, story.overwrite("dw.big"), 1);
    new Disk(collector, story).holds("dw.big", "", TIB, 1L).measure("all");
    IntStream.range(0, 1000).forEach(number -> story.create("dw.t" + number, "id int"));
    collector.setTime(story.after(Duration.ofDays(5)).now());
    collector.send(story);
    collector.send(yarn.story());
    String amount = collector.get("costs").at("/storage/amount").asText();

    assertThat(browser.open("/costs").select("tr#storage").text()).contains("Being worked out");

    assertThat(Double.parseDouble(amount)).isPositive();
    await()
        .untilAsserted(
            () -> assertThat(browser.open("/costs").select("tr#storage").text()).contains(amount));
    assertThat(browser.open("/costs/storage").select("#storage tbody").text())
        .contains("dw.big", amount);
  }
}
