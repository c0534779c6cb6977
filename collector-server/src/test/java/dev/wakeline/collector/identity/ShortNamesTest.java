package dev.wakeline.collector.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortNamesTest {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @BeforeAll
  static void makeTables() {
    Story story = new Story();
    story.overwrite("dw.orders").from("ods.orders", "hdfs://ns1/in/orders").succeeds();
    story.overwrite("dw.订单").from("ods.old").succeeds();
    story.drop("ods.old");
    COLLECTOR.send(story);
  }

  @ParameterizedTest
  @CsvSource({
    "name, ORDERS, dw.orders ods.orders",
    "name, ODS.orders, ods.orders",
    "name, 订单, dw.订单",
    "name, order, ''",
    "name, old, ''",
    "prefix, dw., dw.orders dw.订单",
    "prefix, o, dw.orders ods.orders",
    "prefix, %, ''"
  })
  void whatExistsIsFoundByItsShortNameAndNoFolderIs(String parameter, String typed, String found) {
    assertThat(String.join(" ", COLLECTOR.get("names", parameter, typed).findValuesAsText("name")))
        .isEqualTo(found);
  }
}
