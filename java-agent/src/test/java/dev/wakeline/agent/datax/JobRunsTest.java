package dev.wakeline.agent.datax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.emitter.jobs.Surroundings;
import dev.wakeline.events.BatchFormat;
import dev.wakeline.events.ColumnRef;
import dev.wakeline.events.CopyJob;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.Run;
import dev.wakeline.events.WriteMode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Jobs for the plugins and the cases that DataxIT cannot run. JSON is written with single quotes.
 */
class JobRunsTest {
  private static final String ORDERS = table("'id', 'buyer', 'amount'", "orders");
  private static final String COPIES = jdbcWriter("");

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "oraclereader oraclewriter jdbc:oracle:thin:@ora:1521/erp",
        "postgresqlreader postgresqlwriter jdbc:postgresql://pg:5432/erp",
        "sqlserverreader sqlserverwriter jdbc:sqlserver://ms:1433;databaseName=erp",
        "rdbmsreader rdbmswriter jdbc:db2://ibm:50000/erp",
        "drdsreader drdswriter jdbc:mysql://drds:3306/erp",
        "clickhousereader clickhousewriter jdbc:clickhouse://ch:8123/erp",
        "kingbaseesreader kingbaseeswriter jdbc:kingbase8://kb:54321/erp",
        "gaussdbreader gaussdbwriter jdbc:opengauss://og:5432/erp",
        "oceanbasev10reader oceanbasev10writer ||_dsc_ob10_dsc_||east:shop||_dsc_ob10_dsc_||jdbc:mysql://ob:2883/erp",
        "sybasereader sybasewriter jdbc:sybase:Tds:syb:5000/erp",
        "dorisreader adbmysqlwriter jdbc:mysql://fe:9030/erp",
        "starrocksreader databendwriter jdbc:mysql://fe:9030/erp",
        "postgresqlreader adbpgwriter jdbc:postgresql://adb:5432/erp",
        "rdbmsreader oscarwriter jdbc:oscar://osc:2003/erp"
      })
  void eachJdbcPluginGivesItsTablesAndColumns(String reader, String writer, String url) {
    Run run =
        run(
            ORDERS
                .replace("mysqlreader", reader)
                .replace("jdbc:mysql://db/shop?password=canary", url),
            COPIES.replace("mysqlwriter", writer).replace("jdbc:mysql://db/mart", url));

    String address = url.substring(url.indexOf("jdbc:"));
    assertThat(run.getPartialReasons()).isEmpty();
    assertThat(inputs(run)).containsExactly("JDBC_TABLE orders at " + address);
    assertThat(outputs(run)).containsExactly("APPEND JDBC_TABLE copies at " + address);
    assertThat(columns(run)).containsExactly("a < [id]", "b < [buyer]", "c < [amount]");
  }

  @Test
  void aJobBetweenMySqlAndHdfsTellsItsSettingsAndNoSecret() {
    CopyJob job =
        run(
                """
                'name': 'mysqlreader', 'parameter': {'username': 'canary', 'password': 'canary',
                  'column': ['id', 'aes_decrypt(card', "'canary')"], 'where': "password = 'canary'",
                  'connection': [{'jdbcUrl': ['jdbc:mysql://db/shop'], 'table': ['orders']}]}""",
                """
                'name': 'hdfswriter', 'parameter': {'defaultFS': 'hdfs://ns1', 'path': '/orders',
                  'fileType': 'text', 'fieldDelimiter': '\\t', 'hadoopConfig': {'fs.key': 'canary'},
                  'column': [{'name': 'id', 'type': 'int'}, {'name': 'card', 'type': 'string'}]}""")
            .getCopyJob()
            .orElseThrow();

    assertThat(job.getReader().getOptions()).containsOnlyKeys("where");
    assertThat(job.getReader().getColumns()).singleElement().asString().contains("aes_decrypt");
    assertThat(job.getWriter().getOptions())
        .isEqualTo(Map.of("fileType", "text", "fieldDelimiter", "\t"));
    assertThat(job.getWriter().getColumns()).containsExactly("id int", "card string");
  }

  @Test
  void hbaseTakesItsKeyAndItsCellsFromAnyFields() {
    Run run =
        run(
            ORDERS,
            """
            'name': 'hbase11xwriter', 'parameter': {'table': 'shop:Orders', 'truncate': 'true',
              'hbaseConfig': {'hbase.zookeeper.quorum': 'zk2, zk1:2182', 'zookeeper.znode.parent': '/hbase-b'},
              'rowkeyColumn': [{'index': 1}, {'index': -1, 'value': '_'}, {'index': '0'}],
              'column': [{'index': 2, 'name': 'cf: total'}]}""");

    assertThat(outputs(run))
        .containsExactly("OVERWRITE HBASE_TABLE shop:Orders at zk2:2181,zk1:2182/hbase-b");
    assertThat(columns(run)).containsExactly("rowkey < [buyer, id]", "cf:total < [amount]");
  }

  @Test
  void hbaseIsReadByItsCellsAndItsSettingsMayBeInAString() {
    Run run =
        run(
            """
            'name': 'hbase094xreader', 'parameter': {'table': 't', 'mode': 'normal',
              'hbaseConfig': '{"hbase.zookeeper.quorum": "zk", "zookeeper.znode.parent": "/hbase"}',
              'column': [{'name': 'rowkey'}, {'name': 'info: age'}, {'value': 'x'}]}""",
            COPIES);

    assertThat(inputs(run)).containsExactly("HBASE_TABLE t at zk:2181");
    assertThat(columns(run)).containsExactly("a < [rowkey]", "b < [info:age]", "c < []");
  }

  @Test
  void anIndexIsNamedWithoutItsLogin() {
    Run run =
        run(
            ORDERS,
            """
            'name': 'elasticsearchwriter', 'parameter': {'index': 'orders',
              'endpoint': 'https://elastic:can,a/ry@es1/, http://es2:9200?token=canary',
              'column': [{'name': 'pk', 'type': 'id'}, {'name': 'who', 'type': 'keyword'}, {'name': 'total', 'type': 'long'}]}""");

    assertThat(outputs(run)).containsExactly("UPDATE SEARCH_INDEX orders at es1:443,es2:9200");
    assertThat(columns(run)).containsExactly("_id < [id]", "who < [buyer]", "total < [amount]");
  }

  @Test
  void aTopicHasColumnsOnlyIfItsPluginListsThem() {
    String kafka =
        "'name': 'kafka%s', 'parameter': {'topic': 'Clicks', 'bootstrapServers': 'k1:9092'%s}";

    Run listed =
        run(
            kafka.formatted("reader", ", 'column': ['x', 'y']"),
            kafka.formatted("writer", ", 'column': [{'name': 'p'}, {'name': 'q'}]"));
    Run bare = run(kafka.formatted("reader", ""), COPIES);

    assertThat(inputs(listed)).containsExactly("TOPIC Clicks at k1:9092");
    assertThat(outputs(listed)).containsExactly("APPEND TOPIC Clicks at k1:9092");
    assertThat(columns(listed)).containsExactly("p < [x]", "q < [y]");
    assertThat(columns(bare)).containsExactly("a unknown", "b unknown", "c unknown");
    assertThat(bare.getColumnsUnknown()).isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "hdfs://ns1/, /w/t/dt=1/*,         hdfs://ns1/w/t/dt=1",
    "hdfs://ns1,  //w/./x/../t/,       hdfs://ns1/w/t",
    "hdfs://ns1,  hdfs://ns2/w/t/p-?,  hdfs://ns2/w/t",
    "hdfs://ns1,  hdfs:///w/t,         hdfs://ns1/w/t",
    "s3a://key:canary@bucket, /w/t,    s3a://bucket/w/t",
    "file:///,    /w/t,                file:///w/t"
  })
  void aPathIsQualifiedAndLosesItsGlob(String fileSystem, String path, String expected) {
    Run run =
        run(
            "'name': 'hdfsreader', 'parameter': {'defaultFS': '%s', 'path': '%s', 'column': ['*']}"
                .formatted(fileSystem, path),
            COPIES);

    assertThat(inputs(run)).containsExactly("PATH " + expected);
    assertThat(run.getInputs().get(0).getByPosition()).isTrue();
    assertThat(columns(run)).containsExactly("a < [_c0]", "b < [_c1]", "c < [_c2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'writeMode': 'insert',                           | APPEND    | false
          'writeMode': 'Replace',                          | UPDATE    | false
          'preSql': ['TRUNCATE TABLE `copies`;'],          | OVERWRITE | false
          'preSql': ['truncate table mart.copies'],        | OVERWRITE | false
          'preSql': ['truncate table other.copies'],       | APPEND    | true
          'preSql': ['set names utf8', 'truncate @table'], | OVERWRITE | false
          'preSql': ['delete from copies where 1 = 1'],    | OVERWRITE | false
          'preSql': ['delete from @table where dt = 9'],   | UPDATE    | false
          'preSql': [''], 'postSql': [],                   | APPEND    | false
          'preSql': ['truncate table copies_old'],         | APPEND    | true
          'postSql': ['insert into t select * from copies'], | APPEND  | true
          """)
  void theStatementsAroundAWriteDecideItsMode(String parameters, WriteMode mode, boolean partial) {
    Run run = run(ORDERS, jdbcWriter(parameters));

    assertThat(run.getOutputs().get(0).getMode()).isEqualTo(mode);
    assertThat(run.getPartialReasons()).hasSize(partial ? 1 : 0);
  }

  @Test
  void filesHaveTheListedColumnsUnlessASchemaNamesThem() {
    String files =
        "'name': 'hdfswriter', 'parameter': {%s 'defaultFS': 'hdfs://ns1', 'path': '/t', 'fileType': 'PARQUET', 'column': [{'name': 'nr'}]}";

    Run listed = run(ORDERS, files.formatted(""));
    Run withSchema =
        run(ORDERS, files.formatted("'parquetSchema': 'message m {optional int64 other;}',"));

    assertThat(listed.getOutputs().get(0).getFormat()).contains("parquet");
    assertThat(columns(listed)).containsExactly("nr < [id]");
    assertThat(columns(withSchema)).isEmpty();
    assertThat(withSchema.getColumnsUnknown()).isPresent();
  }

  @Test
  void rangesOfShardsAreSpelledOutAsDataxDoes() {
    assertThat(run(table("'id'", "db.t_[11-08]_x, u[9-10]"), COPIES).getInputs())
        .extracting(input -> input.getObject().getName())
        .containsExactly("db.t_08_x", "db.t_09_x", "db.t_10_x", "db.t_11_x", "u9", "u10");
  }

  @Test
  void aRangePastTheLimitGivesAPartialRun() {
    Run run = run(table("'id'", "t[0-999999999]"), COPIES);

    assertThat(run.getInputs()).hasSize(Plan.MAX_OBJECTS);
    assertThat(run.getPartialReasons()).singleElement().asString().contains("10,000");
  }

  @Test
  void anEntryMayHoldSeveralColumnsAndAValueIsNoColumn() {
    assertThat(columns(run(table("'id, `buyer`', 'amount'", "orders"), COPIES)))
        .containsExactly("a < [id]", "b < [buyer]", "c < [amount]");

    Run run = run(table("'id', 'null', 'amount'", "orders"), COPIES);
    assertThat(inputs(run))
        .containsExactly(
            "JDBC_TABLE orders at jdbc:mysql://db/shop",
            "JDBC_QUERY SELECT id, null, amount FROM orders at jdbc:mysql://db/shop");
  }

  @Test
  void aLabelThatRepeatsOrQuotesAnExpressionGoesByItsPosition() {
    String reader =
        "'name': 'mysqlreader', 'parameter': {'connection': [{'jdbcUrl': ['jdbc:mysql://db/shop'], 'querySql': ['q']}]}";
    Ending ending =
        new Ending(2, null, Map.of("q", List.of("id", "ID", "aes_decrypt(x, 'canary')")));
    ending.rewritten =
        "{'job': {'content': [{'taskId': 0, 'reader': {'parameter': {'jdbcUrl': 'jdbc:mysql://db/shop?a=b', 'querySql': 'q'}}}]}}";

    assertThat(columns(end(job(reader, COPIES, ""), ending)))
        .containsExactly("a < [id]", "b < [#2]", "c < [#3]");
  }

  @Test
  void aTransformerKeepsTheSourcesUnlessItRunsCodeOfTheJobs() {
    Run masked =
        transformed("{'name': 'dx_replace', 'parameter': {'columnIndex': 1, 'paras': ['canary']}}");
    Run scripted = transformed("{'name': 'dx_groovy', 'parameter': {'code': 'return record'}}");

    assertThat(columns(masked)).contains("b < [buyer]");
    assertThat(masked.toString()).contains("dx_replace(buyer, ").doesNotContain("canary");
    assertThat(columns(scripted)).containsExactly("a unknown", "b unknown", "c unknown");
    assertThat(inputs(scripted)).hasSize(1);
  }

  @Test
  void aDryRunTouchesNothing() {
    Run run =
        end(
            job(ORDERS, COPIES, "").replace("'content'", "'setting': {'dryRun': true}, 'content'"),
            ending(null));

    assertThat(run.getOperation()).contains("mysqlreader to mysqlwriter, dry run");
    assertThat(run.getInputs()).isEmpty();
    assertThat(run.getOutputs()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"mysql", "hdfs", "txtfile", "hbase11x", "elasticsearch", "kafka", "mongodb"})
  void pluginsThatNameNoDataGiveAPartialRun(String kind) {
    Run run = run("'name': '" + kind + "reader', 'parameter': {}", "'name': '" + kind + "writer'");

    assertThat(run.getPartialReasons()).isNotEmpty();
    assertThat(run.getInputs()).isEmpty();
    assertThat(run.getOutputs()).isEmpty();
  }

  @Test
  void aFailureLosesEverySecretThatItQuotes() {
    String writer =
        jdbcWriter(
            "'password': 98765432, 'accessKey': 'canary-key', 'preSql': ['set password = \"canary-sql\"'],");
    Throwable failure =
        new IllegalStateException(
            "Denied 98765432 near canary-sql\n\tat a.Frame", new IOException("bad canary-key"));

    assertThat(end(job(ORDERS, writer, ""), ending(failure)).getFailure())
        .contains("Denied *** near ***\nCaused by bad ***");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:oracle:thin:etl/canary@ora:1521/erp",
        "jdbc:mysql://etl:canary@db/shop",
        "jdbc:sqlserver://db;user=etl;password={canary;x}",
        "jdbc:mysql://(host=db,user=etl,password=canary)/shop"
      })
  void aPasswordInAnAddressIsInNeitherTheNameNorTheFailure(String url) {
    String reader = ORDERS.replace("jdbc:mysql://db/shop?password=canary", url);

    Run run =
        end(
            job(reader, COPIES, ""),
            ending(new IOException("No answer from jdbcUrl:[" + url + "].")));

    assertThat(run.getInputs()).hasSize(1);
    assertThat(run.getFailure().orElseThrow())
        .startsWith("No answer from")
        .doesNotContain("canary");
  }

  @Test
  void theAddressOfAJobFileLosesItsLoginAndItsQuery() {
    Run run = runs("http://etl:canary@jobs/a.json?ticket=canary").start(job(ORDERS, COPIES, ""));

    assertThat(run.getApplicationName()).contains("http://jobs/a.json");
    assertThat(run.getJob()).contains("nightly");
  }

  private static String table(String columns, String table) {
    return """
        'name': 'mysqlreader', 'parameter': {'column': [%s],
          'connection': [{'jdbcUrl': ['jdbc:mysql://db/shop?password=canary'], 'table': ['%s']}]}"""
        .formatted(columns, table);
  }

  private static String jdbcWriter(String parameters) {
    return """
        'name': 'mysqlwriter', 'parameter': {%s 'column': ['a', '`b`', '"c"'],
          'connection': [{'jdbcUrl': 'jdbc:mysql://db/mart', 'table': ['copies']}]}"""
        .formatted(parameters);
  }

  private static String job(String reader, String writer, String transformer) {
    return "{'job': {'content': [{'reader': {%s}, 'writer': {%s}, 'transformer': [%s]}]}}"
        .formatted(reader, writer, transformer);
  }

  private static Run run(String reader, String writer) {
    return end(job(reader, writer, ""), ending(null));
  }

  private static Run transformed(String transformer) {
    return end(job(ORDERS, COPIES, transformer), ending(null));
  }

  private static Ending ending(Throwable failure) {
    return new Ending(2, failure, Map.of());
  }

  private static Run end(String job, Ending ending) {
    Run run = runs("job.json").end(job, ending);
    assertThat(new String(BatchFormat.encode(run), UTF_8)).doesNotContain("canary");
    return run;
  }

  private static JobRuns runs(String file) {
    return new JobRuns(
        file, 1, () -> new Surroundings(Map.of("WAKELINE_JOB", "nightly"), new Properties()));
  }

  private static List<String> inputs(Run run) {
    return run.getInputs().stream().map(input -> inWords(input.getObject())).toList();
  }

  private static List<String> outputs(Run run) {
    return run.getOutputs().stream()
        .map(output -> output.getMode() + " " + inWords(output.getObject()))
        .toList();
  }

  private static String inWords(ObjectName object) {
    return object.getType()
        + " "
        + object.getName()
        + object.getAddress().map(address -> " at " + address).orElse("");
  }

  private static List<String> columns(Run run) {
    return run.getOutputs().get(0).getDerivation().orElseThrow().getColumns().stream()
        .map(
            column ->
                column.getName()
                    + column
                        .getSources()
                        .map(sources -> " < " + sources.stream().map(ColumnRef::getColumn).toList())
                        .orElse(" unknown"))
        .toList();
  }
}
