package dev.wakeline.collector.sync;

import static dev.wakeline.collector.Syncs.stored;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Identities;
import dev.wakeline.collector.LabelFixture;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.Syncs;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Json;
import dev.wakeline.events.Column;
import dev.wakeline.events.CopyJob;
import dev.wakeline.events.Plugin;
import dev.wakeline.events.TableDefinition;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** They share one catalog, in which each adds only tables of its own. */
class SyncJobTest {
  private static final String READER = "/job/job/content/0/reader/parameter";
  private static final String WRITER = "/job/job/content/0/writer/parameter";

  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();
  private static final Syncs SYNCS = new Syncs(COLLECTOR);
  private static final Identities RULES = new Identities(COLLECTOR);

  @BeforeAll
  static void fill() {
    SYNCS.movedShop();
    SYNCS.inMySql("crm", List.of("crm.users"), "ID int", "Name varchar(9)", "photo blob");
    SYNCS.inMySql("crm", List.of("crm.dollars"), "id int", "a$mysql_password int");
    hive("ods.acid", "orc", Map.of("transactional", "true"), "id int");
    hive("ods.columnar", "parquet", Map.of(), "id int");
    hive("ods.headed", "text", Map.of("skip.header.line.count", "1"), "id int");
    hive("ods.dashed", "text", Map.of("field.delim", "-"), "id int");
    hive("ods.escaped", "text", Map.of("escape.delim", "\\"), "id int");
    hive("ods.rest", "text", Map.of("serialization.last.column.takes.rest", "true"), "id int");
    hive("ods.nested", "orc", Map.of(), "id int", "tags array<string>");
    hive("ods.photos", "orc", Map.of(), "id int", "photo binary");
    hive("ods.other", "orc", Map.of(), "nr int");
    hive("ods.untold", "text", null, "id int");
  }

  @Test
  void afterAMoveTheJobHasTheNewShardsAndTellsTheOldAddress() {
    JsonNode plan = SYNCS.plan("shop.orders", "ods.sales");

    assertThat(plan.at(READER + "/connection")).hasSize(1);
    assertThat(plan.at(READER + "/connection/0/jdbcUrl/0").asText())
        .startsWith("jdbc:mysql://new-db:3306/shop?");
    assertThat(texts(plan.at(READER + "/connection/0/table")))
        .containsExactly("`orders_0`", "`orders_1`");
    assertThat(plan.at(WRITER + "/path").asText()).endsWith("/sales/dt=${dt}");
    assertThat(plan.at(WRITER + "/fieldDelimiter").asText()).isEqualTo("\t");
    assertThat(plan.at(WRITER + "/writeMode").asText()).isEqualTo("nonConflict");
    assertThat(plan.at(WRITER + "/fileName").asText()).isEqualTo("load");
    assertThat(texts(plan.get("variables"))).containsExactly("mysql_user", "mysql_password", "dt");
    assertThat(plan.get("moves"))
        .map(move -> move.valueStream().map(JsonNode::asText).toList())
        .containsExactly(
            List.of(
                "mysql://old-db:3306/shop.orders_0",
                "mysql://new-db:3306/shop.orders_0",
                "2026-03-01T02:00:00Z",
                "true",
                "2"));
    assertThat(
            COLLECTOR
                .get(
                    "sync-job",
                    "from",
                    "mysql://old-db/shop.orders_1",
                    "to",
                    "hive://default/ods.sales")
                .get("job"))
        .isEqualTo(plan.at("/job/job"));
  }

  @Test
  void aColumnThatTheSourceLacksKeepsItsPlace() {
    JsonNode plan = SYNCS.plan("shop.orders", "ods.sales");

    assertThat(plan.at(WRITER + "/column").findValuesAsText("name"))
        .containsExactly("amount", "id", "city", "note");
    assertThat(texts(plan.at(READER + "/column")))
        .hasSize(4)
        .startsWith("IFNULL(`amount`, '\\\\N')", "IFNULL(`id`, '\\\\N')", "'\\\\N'");
    assertThat(subjects(plan, Remark.FILLED_WITH_NULL)).containsExactly("city");
    assertThat(subjects(plan, Remark.NOT_COPIED)).containsExactly("coupon");
    assertThat(subjects(plan, Remark.MAY_NOT_FIT_HIVE)).containsExactly("id");
    assertThat(plan.at("/job/warnings").toString()).contains("coupon");
  }

  @Test
  void theDiffNamesWhatChangedAndTheOldFilterIsNotCarriedOver() {
    JsonNode plan = SYNCS.plan("shop.orders", "ods.sales");

    assertThat(plan.at("/lastJob/changes"))
        .map(change -> change.get("what").asText() + " " + change.get("name").asText(""))
        .containsExactly(
            "tables ",
            "option writeMode",
            "option fieldDelimiter",
            "option where",
            "column amount",
            "column id",
            "column city",
            "column note");
    assertThat(plan.at("/lastJob/changes/0/before").asText()).contains("old-db");
    assertThat(plan.at("/job").toString()).contains("reads every row").doesNotContain("138");
  }

  @Test
  void anOrdinaryReaderSeesNoSensitiveLiteralOfTheLastJob() {
    String viewer = COLLECTOR.tokenOf("analyst", Role.VIEWER);

    for (String route : List.of("/api/v1/sync-job/plan", "/sync-job")) {
      String path = route + "?from=shop.orders&to=ods.sales";
      assertThat(COLLECTOR.call(COLLECTOR.request(path, viewer)).body())
          .contains("phone")
          .doesNotContain("13800138000");
    }
  }

  @Test
  void aNewTablesLocationIsAVariableUntilItIsGiven() {
    JsonNode plan = SYNCS.plan("crm.users", "ods.users", "partition", "dt=2026-03-09/hr");

    assertThat(plan.get("targetExists").asBoolean()).isFalse();
    assertThat(plan.at(WRITER + "/path").asText())
        .isEqualTo("${table_path}/dt=2026-03-09/hr=${hr}");
    assertThat(plan.get("createTable").asText())
        .contains("`id` int,\n  `name` string,\n  `photo` string", "`hr` string", "STORED AS ORC")
        .doesNotContain("LOCATION");
    assertThat(texts(plan.at(READER + "/column")))
        .containsExactly("`id`", "`name`", "HEX(`photo`)");

    JsonNode placed = SYNCS.plan("crm.users", "ods.users", "location", "hdfs://nn:8020/users/");
    assertThat(placed.at(WRITER + "/defaultFS").asText()).isEqualTo("hdfs://nn:8020");
    assertThat(placed.get("createTable").asText()).contains("LOCATION 'hdfs://nn:8020/users'");
  }

  @Test
  void theFileAloneTellsWhatIsLostAndWhatToDoFirst() {
    JsonNode file = COLLECTOR.get("sync-job", "from", "shop.orders", "to", "ods.sales");

    assertThat(texts(file.get("warnings"))).contains(Remark.BLANKED.text + " [note]");
    assertThat(texts(file.get("notes"))).contains(Remark.PARTITION_FIRST.text);
  }

  @Test
  void aNewTextTableHasEscapesSoThatLineBreaksAndDelimitersAreKept() {
    JsonNode plan = SYNCS.plan("crm.users", "ods.lines", "format", "text", "delimiter", "|");

    assertThat(plan.get("createTable").asText()).contains("ESCAPED BY '\\\\'");
    assertThat(plan.at(READER + "/column/1").asText())
        .contains("'|', '\\\\|'", "'\\r', '\\\\r'", "'\\n', '\\\\n'");
    assertThat(subjects(plan, Remark.BLANKED)).isEmpty();
  }

  @Test
  void escapedTextIsExportedIfItsNullFormatHasNoBackslash() {
    hive(
        "ods.nil",
        "text",
        Map.of("escape.delim", "\\", "serialization.null.format", "nil"),
        "id int");

    JsonNode reader = SYNCS.plan("ods.nil", "crm.users").at(READER);

    assertThat(reader.at("/csvReaderConfig/escapeMode").asInt()).isEqualTo(2);
    assertThat(reader.get("nullFormat").asText()).isEqualTo("nil");
  }

  @Test
  void aWarningSaysThatTheLastJobsPreSqlIsNotCarriedOver() {
    hive("ads.daily", "orc", Map.of(), "id int");
    SYNCS.inMySql("bi", List.of("daily.totals"), "id int");
    assertThat(SYNCS.plan("ads.daily", "daily.totals").at("/job/warnings")).isEmpty();

    SYNCS.exported(
        Story.locationOf("ads.daily"),
        "bi",
        "daily.totals",
        new CopyJob(
            new Plugin("hdfsreader", Map.of(), List.of("0 long")),
            new Plugin("mysqlwriter", Map.of("preSql", "TRUNCATE totals"), List.of("id")),
            null));

    assertThat(texts(SYNCS.plan("ads.daily", "daily.totals").at("/job/warnings")))
        .containsExactly(Remark.LAST_JOB_RAN_SQL.text);
  }

  @Test
  void aShardWithOtherColumnsIsNamed() {
    SYNCS.inMySql("pay-a", List.of("pay.bill_0", "pay.bill_1"), "id int", "fee int");
    SYNCS.inMySql("pay-b", List.of("pay.bill_2"), "id int");
    RULES.add("shards", "mysql://pay-a/pay.bill_{0..1}", "mysql://pay/pay.bills");
    RULES.add("shards", "mysql://pay-b/pay.bill_2", "mysql://pay/pay.bills");

    assertThat(subjects(SYNCS.plan("mysql://pay/pay.bills", "ods.bills"), Remark.ODD_SHARDS))
        .containsExactly("mysql://pay-b:3306/pay.bill_2");
  }

  @Test
  void namesAndCommentsStayText() {
    SYNCS.inMySql("crm", List.of("crm.odd"), "a`);drop int");

    JsonNode plan = SYNCS.plan("crm.odd", "ods.odd");

    assertThat(texts(plan.at(READER + "/column"))).containsExactly("`a``);drop`");
    assertThat(Quoting.hiveText("it's; ${env:X}\\\n"))
        .isEqualTo("'it\\'s\\073 \\044{env:X}\\\\\\012'");
    assertThat(Quoting.mySqlText("it's\\")).isEqualTo("'it''s\\\\'");
  }

  @Test
  void anExportReadsByIndexWritesToThePrimaryAndWarnsOfLabels() {
    TableDefinition table =
        stored(
            "ads.buyers",
            "text",
            Map.of("serialization.format", "9"),
            "phone string",
            "n int",
            "id bigint");
    table.setPartitionColumns(List.of(new Column("dt", "string", null)));
    SYNCS.inHive("ads.buyers", table);
    SYNCS.inMySql(
        "bi", List.of("report.buyers"), "DT date", "id bigint", "phone text", "made datetime");
    RULES.add("alias", "mysql://bi-replica", "mysql://bi");
    LabelFixture.label(COLLECTOR, "ads.buyers", "phone", "phone");

    JsonNode plan = SYNCS.plan("ads.buyers", "mysql://bi-replica/report.buyers");

    assertThat(plan.at(READER + "/column"))
        .map(column -> column.path(column.has("index") ? "index" : "value").asText())
        .containsExactly("${dt}", "2", "0");
    assertThat(texts(plan.at(WRITER + "/column"))).containsExactly("`dt`", "`id`", "`phone`");
    assertThat(plan.at(READER + "/fieldDelimiter").asText()).isEqualTo("\t");
    assertThat(plan.at(WRITER + "/connection/0/jdbcUrl").asText()).contains("//bi:3306/report");
    assertThat(plan.at(WRITER + "/writeMode").asText()).isEqualTo("insert");
    assertThat(subjects(plan, Remark.SENSITIVE_EXPORT)).containsExactly("phone");
    assertThat(subjects(plan, Remark.LEFT_TO_DEFAULT)).containsExactly("made");
    assertThat(
            subjects(
                SYNCS.plan("ads.buyers", "report.buyers", "skip", "Phone"),
                Remark.SENSITIVE_EXPORT))
        .isEmpty();
  }

  @Test
  void aliasesGiveTheReaderItsReplicasAndTheWriterItsNameNodes() {
    SYNCS.inMySql("erp", List.of("erp.items"), "id int");
    RULES.add("alias", "mysql://erp-r{1,2}", "mysql://erp");
    RULES.add("alias", "hdfs://head{1,2}:8020", "hdfs://ns9");

    JsonNode plan = SYNCS.plan("erp.items", "ods.items", "location", "hdfs://head2:8020/items");

    assertThat(texts(plan.at(READER + "/connection/0/jdbcUrl")))
        .hasSize(3)
        .first()
        .asString()
        .contains("//erp:");
    assertThat(plan.at(WRITER + "/defaultFS").asText()).isEqualTo("hdfs://ns9");
    assertThat(plan.at(WRITER + "/hadoopConfig/dfs.namenode.rpc-address.ns9.nn2").asText())
        .isEqualTo("head2:8020");
  }

  @ParameterizedTest
  @CsvSource({"past, 2026-03-01T01:00:00Z, b-past", "future, 2036-01-01, a-future"})
  void theJobHasTheAddressOfToday(String name, String cutOver, String server) {
    SYNCS.inMySql(
        "a-" + name, List.of(name + ".one", name + ".part_0", name + ".part_1"), "id int");
    RULES.add("move", "mysql://a-" + name, "mysql://b-" + name, cutOver);
    RULES.add(
        "shards",
        "mysql://a-%1$s/%1$s.part_{0..1}".formatted(name),
        "mysql://all/" + name + ".parts");

    for (String table : List.of("mysql://a-%1$s/%1$s.one", "mysql://all/%1$s.parts")) {
      JsonNode plan = SYNCS.plan(table.formatted(name), "ods.today");
      assertThat(plan.at(READER + "/connection/0/jdbcUrl/0").asText())
          .contains("//" + server + ":");
      assertThat(plan.at("/moves/0/made").asText()).isEqualTo(String.valueOf(name.equals("past")));
    }
  }

  @Test
  void whatNoSourceHasToldIsTakenFromTheLastJobAndSaidToBe() {
    hive("ods.older", null, null, "id int");
    SYNCS.ran(
        "crm",
        List.of("crm.users"),
        Story.locationOf("ods.older"),
        new CopyJob(
            new Plugin("mysqlreader", Map.of(), List.of("id")),
            new Plugin(
                "hdfswriter", Map.of("fileType", "text", "fieldDelimiter", "|"), List.of("id int")),
            null));

    JsonNode plan = SYNCS.plan("crm.users", "ods.older");

    assertThat(plan.get("settings"))
        .map(setting -> setting.valueStream().map(JsonNode::asText).toList())
        .startsWith(
            List.of("format", "text", "last_job"),
            List.of("delimiter", "|", "last_job"),
            List.of("nullFormat", "\\N", "default"));
    assertThat(plan.get("notes").findValuesAsText("text")).contains(Remark.LAYOUT_UNKNOWN.text);
    assertThat(
            SYNCS
                .plan("crm.users", "ods.older", "delimiter", "\\001")
                .at(WRITER + "/fieldDelimiter")
                .asText())
        .isEqualTo("\u0001");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          crm.users   | ods.acid                       | 422 | transactional
          crm.users   | ods.columnar                   | 422 | format is: parquet
          crm.users   | ods.headed                     | 422 | rows would be lost
          crm.users   | ods.dashed                     | 422 | safely with the delimiter
          crm.users   | ods.nested                     | 422 | array<string>, even empty
          crm.users   | ods.photos                     | 422 | photo from blob to binary
          crm.users   | ods.other                      | 422 | no column of the same name
          crm.users   | ods.untold                     | 422 | delimiter: no source has told
          crm.users   | ods.sales&format=orc           | 422 | has its own: text
          crm.users   | ods.fresh&delimiter=,          | 422 | only text has
          crm.users   | ods.sales&partition=hr=1       | 422 | only keys that the table has
          crm.users   | ods.sales&partition=dt=a%27b   | 400 | partition: give keys
          crm.users   | ods.sales&mode=overwrite       | 422 | nonConflict
          crm.users   | ods.sales&skip=nope            | 422 | no column called: nope
          crm.users   | mysql://bi/report.users        | 400 | copied to Hive
          crm.dollars | ods.dollars                    | 422 | for a variable
          crm.nobody  | ods.sales                      | 400 | no table of MySQL or Hive
          ods.nested  | mysql://bi/report.nested       | 422 | tags from array<string>
          ods.escaped | crm.users                      | 422 | has escapes
          ods.rest    | crm.users                      | 422 | would cut it
          ods.sales   | shop.orders                    | 422 | target is sharded
          ods.sales   | mysql://bi/a%3Fx=1.t           | 422 | No JDBC URL
          ods.sales   | report.unheard_of              | 400 | copied to MySQL
          """)
  void whereNoJobWouldBeRightTheReasonIsGiven(String from, String to, int status, String reason) {
    HttpResponse<String> answer =
        COLLECTOR.call(
            COLLECTOR.request("/api/v1/sync-job?from=" + from + "&to=" + to, TestCollector.ADMIN));

    assertThat(Json.read(answer.body(), JsonNode.class).path("detail").asText()).contains(reason);
    assertThat(answer.statusCode()).isEqualTo(status);
  }

  private static void hive(
      String table, String format, Map<String, String> properties, String... columns) {
    SYNCS.inHive(table, stored(table, format, properties, columns));
  }

  private static List<String> subjects(JsonNode plan, Remark remark) {
    return plan.get("notes")
        .valueStream()
        .filter(note -> note.get("text").asText().equals(remark.text))
        .flatMap(note -> texts(note.get("subjects")).stream())
        .toList();
  }

  private static List<String> texts(JsonNode list) {
    return list.valueStream().map(JsonNode::asText).toList();
  }
}
