package dev.wakeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.wakeline.events.Envelope;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Run;
import dev.wakeline.events.Transfer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueriesIT {
  private static Terminal terminal;
  private static Served served;

  @BeforeAll
  static void fillACatalog(@TempDir Path folder) throws Exception {
    terminal = new Terminal(folder);
    served = Served.in(terminal);
    terminal.environment.put("WAKELINE_URL", served.url().toString());
    Run first = Events.copy("q1", 0, "ods.orders", "dwd.orders", 4_200_000L);
    Run imported = Events.copy("q0", 0, "shop.items", "ods.items", 1L);
    imported.setEngine("datax");
    imported
        .getInputs()
        .get(0)
        .setObject(new ObjectName(ObjectType.JDBC_TABLE, "items", "jdbc:mysql://db1/shop"));
    imported.getInputs().get(0).setDefinition(null);
    imported.getInputs().get(0).setUsedColumns(List.of("id", "price"));
    served.ingest(Events.envelope("datax", 1, imported));
    first.setTransfer(new Transfer(4_200_007L, 4_200_000L, 7L, 0L, 99L, 98L));
    served.ingest(
        Events.envelope("s", 1, first),
        Events.envelope("s", 2, Events.copy("q2", 1, "dwd.orders", "ads.gmv", 0L)),
        Events.envelope("s", 5, Events.copy("q3", 2, "dwd.orders", "ads.gmv", null)),
        new Envelope(
            "s:6",
            Events.source("s"),
            6L,
            Events.START + 600_000,
            "run",
            ByteBuffer.wrap(new byte[] {1})));
  }

  @AfterAll
  static void stop() {
    served.close();
  }

  @Test
  void runsTellsUnknownRowsFromNone() throws Exception {
    assertThat(terminal.run("runs", "ADS.gmv").succeeded())
        .isEqualTo(
            """
            STARTED               STATUS      TOOK  USER  DID        OUTPUT                  ROWS WRITTEN  RUN
            2026-03-09T01:42:00Z  succeeded  1.5 s  etl   overwrite  hive://default/ads.gmv       unknown  q3
            2026-03-09T01:41:00Z  succeeded  1.5 s  etl   overwrite  hive://default/ads.gmv             0  q2
            """);
  }

  @Test
  void aMistypedTableIsNoAnswerAndADataFolderGivesTheToken() throws Exception {
    assertThat(terminal.run("runs", "ads.gvm", "--data", served.data()).refusal())
        .contains("has no hive://default/ads.gvm");
    assertThat(terminal.run("dataset", "gvm").refusal()).contains("wakeline search");
  }

  @Test
  void aShortNameDoesWhereOnlyOneTableHasIt() throws Exception {
    assertThat(terminal.run("dataset", "GMV").succeeded()).startsWith("hive://default/ads.gmv");
    assertThat(terminal.run("dataset", "shop.items").succeeded())
        .startsWith("mysql://db1:3306/shop.items");
    assertThat(terminal.run("runs", "orders").refusal())
        .contains("orders could be dwd.orders or ods.orders.");
  }

  @Test
  void bashCompletesCommandsOptionsAndTables() throws Exception {
    Path wakeline = terminal.launcher;
    Path script = terminal.folder.resolve("complete.bash");
    Files.writeString(
        script,
        """
        source <("$1" completion)
        wakeline=$1
        offer() {
          COMP_WORDS=("$wakeline" "$@") COMP_CWORD=$# COMP_LINE="wakeline $*" COMPREPLY=()
          _complete_wakeline_names 2>/dev/null
          echo "${COMPREPLY[*]}"
        }
        offer linea
        offer lineage --dir
        offer lineage od
        offer cost why gm
        """);
    terminal.launcher = Path.of("/bin/bash");
    try {
      assertThat(terminal.run(script, wakeline).succeeded().lines())
          .containsExactly("lineage", "--direction", "ods.items ods.orders", "gmv");
    } finally {
      terminal.launcher = wakeline;
    }
  }

  @Test
  void aPastedIdShowsItsRunAndCoverageSaysWhatIsMissing() throws Exception {
    assertThat(terminal.run("search", "q1").succeeded())
        .startsWith("q1\n")
        .containsPattern("Dirty +7\n")
        .contains("Cost\n  not metered");
    assertThat(terminal.run("coverage", "--month", "2026-03").succeeded())
        .contains(
            "No YARN source has reported",
            "Events still missing: 2.",
            "Dead letters: 1.",
            "hive-hook");
  }

  @Test
  void impactExitsByTheWorstOutcome() throws Exception {
    Terminal.Result widening =
        terminal.run("impact", "dwd.orders", "--retype-column", "amount", "decimal(18,2)");
    Terminal.Result drop = terminal.run("impact", "ods.orders", "--drop-table");

    assertThat(widening.exit()).as(widening.err()).isEqualTo(3);
    assertThat(widening.out())
        .contains(
            "Will break: none", "dwd.orders.amount widens to decimal(18,2), but feeds amount");
    assertThat(drop.exit()).isEqualTo(5);
    assertThat(drop.out())
        .contains(
            "Will break: 1\n  dwd.orders (by etl)",
            "at line 2, column 15: there is no table ods.orders",
            "ads.gmv (by etl, 2 hops away)");
    assertThat(terminal.run("impact", "ads.gmv", "--rename-column", "amount", "total").succeeded())
        .contains("column renamed: amount -> total");
    assertThat(terminal.run("impact", "ads.gmv", "--drop-table", "--truncate").exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
 ALTER TABLE gmv CHANGE amount amount decimal(18,2) | 0 | Line 1, safe: ALTER
 TRUNCATE TABLE gmv | 3 | ads.gmv: truncated
 TRUNCATE TABLE gmv; DROP TABLE ${table} | 4 | Line 1, not judged: DROP
 ALTER TABLE gmv ADD COLUMN x int; DROP TABLE nothing | 5 | will break: ads.gmv (by etl)
 """)
  void checkExitsByItsVerdict(String script, int exit, String printed) throws Exception {
    Path file = Files.writeString(terminal.folder.resolve("migration.sql"), script);

    Terminal.Result result = terminal.run("check", file, "--database", "ads");

    assertThat(result.exit()).as(result.out() + result.err()).isEqualTo(exit);
    assertThat(result.out()).contains(printed);
  }

  @Test
  void impactFindsADatabasesTableByItsShortName() throws Exception {
    Terminal.Result drop = terminal.run("impact", "shop.items", "--drop-column", "price");

    assertThat(drop.exit()).as(drop.out() + drop.err()).isEqualTo(5);
    assertThat(drop.out())
        .contains(
            "mysql://db1:3306/shop.items: column removed: price (breaking)",
            "Will break: 1\n  ods.items");
  }

  @Test
  void aCutListSaysHowToGoOn() throws Exception {
    String first = terminal.run("runs", "--reads", "dwd.orders", "--limit", 1).succeeded();
    assertThat(first).contains("q3", "The list is cut at 1").doesNotContain("q2");

    String cursor = first.substring(first.indexOf("--cursor")).strip();
    assertThat(terminal.run("runs", "--reads", "dwd.orders", cursor).succeeded())
        .contains("q2")
        .doesNotContain("q3", "cut");
  }

  @Test
  void aDatasetAndARunShowUsersTextWithoutItsControls() throws Exception {
    assertThat(terminal.run("dataset", "dwd.orders").succeeded())
        .containsPattern("Rows +4,200,000")
        .contains("amount  decimal(10,2)  订单金额 \\u001b[2J\\u009b1m");
    assertThat(terminal.run("run", "q1").succeeded())
        .containsPattern("Task time +unknown")
        .contains("hive://default/ods.orders", "rows written: 4,200,000")
        .contains("\n  SELECT * FROM ods.orders -- \\u001b]0;title\\u0007\n");
  }

  @Test
  void jsonIsTheAnswerOfTheApi() throws Exception {
    String printed = terminal.run("dataset", "hive://default/dwd.orders", "--json").succeeded();

    assertThat(printed).doesNotContain("\u001b", "\u009b");
    assertThat(new ObjectMapper().readTree(printed))
        .isEqualTo(served.api("dataset?urn=hive://default/dwd.orders"));
  }

  @Test
  void theLastLoadsShowTheirRowsRecordsAndInputs() throws Exception {
    assertThat(terminal.run("runs", "dwd.orders", "--last", 14).succeeded())
        .containsPattern(
            "2026-03-09 +Mon +4,200,000 +written by runs +unknown +unknown +01:40 +1.5 s +q1")
        .containsPattern("2026-03-09 +4,200,007 +4,200,000 +7 +0")
        .containsPattern("ods.orders +unknown +unknown +4,200,007");
    assertThat(terminal.run("runs", "--last", 14).refusal()).contains("goes with a dataset");
    assertThat(terminal.run("partitions", "dwd.orders").succeeded()).contains("collect hdfs");
    assertThat(terminal.run("ready-times", "--keep", "dwd.orders").succeeded())
        .containsPattern("usually +01:40");
  }

  @Test
  void whyLateShowsThePathAndWhatIsNotKnown() throws Exception {
    assertThat(terminal.run("why-late", "ads.gmv").succeeded())
        .startsWith("ads.gmv is ready, and has no usual time")
        .containsPattern("Usually ready +unknown")
        .containsPattern("dwd.orders +ready +0 +unknown +0 +1.5 s")
        .contains("What this answer may miss");
    assertThat(terminal.run("why-late", "ads.gmv", "--partition", "dt=2026-03-09").refusal())
        .contains("has no partitions");
  }

  @Test
  void rerunPlanListsStepsInOrder() throws Exception {
    assertThat(terminal.run("rerun-plan", "ods.orders").succeeded())
        .containsSubsequence(
            "1. dwd.orders",
            "q1",
            "2. ads.gmv",
            "q3",
            "Estimated time: 3.0 s",
            "cost: unknown",
            "replaced by q3");
  }

  @Test
  void searchNeedsEveryWord() throws Exception {
    assertThat(terminal.run("search", "dwd", "amount").succeeded())
        .contains("hive://default/dwd.orders")
        .hasLineCount(2);
  }

  @Test
  void searchTakesFiltersAndBrowseGoesDownTheTree() throws Exception {
    assertThat(terminal.run("search", "orders", "--database", "ods").succeeded())
        .contains("hive://default/ods.orders")
        .doesNotContain("dwd.orders");
    assertThat(terminal.run("search", "--tag", "absent").succeeded()).contains("these filters");
    assertThat(terminal.run("browse", "hive", "default", "--limit", "1").succeeded())
        .containsPattern("DATABASE +DATASETS\nads +\\d")
        .contains("The list is cut at 1.");
    assertThat(terminal.run("browse", "hive", "default", "dwd").succeeded())
        .contains("hive://default/dwd.orders");
  }

  @Test
  void lineageListsEdgesAsDataFlowsAndSaysWhenItIsCut() throws Exception {
    assertThat(terminal.run("lineage", "ads.gmv").succeeded())
        .containsPattern(
            "ods.orders +hive://default/dwd.orders +current.*\n.*dwd.orders +hive://default/ads.gmv")
        .hasLineCount(3);
    assertThat(terminal.run("lineage", "ads.gmv", "--limit", 2).succeeded())
        .contains("cut at 2 datasets");
  }

  @Test
  void lineageIsSavedForASpreadsheetAndPrintedForGraphviz(@TempDir Path saved) throws Exception {
    Path file = saved.resolve("edges.csv");

    String dot = terminal.run("lineage", "ads.gmv", "--dot", "--csv", file).succeeded();

    assertThat(dot)
        .startsWith("digraph lineage {")
        .containsPattern("(?s)(\"\\w+\") \\[label=\"ads.gmv\"].* -> \\1;");
    assertThat(file).content().contains("\"hive://default/dwd.orders\",\"hive://default/ads.gmv\"");
    assertThat(terminal.run("lineage", "ads.gmv", "--as-of", "2001-01-01").succeeded())
        .contains("No captured edge");
  }

  @Test
  void aColumnIsTracedHopByHop() throws Exception {
    assertThat(terminal.run("lineage", "dwd.orders", "--column", "Amount").succeeded())
        .isEqualTo(
            """
      dwd.orders.amount

      Where it comes from
        dwd.orders.amount  =     amount
                           from  ods.orders.amount

      Where it goes
        ads.gmv.amount  =     amount
                        from  dwd.orders.amount
      """);
    assertThat(terminal.run("run", "q1").succeeded())
        .contains("Columns of hive://default/dwd.orders\n  amount  ods.orders.amount  amount\n");
    assertThat(terminal.run("lineage", "dwd.orders", "--column", "nope").refusal())
        .contains("has no column nope");
  }

  @Test
  void changesDoesNotSayThatNothingChangedWhileCaptureHasHoles() throws Exception {
    assertThat(terminal.run("changes", "--upstream-of", "ads.gmv").succeeded())
        .startsWith(
            "Upstream of ads.gmv (3 datasets) since 2026-03-09T01:42:00Z, when its last good")
        .contains("No change was seen, but", "no metastore listener", "dead letters", "2 events");
    assertThat(
            terminal
                .run("changes", "--upstream-of", "ads.gmv", "--since", "2026-03-09")
                .succeeded())
        .contains("2026-03-09T01:40:00Z  dwd.orders  the first write");
    assertThat(terminal.run("changes", "ads.gmv").succeeded()).contains("No change to ads.gmv");
    assertThat(terminal.run("changes", "ads.gmv", "--since", "2026-03-09").refusal())
        .contains("--upstream-of");
  }

  @Test
  void aSystemTakesContactsAndSaysHowToCollectIt() throws Exception {
    assertThat(
            terminal
                .run("system", "default", "--set-contact", "安娜", "--set-contact", "#data")
                .succeeded())
        .contains("安娜, #data", "collect metastore")
        // These events are old, and a cluster lists only the hooks of the last day.
        .doesNotContain("hive-hook");
    assertThat(terminal.run("systems").succeeded())
        .containsPattern("hive://default +Cluster .* not collected +never .*安娜");
  }

  @Test
  void sourcesShowsWhatIsMissing() throws Exception {
    assertThat(terminal.run("sources").succeeded())
        .containsPattern("Gaps of s\n +missing .* events: 2 ");
  }

  @Test
  void aDeadLetterThatFailsAgainStaysListed() throws Exception {
    Terminal.Result result = terminal.run("dead-letters", "--retry");

    assertThat(result.succeeded()).contains("hive-hook on hs2  s:6");
    assertThat(result.err()).isEqualTo("Tried 1 event again.\n");
  }

  @Test
  void aProblemIsOneLine() throws Exception {
    assertThat(terminal.run("dataset", "no.such").refusal()).contains("no hive://default/no.such");
    assertThat(terminal.run("runs", "--token-file", "wakeline-data/ingest.token").refusal())
        .contains("admin token");
    assertThat(terminal.run("runs", "--url", Served.nowhere()).refusal())
        .contains("no collector answers");
  }
}
