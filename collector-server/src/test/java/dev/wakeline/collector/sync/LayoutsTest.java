package dev.wakeline.collector.sync;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Stocktaker;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.Syncs;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.TableDefinition;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LayoutsTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Syncs syncs = new Syncs(collector);

  @Test
  void aTableKnownFromBeforeGetsItsLayoutAtTheNextInventoryAndNothingHasChanged() {
    Stocktaker inventory = Stocktaker.ofMetastore("inventory");
    inventory.finds(Stocktaker.table("ods.t", Syncs.stored("ods.t", "text", null, "id int")));
    collector.send(inventory.source);
    JsonNode changes = collector.get("changes", "scope", "all");

    inventory
        .at(Story.START.plus(Duration.ofHours(6)))
        .finds(Stocktaker.table("ods.t", delimited(",")));
    collector.send(inventory.source);
    collector.setTime(Story.START.plus(Duration.ofDays(1)));
    collector.judgeWhatIsDue();

    assertThat(delimiter()).isEqualTo(",");
    assertThat(collector.get("changes", "scope", "all").get("items"))
        .isEqualTo(changes.get("items"));
    assertThat(collector.get("alerts").get("items")).isEmpty();
    assertThat(collector.dataset("ods.t").get("schemaVersions")).hasSize(1);
  }

  @Test
  void theMetastoresLatestWordHoldsInAnyOrderAndAgainstAStaleHook() {
    Story metastore = new Story("hms", "default", "metastore-listener");
    Envelope made =
        metastore.tell(Story.change(ChangeType.CREATE, "ods.t").setAfter(delimited(",")));
    metastore.pause(Duration.ofHours(1));
    Envelope set =
        metastore.tell(Story.change(ChangeType.SET_PROPERTIES, "ods.t").setAfter(delimited("|")));
    Story hook = new Story().pause(Duration.ofMinutes(61));
    hook.existing("ods.t", delimited(","));
    hook.select().from("ods.t").succeeds();

    List.of(set, made).forEach(event -> collector.send(List.of(event)));
    collector.send(hook);

    assertThat(delimiter()).isEqualTo("|");
  }

  private static TableDefinition delimited(String delimiter) {
    return Syncs.stored("ods.t", "text", Map.of("field.delim", delimiter), "id int");
  }

  private String delimiter() {
    return syncs.plan("ods.t", "mysql://bi/report.t").findValue("fieldDelimiter").asText();
  }
}
