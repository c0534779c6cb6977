package dev.wakeline.collector.identity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.MetastoreStory;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenameAndRecreateTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  private List<Long> rowsWrittenTo(String table) {
    return collector.runs("output", table).stream()
        .map(run -> run.at("/outputs/0/rows"))
        .filter(JsonNode::isNumber)
        .map(JsonNode::asLong)
        .toList();
  }

  private void assertThatTWasWrittenEveryNight(int nights) {
    assertThat(collector.edges("dw.t")).containsExactly("ods.s > dw.t");
    assertThat(collector.search("")).containsExactlyInAnyOrder("dw.t", "ods.s");
    assertThat(rowsWrittenTo("dw.t"))
        .isEqualTo(LongStream.iterate(nights, night -> night - 1).limit(nights).boxed().toList());
    assertThat(collector.dataset("dw.t").get("incarnations").asInt()).isEqualTo(1);
    assertThat(collector.dataset("dw.t").get("schemaVersions")).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aJobThatSwapsItsTableInEachNightWroteThatTable(boolean datedName) {
    for (int night = 1; night <= 30; night++) {
      String staging = datedName ? "dw.t_tmp_" + night : "dw.t_tmp";
      story
          .nextDay()
          .ctas(staging)
          .from("ods.s")
          .rows(night)
          .taking(Duration.ofHours(2))
          .succeeds();
      story.drop("dw.t");
      story.rename(staging, "dw.t");
      collector.send(story);
    }

    assertThatTWasWrittenEveryNight(30);
    assertThat(collector.dataset("dw.t").get("rows").asLong()).isEqualTo(30);
  }

  @Test
  void aTableWhoseOnlySightingIsNoLongerBelievedIsUnconfirmed() {
    story.select().from("dw.t").succeeds();
    collector.send(story);
    Story metastore = new MetastoreStory().source;
    metastore.tell(Story.change(ChangeType.DROP_IF_PRESENT, "dw.t"));

    collector.send(metastore);

    assertThat(collector.dataset("dw.t").get("type").asText()).isEqualTo("unconfirmed table");
  }

  @Test
  void theSameHoldsForASwapByWayOfAnOldCopy() {
    for (int night = 1; night <= 5; night++) {
      story.nextDay().ctas("dw.t_tmp").from("ods.s").rows(night).succeeds();
      story.rename("dw.t", "dw.t_old");
      collector.send(story);
      story.rename("dw.t_tmp", "dw.t");
      story.drop("dw.t_old");
      collector.send(story);
    }

    assertThatTWasWrittenEveryNight(5);
  }

  @Test
  void theSameHoldsForAFolderThatIsThenLoaded() {
    for (int night = 1; night <= 5; night++) {
      story.nextDay().overwrite("hdfs://ns1/staging/t").from("ods.s").rows(night).succeeds();
      collector.send(story);
      story
          .load(
              "hdfs://ns1/staging/t" + (night % 2 == 0 ? "/000000_0" : ""),
              "dw.t",
              WriteMode.OVERWRITE)
          .succeeds();
      collector.send(story);
    }

    assertThatTWasWrittenEveryNight(5);
  }

  @Test
  void theSameHoldsForAFolderThatBecomesTheTablesLocation() {
    for (int night = 1; night <= 5; night++) {
      String folder = "hdfs://ns1/versions/t_" + night;
      story.nextDay().overwrite(folder).from("ods.s").rows(night).succeeds();
      collector.send(story);
      story.alter("dw.t", Story.definition(TableType.EXTERNAL, folder));
      collector.send(story);
    }

    assertThatTWasWrittenEveryNight(5);
  }

  @Test
  void twoTablesThatTradeNamesKeepTheirPagesAndShowWhereTheDataWent() {
    story.overwrite("dw.shadow").from("ods.s").succeeds();
    story.rename("dw.t", "dw.spare");
    story.rename("dw.shadow", "dw.t");
    story.rename("dw.spare", "dw.shadow");
    collector.send(story);

    assertThat(collector.search("dw.")).containsExactlyInAnyOrder("dw.t", "dw.shadow");
    assertThat(collector.edges("dw.t", "direction", "up"))
        .contains("ods.s > dw.shadow", "dw.shadow > dw.t");
  }

  @Test
  void aRenameCarriesEverythingAndTheOldNameRedirectsUntilItIsReused() {
    story.ctas("dw.old").from("ods.s").rows(7).succeeds();
    story.rename("dw.old", "dw.new");
    collector.send(story);

    assertThat(collector.edges("dw.new")).containsExactly("ods.s > dw.new");
    assertThat(collector.runs("output", "dw.new"))
        .extracting(run -> run.at("/outputs/0/mode").asText())
        .containsExactly("move", "overwrite");
    assertThat(collector.dataset("dw.old").get("urn").asText()).isEqualTo("hive://default/dw.new");
    assertThat(collector.dataset("dw.new").at("/formerNames/0").asText())
        .isEqualTo("hive://default/dw.old");

    story.create("dw.old");
    collector.send(story);

    assertThat(collector.edges("dw.old")).isEmpty();
    assertThat(collector.runs("output", "dw.old")).hasSize(1);
    assertThat(rowsWrittenTo("dw.new")).containsExactly(7L);
  }

  @Test
  void aTableThatIsBackWithinTheGracePeriodKeepsItsHistory() {
    story.ctas("dw.t").from("ods.s").rows(1).succeeds();
    story.overwrite("dw.report").from("dw.t").succeeds();
    story.drop("dw.t");
    collector.send(story);
    assertThat(collector.dataset("dw.t").get("dropped").asBoolean()).isTrue();
    assertThat(collector.edges("dw.report")).isEmpty();

    story
        .after(Duration.ofMinutes(9))
        .ctas("dw.t")
        .from("ods.s")
        .rows(2)
        .taking(Duration.ofHours(3))
        .succeeds();
    collector.send(story);

    assertThat(collector.dataset("dw.t").get("dropped").asBoolean()).isFalse();
    assertThat(rowsWrittenTo("dw.t")).containsExactly(2L, 1L);
    assertThat(collector.edges("dw.t"))
        .containsExactlyInAnyOrder("ods.s > dw.t", "dw.t > dw.report");
  }

  @Test
  void itsOwnUserMayTakeHoursAndARetryToBringATableBackAndAnotherMayNot() {
    story.drop("dw.t");
    story.drop("dw.taken");
    story.ctas("dw.t").from("ods.s").taking(Duration.ofMinutes(20)).fails();
    story.after(Duration.ofHours(3)).ctas("dw.t").from("ods.s").succeeds();
    story.as("analyst").create("dw.taken");
    collector.send(story);

    assertThat(collector.dataset("dw.t").get("incarnations").asInt()).isEqualTo(1);
    assertThat(collector.dataset("dw.taken").get("incarnations").asInt()).isEqualTo(2);
  }

  @Test
  void aReaderThatBeginsInTheMiddleOfASwapDoesNotSplitTheTable() {
    story.overwrite("dw.t").from("ods.s").rows(1).succeeds();
    story.ctas("dw.t_tmp").from("ods.s").rows(2).succeeds();
    story.rename("dw.t", "dw.t_old");
    Story reader = new Story("hs2-b", "default").pause(Duration.between(Story.START, story.now()));
    reader.select().from("dw.t").succeeds();
    story.rename("dw.t_tmp", "dw.t");
    story.drop("dw.t_old");
    collector.send(story);
    collector.send(reader);

    assertThatTWasWrittenEveryNight(2);
  }

  @Test
  void theRowCountIsUnknownOnceOtherFilesAreSwappedInOrItsOwnAreTaken() {
    story.ctas("dw.t_tmp").from("ods.bad").rows(3).succeeds();
    story.rename("dw.t", "dw.t_old");
    story.rename("dw.t_tmp", "dw.t");
    assertThat(rowsOfT()).isEqualTo("3");

    story.rename("dw.t", "dw.t_bad");
    story.rename("dw.t_old", "dw.t");
    assertThat(rowsOfT()).isEqualTo("null");

    story.overwrite("dw.t").from("ods.good").rows(10).succeeds();
    story.load(Story.locationOf("dw.t"), "dw.archive", WriteMode.APPEND).succeeds();
    assertThat(rowsOfT()).isEqualTo("null");
  }

  @Test
  void whatWasOverwrittenInAStagingFolderNeverReachedTheTable() {
    story.as("analyst").overwrite("hdfs://ns1/tmp/out").from("hr.salaries").succeeds();
    story
        .after(Duration.ofHours(5))
        .as("etl")
        .overwrite("hdfs://ns1/tmp/out")
        .from("ods.s")
        .succeeds();
    story.load("hdfs://ns1/tmp/out", "dw.t", WriteMode.OVERWRITE).succeeds();
    collector.send(story);

    assertThat(collector.edges("dw.t")).containsExactly("ods.s > dw.t");
  }

  @Test
  void aTableThatIsBackMuchLaterStartsCleanAndTheOldOneStaysForAudit() {
    story.ctas("dw.t").from("ods.s").rows(1).succeeds();
    story.drop("dw.t");
    story
        .after(Duration.ofDays(60))
        .as("other_team")
        .ctas("dw.t", "x string")
        .from("ods.z")
        .rows(2)
        .succeeds();
    collector.send(story);

    assertThat(collector.dataset("dw.t").get("incarnation").asInt()).isEqualTo(2);
    assertThat(collector.edges("dw.t", "past", "true")).containsExactly("ods.z > dw.t");
    assertThat(rowsWrittenTo("dw.t")).containsExactly(2L);
    JsonNode first = collector.get("dataset", "urn", "hive://default/dw.t", "incarnation", "1");
    assertThat(first.get("dropped").asBoolean()).isTrue();
    assertThat(first.at("/columns/0/name").asText()).isEqualTo("id");
  }

  @Test
  void aFailedCtasListsItsTargetButPutsNoTableInSearch() {
    story.ctas("dw.never").from("ods.s").fails();
    collector.send(story);

    assertThat(collector.runs("output", "dw.never").get(0).get("status").asText())
        .isEqualTo("failed");
    assertThat(collector.edges("ods.s")).isEmpty();
    assertThat(collector.search("never")).isEmpty();
    assertThat(collector.dataset("dw.never").get("type").asText()).isEqualTo("unconfirmed table");
  }

  @Test
  void theRowCountIsKnownOnlyWhileTheLastWriteShowsIt() {
    story.ctas("dw.t").from("ods.s").rows(5).succeeds();
    assertThat(rowsOfT()).isEqualTo("5");

    story.append("dw.t").from("ods.s").rows(2).succeeds();
    assertThat(rowsOfT()).isEqualTo("null");

    story.statement("TRUNCATE dw.t").writing("dw.t", WriteMode.TRUNCATE).succeeds();
    assertThat(rowsOfT()).isEqualTo("0");

    story.alter("dw.t", Story.definition(TableType.MANAGED, "hdfs://ns1/elsewhere"));
    assertThat(rowsOfT()).isEqualTo("null");
  }

  private String rowsOfT() {
    collector.send(story);
    return collector.dataset("dw.t").get("rows").asText();
  }

  @Test
  void aDropThatMayHaveFoundNothingMakesNoTableButEndsOneThatIsKnown() {
    story.dropIfPresent("dw.never");
    for (int night = 0; night < 2; night++) {
      story.dropIfPresent("dw.t");
      story.ctas("dw.t").from("ods.a").succeeds();
      story.nextDay();
    }
    story.dropIfPresent("ods.a");
    collector.send(story);

    assertThat(TestCollector.names(collector.get("search", "dropped", "true").get("items")))
        .containsExactlyInAnyOrder("dw.t", "ods.a");
    assertThat(collector.dataset("dw.t").get("incarnations").asInt()).isOne();
    assertThat(collector.dataset("ods.a").get("dropped").asBoolean()).isTrue();
  }
}
