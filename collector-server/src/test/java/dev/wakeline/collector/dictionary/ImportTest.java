package dev.wakeline.collector.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImportTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Notes notes = new Notes(collector);
  private final Shop shop = new Shop(collector);

  @BeforeEach
  void fillTheCatalog() {
    shop.story.create("ads.t");
    collector.send(shop.story);
    notes.patch(200, "dw.t", Map.of("description", "Totals", "tags", "core"));
  }

  /** Each as "row outcome", and then the first sentence of a reason. */
  private static List<String> outcomes(JsonNode report) {
    return report
        .get("rows")
        .valueStream()
        .map(
            row ->
                (row.get("row")
                        + " "
                        + row.get("outcome").asText()
                        + " "
                        + row.get("reason").asText("").replaceFirst("\\. .*", "."))
                    .strip())
        .toList();
  }

  @Test
  void eachRowHasItsOutcomeAndThePreviewForetellsIt() {
    String sheet =
        """
        table,column,description,grain,tags
        dw.t,,,,(clear)
        ORDERS,amount,Yuan,,
        ods.orders,id,,,
        t,id,Which,,
        dw.none,,x,,
        dw.t,none,x,,
        dw.t,id,One,,
        hive://default/dw.t,ID,Other,,
        ods.orders,amount,Yuan,,
        ,total,Merged,,
        dw.t,total,Yuan,day,
        ods.users,city,#NAME?,,
        ods.users,uid,????,,
        ods.users,,Users,a,b,c
        ads.t,,1.10101E+17,,
        """;

    JsonNode preview = notes.take(sheet, "preview=true");
    assertThat(notes.historyOf("ods.orders")).isEmpty();
    JsonNode done = notes.take(sheet);

    assertThat(done.get("rows")).isEqualTo(preview.get("rows"));
    assertThat(outcomes(done))
        .containsExactly(
            "2 changed",
            "3 added",
            "4 same",
            "5 refused Several tables are called “t”.",
            "6 refused The catalog has no table “dw.none”.",
            "7 refused dw.t has no column “none”.",
            "8 refused Rows 8 and 9 say different things of the same table or column.",
            "9 refused Rows 8 and 9 say different things of the same table or column.",
            "10 refused It repeats row 3.",
            "11 refused It names no table.",
            "12 refused A grain belongs to a table, and not to a column.",
            "13 refused A cell holds a formula's error in place of its text.",
            "14 refused A cell holds only question marks, as when Chinese is saved in a Western encoding.",
            "15 refused It has more cells than there are headings.",
            "16 refused A cell holds a long number that the spreadsheet has rounded.");
    assertThat(notes.descriptionOf("dw.t")).isEqualTo("Totals");
    assertThat(notes.on("dw.t").get("tags")).isEmpty();
    assertThat(notes.descriptionOf("ods.orders.amount")).isEqualTo("Yuan");
    assertThat(collector.get("dictionary/history").get("items")).hasSize(4);
  }

  @Test
  void aRowThatSomeoneEditedSinceTheExportOrThePreviewIsRefused() {
    Notes analyst = new Notes(collector, collector.tokenOf("analyst", Role.EDITOR));
    String export = notes.export("");
    String sheet = "table,column,description\ndw.t,id,Mine\ndw.t,total,Mine\n";
    JsonNode preview = notes.take(sheet, "preview=true");
    analyst.describe("dw.t", "Theirs");
    analyst.describe("dw.t.id", "Theirs");

    assertThat(outcomes(notes.take(export)))
        .containsExactly("2 refused It was edited by “analyst” after this file was exported.");
    assertThat(outcomes(notes.take(sheet, "since=" + preview.get("version"))))
        .containsExactly("2 refused It was edited by “analyst” after the preview.", "3 added");
    assertThat(notes.descriptionOf("dw.t.id")).isEqualTo("Theirs");
  }

  @Test
  void anOldExportLandsNeitherOnTheNewBearerOfANameNorOnADroppedTable() {
    Story story = shop.story.nextDay();
    collector.setTime(story.now());
    notes.describe("ads.t", "Shown");
    notes.describe("ods.users", "Buyers");
    String export = notes.export("").replace("Shown", "Hidden");
    story.nextDay().drop("ads.t");
    story.rename("ods.users", "ods.buyers");
    story.nextDay().create("ods.users");
    collector.setTime(story.nextDay().now());
    collector.send(story);

    assertThat(outcomes(notes.take(export)))
        .containsExactly(
            "2 refused The table has been dropped.",
            "3 same",
            "4 refused It was exported from another table or column than the one that has this name now.");
    assertThat(notes.descriptionOf("ods.users")).isEmpty();
  }

  @Test
  void gb18030IsImportedOnlyAfterItsPreview() {
    byte[] sheet = "table,description\nads.t,退款\n".getBytes(Charset.forName("GBK"));

    assertThat(notes.send(400, "POST", "import?encoding=gbk", sheet).get("detail").asText())
        .contains("Preview it first");
    JsonNode preview = notes.send(200, "POST", "import?encoding=gbk&preview=true", sheet);
    assertThat(notes.descriptionOf("ads.t")).isEmpty();
    notes.send(200, "POST", "import?encoding=gbk&since=" + preview.get("version"), sheet);
    assertThat(notes.descriptionOf("ads.t")).isEqualTo("退款");
  }
}
