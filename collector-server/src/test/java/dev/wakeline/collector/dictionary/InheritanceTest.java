package dev.wakeline.collector.dictionary;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Shop;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class InheritanceTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Notes notes = new Notes(collector);
  private final Shop shop = new Shop(collector);

  /** Each as "column: text, from db.table.column at hops". */
  private List<String> inheritedIn(String table) {
    return collector
        .dataset(table)
        .get("columnNotes")
        .valueStream()
        .filter(note -> note.hasNonNull("inheritedText"))
        .map(
            note ->
                "%s: %s, from %s.%s at %s"
                    .formatted(
                        note.get("column").asText(),
                        note.at("/inheritedText/text").asText(),
                        TestCollector.shortName(note.at("/inheritedText/origin/urn")),
                        note.at("/inheritedText/origin/column").asText(),
                        note.at("/inheritedText/origin/hops")))
        .toList();
  }

  @Test
  void aCopyOrACastPassesAMeaningOnAndASumDoesNot() {
    shop.job("INSERT OVERWRITE TABLE dw.copy SELECT * FROM ods.orders");
    shop.ctas(
        "dw.u",
        "SELECT CAST(c.user_id AS string) buyer, sum(amount) amount, n.id FROM dw.copy c JOIN (SELECT id + 1 id FROM dw.copy) n ON n.id = c.id GROUP BY c.user_id, n.id",
        "buyer string",
        "amount double",
        "id bigint");
    collector.send(shop.story);
    notes.take(
        "table,column,description\norders,user_id,The buyer\norders,amount,Yuan\norders,id,Key");

    assertThat(inheritedIn("dw.u"))
        .containsExactly("buyer: The buyer, from ods.orders.user_id at 2");

    notes.describe("dw.copy.user_id", "Nearer");
    assertThat(inheritedIn("dw.u")).containsExactly("buyer: Nearer, from dw.copy.user_id at 1");
  }

  @Test
  void aCommentIsInheritedOnlyByAColumnWithoutOneAndValuesByAny() {
    shop.story.create("ods.pay", "state int 支付状态", "way int 支付方式");
    shop.ctas("dw.pay", "SELECT state, way FROM ods.pay", "state int", "way int Channel");
    collector.send(shop.story);
    notes.patch(200, "ods.pay.way", Map.of("values", "1：微信，2：支付宝"));

    assertThat(inheritedIn("dw.pay")).containsExactly("state: 支付状态, from ods.pay.state at 1");
    JsonNode way = notes.on("dw.pay.way");
    assertThat(way.findValuesAsText("meaning")).containsExactly("微信", "支付宝");
  }

  @Test
  void severalOriginalsMustAllAgreeAndATablesOwnPastDoesNotCount() {
    shop.job(
        "INSERT OVERWRITE TABLE ads.r SELECT user_id FROM ods.orders UNION ALL SELECT uid FROM ods.users UNION ALL SELECT id FROM ads.r");
    collector.send(shop.story);

    notes.describe("ods.orders.user_id", "A user");
    assertThat(inheritedIn("ads.r")).isEmpty();
    notes.describe("ods.users.uid", "A seller");
    assertThat(inheritedIn("ads.r")).isEmpty();
    notes.describe("ods.users.uid", "A user");
    assertThat(inheritedIn("ads.r")).singleElement().asString().startsWith("id: A user");
  }

  @Test
  void aJobWhoseColumnsAreUnknownStopsIt() {
    shop.job("INSERT OVERWRITE TABLE ads.r SELECT id FROM ods.orders");
    collector.send(shop.story);
    notes.describe("ods.orders.id", "Key");
    assertThat(inheritedIn("ads.r")).hasSize(1);

    shop.story
        .as("etl")
        .inJob("other")
        .append("ads.r")
        .from("ods.users")
        .saying("no SQL")
        .succeeds();
    collector.send(shop.story);
    assertThat(inheritedIn("ads.r")).isEmpty();
  }

  @Test
  void itGoesEightHopsAndEndsInACycle() {
    shop.story.create("dw.c0", "id bigint Key", "other bigint");
    for (int hop = 1; hop <= 9; hop++) {
      shop.ctas("dw.c" + hop, "SELECT * FROM dw.c" + (hop - 1), "id bigint", "other bigint");
    }
    shop.job("INSERT OVERWRITE TABLE dw.c0 SELECT * FROM dw.c2");
    collector.send(shop.story);

    assertThat(inheritedIn("dw.c8")).containsExactly("id: Key, from dw.c0.id at 8");
    assertThat(inheritedIn("dw.c9")).isEmpty();
  }

  @Test
  void aDescriptionPassesCommentsOnItsWayUntilItsColumnIsGone() {
    shop.story.create("ods.pay", "id int", "way int");
    shop.ctas("dw.pay", "SELECT way FROM ods.pay", "way int Channel");
    shop.ctas("ads.pay", "SELECT way FROM dw.pay", "way int");
    collector.send(shop.story);
    notes.describe("ods.pay.way", "Of the last try");

    assertThat(inheritedIn("dw.pay"))
        .containsExactly("way: Of the last try, from ods.pay.way at 1");
    assertThat(inheritedIn("ads.pay"))
        .containsExactly("way: Of the last try, from ods.pay.way at 2");

    shop.story.alter("ods.pay", Story.managed("ods.pay", "id int"));
    collector.send(shop.story);
    assertThat(inheritedIn("dw.pay")).isEmpty();
  }
}
