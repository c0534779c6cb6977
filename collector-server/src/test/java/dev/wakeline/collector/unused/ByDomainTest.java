package dev.wakeline.collector.unused;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.DomainFixture;
import dev.wakeline.collector.TestCollector;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ByDomainTest {
  @AutoClose private final Watched site = new Watched();

  @Test
  void bothReportsCanBeNarrowedToADomainAndCommentsAreSummedByIt() {
    site.hive.create("dw.pay_a", "id int", "amount int");
    site.hive.create("dw.pay_b", "id int");
    site.hive.create("dw.other", "id int");
    site.days(100);
    site.deliver();
    assertThat(site.collector.get("missing-comments").get("domains")).isEmpty();
    DomainFixture.domain(site.collector, "pay").rules("dw.pay_*");

    assertThat(site.ranking("domain", "pay")).containsExactly("unused dw.pay_a", "unused dw.pay_b");
    assertThat(site.collector.get("unused", "domain", "(no domain)").at("/counts/unused").asInt())
        .isEqualTo(1);
    assertThat(site.collector.get("missing-comments").get("domains"))
        .map(group -> group.get("name").asText() + " " + group.get("columnsWithout"))
        .containsExactly("pay 3", "(no domain) 1");
    assertThat(
            TestCollector.names(
                site.collector.get("missing-comments", "domain", "Pay").get("items")))
        .containsExactly("dw.pay_a", "dw.pay_b");
    site.api.expect(404, "GET", "unused?domain=risk", Map.of());
  }
}
