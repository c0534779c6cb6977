package dev.wakeline.collector.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  @BeforeEach
  void createTables() {
    story.create("dw.orders_bak");
    story.create("ods.orders");
    story.create("ods.refunds", "orders_id bigint", "Amount decimal(10,2) 退款金额");
    story.create("dw.gone_orders");
    story.drop("dw.gone_orders");
    collector.send(story);
  }

  @Test
  void anExactNameComesFirstThenNamesThenColumns() {
    assertThat(collector.search("ORDERS"))
        .containsExactly("ods.orders", "dw.orders_bak", "ods.refunds");
    assertThat(collector.search("hive://default/ods.orders")).containsExactly("ods.orders");
  }

  @Test
  void everyWordMustOccurHoweverShort() {
    assertThat(collector.search("退款")).containsExactly("ods.refunds");
    assertThat(collector.search("refund amount")).containsExactly("ods.refunds");
    assertThat(collector.search("dw orders")).containsExactly("dw.orders_bak");
    assertThat(collector.get("search", "q", "退款").at("/items/0/columns/0/name").asText())
        .isEqualTo("amount");
  }

  @Test
  void aScratchTableOrAFolderThatEndsInTheWordDoesNotOutrankTheTableThatIsRead() {
    story.create("tmp.coupon");
    story.create("dw.coupon_detail");
    story.overwrite("dw.coupon_detail").from("hdfs://ns1/landing/coupon").succeeds();
    story.select().from("dw.coupon_detail").succeeds();
    collector.send(story);

    assertThat(collector.search("coupon")).hasSize(3).startsWith("dw.coupon_detail");
    assertThat(collector.search("tmp.coupon")).containsExactly("tmp.coupon");
  }

  @Test
  void aDroppedTableThatIsAskedForByNameComesFirst() {
    story.create("dw.gone_orders_v2");
    collector.send(story);

    assertThat(
            TestCollector.names(
                collector.get("search", "q", "gone_orders", "dropped", "true").get("items")))
        .containsExactly("dw.gone_orders", "dw.gone_orders_v2");
  }

  @Test
  void droppedTablesShowOnlyOnRequest() {
    assertThat(collector.search("gone")).isEmpty();
    assertThat(
            collector
                .get("search", "q", "gone", "dropped", "true")
                .at("/items/0/dropped")
                .asBoolean())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"orders",
        "orders*",
        "%%%",
        "urn:orders",
        "NOT orders",
        "') OR 1=1 --",
        "ord\0xyz"
      })
  void querySyntaxIsOnlyText(String words) {
    assertThat(collector.search(words)).isEmpty();
  }
}
