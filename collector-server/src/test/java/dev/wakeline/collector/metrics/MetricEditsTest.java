package dev.wakeline.collector.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Trade;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MetricEditsTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Trade trade = new Trade(collector);

  @BeforeEach
  void defineGmv() {
    trade.defineGmv();
  }

  @Test
  void aMetricAnswersToItsNameInAnyCaseOrWidthAndToItsOtherAndFormerNames() {
    edit(200, Map.of("name", "Gross sales"));

    assertThat(List.of("gross  SALES", "ＧＭＶ", "成交总额"))
        .map(name -> collector.get("metric", "name", name).get("name").asText())
        .containsOnly("Gross sales");

    trade.expect(200, "POST", "metrics", Map.of("name", "Sales", "otherNames", List.of("gmv")));
    assertThat(trade.expect(404, "GET", "metric?name=GMV", Map.of()).get("detail").asText())
        .contains("Gross sales, Sales");
    trade.expect(409, "PATCH", "metric?name=Sales", Map.of("name", "GROSS SALES"));
    trade.expect(409, "POST", "metrics", Map.of("name", "sales"));
  }

  @Test
  void eachEditIsKeptAndOneFromAnOldVersionIsRefused() {
    edit(200, Map.of("owner", "bi", "version", 1));
    edit(200, Map.of("owner", " bi ", "columns", List.of("ADS.gmv_daily.`GMV`", "gmv_daily.gmv")));
    assertThat(edit(409, Map.of("subject", "Sales", "version", 1)).get("detail").asText())
        .contains("admin changed GMV", "version 2");
    trade.expect(409, "DELETE", "metric?name=GMV&version=1", Map.of());
    trade.expect(200, "DELETE", "metric?name=GMV", Map.of());
    assertThat(collector.get("metrics").get("items")).isEmpty();
    assertThat(edit(200, Map.of("version", 3)).get("definition").asText()).contains("**paid**");

    JsonNode newest = collector.get("metric/history", "name", "GMV", "limit", "3");
    JsonNode rest =
        collector.get("metric/history", "name", "GMV", "cursor", newest.get("next").asText());
    assertThat(newest.findValuesAsText("action")).containsExactly("restored", "removed", "edited");
    assertThat(newest.at("/items/2/changes").toString())
        .isEqualTo("[{\"field\":\"owner\",\"from\":\"finance\",\"to\":\"bi\"}]");
    assertThat(rest.findValuesAsText("action")).containsExactly("added");
  }

  @Test
  void aMistakeIsRefusedByNameAndChangesNothing() {
    Map.of(
            Map.of("name", "\u3000"),
            "give the metric a name",
            Map.of("name", "a\nb"),
            "one line",
            Map.of("definition", "x".repeat(20_001)),
            "at most 20000",
            Map.of("columns", List.of("ads.gmv_daily")),
            "database.table.column",
            Map.of("columns", List.of("orders.dt")),
            "dwd.orders, ods.orders",
            Map.of("columns", List.of("ads.nothing.gmv")),
            "no table ads.nothing",
            Map.of("columns", List.of("ads.gmv_daily.gvm")),
            "has no column gvm",
            Map.of("columns", Collections.nCopies(21, "ads.gmv_daily.gmv")),
            "at most 20",
            Map.of("columns", Arrays.asList("ads.gmv_daily.gmv", null)),
            "lists of text",
            Map.of("colums", List.of()),
            "Send a JSON object")
        .forEach(
            (fields, reason) ->
                assertThat(edit(400, fields).get("detail").asText()).contains(reason));

    assertThat(collector.get("metric", "name", "GMV").get("version").asInt()).isEqualTo(1);
  }

  private JsonNode edit(int status, Map<String, ?> fields) {
    return trade.expect(status, "PATCH", "metric?name=GMV", fields);
  }
}
