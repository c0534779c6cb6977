package dev.wakeline.collector.search;

import static dev.wakeline.collector.Refunds.TABLE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Refunds;
import dev.wakeline.collector.TestCollector;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewcomerSearchTest {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @BeforeAll
  static void fill() {
    Refunds.fill(COLLECTOR);
  }

  @ParameterizedTest
  @ValueSource(strings = {"退款", "退", "refund amount", "refund", "ref", "fund_am", "ＲＥＦＵＮＤ　金额"})
  void theTableThatIsReadComesBeforeItsCopies(String words) {
    assertThat(COLLECTOR.search(words))
        .startsWith(TABLE)
        .contains("bak.trade_refund_di", TABLE + "_bak", "dwd.refund_tmp");
  }

  @Test
  void anExactNameComesFirstThoughItIsACopy() {
    assertThat(COLLECTOR.search("trade_refund_di")).startsWith(TABLE, "bak.trade_refund_di");
  }

  @Test
  void aWholeWordCountsMoreThanTheMiddleOfAnother() {
    assertThat(COLLECTOR.search("id")).startsWith(TABLE).contains("ods.video");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          chargeback | null description One row for each [chargeback].
          明细       | null comment 退款[明细]
          驳回       | status values 2=已[驳回]
          core       | null tags [core]
          enum       | status tags [enum]
          """)
  void whatPeopleWroteIsFoundAndSaysWhy(String words, String reason) {
    JsonNode hits = COLLECTOR.get("search", "q", words).get("items");

    assertThat(TestCollector.names(hits)).containsExactly(TABLE);
    assertThat(hits.at("/0/reasons")).map(NewcomerSearchTest::inWords).containsExactly(reason);
  }

  private static String inWords(JsonNode reason) {
    return "%s %s %s"
        .formatted(
            reason.get("column").asText(),
            reason.get("field").asText(),
            reason
                .get("excerpt")
                .valueStream()
                .map(
                    it ->
                        (it.get("matched").asBoolean() ? "[%s]" : "%s")
                            .formatted(it.get("text").asText()))
                .collect(joining()));
  }

  @Test
  void aHitTellsItsOwnerTagsReadsAndFreshness() {
    JsonNode hit = COLLECTOR.get("search", "q", "refund amount").at("/items/0");

    assertThat(hit.get("owner").asText()).isEqualTo("etl");
    assertThat(hit.get("tags")).map(JsonNode::asText).containsExactly("core");
    assertThat(hit.get("reads").asInt()).isEqualTo(3);
    assertThat(hit.get("updatedAt"))
        .isEqualTo(COLLECTOR.runs("output", TABLE).get(0).get("endedAt"));
    assertThat(hit.at("/columns/0/name").asText()).isEqualTo("refund_amount");
  }

  @Test
  void metricsModelsAndJobsComeBesideTheDatasets() {
    assertThat(others("q", "refund"))
        .containsExactly("metric Refund rate", "model After sales", "job load_refunds");
    assertThat(others("q", "退款")).containsExactly("metric Refund rate");
    assertThat(others("kind", "JOB")).containsExactly("job load_refunds");
    assertThat(COLLECTOR.get("search", "q", "refund", "kind", "job").get("items")).isEmpty();
    assertThat(others("q", "refund", "kind", "table")).isEmpty();
  }

  private static List<String> others(String... parameters) {
    return COLLECTOR
        .get("search", parameters)
        .get("others")
        .valueStream()
        .map(hit -> hit.get("kind").asText() + " " + hit.get("name").asText())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "platform, HDFS, hdfs://ns1/export/finance",
    "system, ns1, hdfs://ns1/export/finance",
    "kind, path, hdfs://ns1/export/finance",
    "database, bak, bak.trade_refund_di",
    "tag, Core, dwd.trade_refund_di",
    "tag, enum, dwd.trade_refund_di"
  })
  void aFilterNarrowsWithWordsOrWithout(String filter, String value, String found) {
    for (String words : List.of("", "n")) {
      assertThat(
              TestCollector.names(COLLECTOR.get("search", "q", words, filter, value).get("items")))
          .containsExactly(found);
    }
    assertThat(COLLECTOR.get("search", "q", "video", filter, value).get("items")).isEmpty();
  }

  @Test
  void theTreeCountsWhatLiesUnderEachBranchAndPagesIt() {
    assertThat(branches()).containsExactly("hive 6", "hdfs 1");
    assertThat(branches("platform", "hive", "system", "default"))
        .containsExactly("bak 1", "dwd 3", "ods 2");
    assertThat(branches("platform", "hdfs", "system", "ns1")).containsExactly("/export 1");

    JsonNode page =
        COLLECTOR.get(
            "browse",
            "platform",
            "hive",
            "system",
            "default",
            "database",
            "dwd",
            "limit",
            "1",
            "cursor",
            "1");

    assertThat(TestCollector.names(page.get("items"))).containsExactly(TABLE);
    assertThat(page.get("datasets").asInt()).isEqualTo(3);
    assertThat(page.get("next").asText()).isEqualTo("2");
  }

  private static List<String> branches(String... parameters) {
    return COLLECTOR
        .get("browse", parameters)
        .get("branches")
        .valueStream()
        .map(branch -> branch.get("name").asText() + " " + branch.get("datasets"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "search?kind=tables, 400, kind: give one of",
    "browse?database=dwd, 400, platform is needed",
    "browse?platform=hive&system=other, 404, no dataset under hive / other"
  })
  void aBadRequestIsToldWhy(String route, int status, String why) {
    var answer = COLLECTOR.call(COLLECTOR.request("/api/v1/" + route, TestCollector.ADMIN));

    assertThat(answer.statusCode()).isEqualTo(status);
    assertThat(answer.body()).contains(why);
  }
}
