package dev.wakeline.endtoend;

import static dev.wakeline.endtoend.ShopDatabase.PASSWORD;
import static dev.wakeline.testbed.Datax.console;
import static dev.wakeline.testbed.Datax.greetings;
import static dev.wakeline.testbed.Datax.job;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.emitter.Flush;
import dev.wakeline.testbed.Datax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged agent in DataX's JVM, read back from a real collector. See {@link Datax}. */
@Timeout(180)
class DataxIT {
  private static final String SHOP =
      """
      CREATE TABLE orders (id INT, buyer INT, amount INT);
      INSERT INTO orders VALUES (1, 7, 10), (2, 7, NULL), (3, 8, 30);
      CREATE TABLE buyers (id INT, name VARCHAR(20));
      INSERT INTO buyers VALUES (7, 'Ann'), (8, 'Bo');
      CREATE TABLE part_0 (id INT, amount INT);
      CREATE TABLE part_1 (amount INT, id INT);
      INSERT INTO part_0 VALUES (1, 10), (2, 20);
      INSERT INTO part_1 VALUES (30, 3);
      CREATE TABLE twin_0 (a INT, b INT);
      CREATE TABLE twin_1 (a INT, b INT);
      CREATE TABLE copies (nr INT, who INT, total INT);
      CREATE TABLE report (nr INT, who INT, label VARCHAR(20));
      CREATE TABLE paid (id INT, amount INT NOT NULL);
      CREATE TABLE words (word VARCHAR(20));
      """;

  @TempDir private static Path folder;
  private static Datax datax;
  private static ShopDatabase shop;
  private static LocalCollector collector;

  private final Map<String, String> environment = new HashMap<>();
  private final List<String> options = new ArrayList<>();
  private final String name = UUID.randomUUID().toString();
  private final Path jobFile = folder.resolve(name + ".json");
  private final Path spool = folder.resolve(name + "-spool");

  private record Exit(int code, String output) {}

  @BeforeAll
  static void start() throws Exception {
    datax = new Datax(folder.resolve("datax"));
    shop = new ShopDatabase(datax, SHOP);
    collector = new LocalCollector(folder.resolve("data"));
  }

  @AfterAll
  static void stop() {
    shop.close();
    collector.close();
  }

  @Test
  void threeRowsAreThreeAndStarsAreMatchedByPosition() throws Exception {
    JsonNode run =
        succeeds(
            job(
                reader("\"column\": [\"*\"]", "\"table\": [\"orders\"]"),
                writer("copies", "\"preSql\": [\"delete from @table\"],")));

    assertThat(run.get("engine").asText()).isEqualTo("datax");
    assertThat(run.get("partialReasons")).isEmpty();
    assertThat(run.get("selfReported").asBoolean()).isTrue();
    assertThat(run.at("/inputs/0/rows").asInt()).isEqualTo(3);
    assertThat(run.at("/outputs/0/rows").asInt()).isEqualTo(3);
    assertThat(run.at("/outputs/0/bytes").asInt()).isEqualTo(10);
    assertThat(run.at("/outputs/0/mode").asText()).isEqualTo("overwrite");
    assertThat(columns(run))
        .containsExactly(
            "copies.nr < orders.id", "copies.who < orders.buyer", "copies.total < orders.amount");
    assertThat(collector.api().get("source", "id", run.get("sourceId").asText()).toString())
        .contains("java-agent", "DataX")
        .doesNotContain("unknown");
  }

  @Test
  void aQueryIsSeenThroughThoughItsColumnsHaveNoNamesOfTheirOwn() throws Exception {
    String query =
        "select o.id, b.id, upper(b.name) from orders o join buyers b on o.buyer = b.id;";

    JsonNode run =
        succeeds(
            job(
                reader("\"fetchSize\": 10", "\"querySql\": [\"" + query + "\"]"),
                writer("report", "")));

    assertThat(run.get("partialReasons")).isEmpty();
    assertThat(columns(run))
        .containsExactly(
            "report.nr < orders.id",
            "report.who < buyers.id",
            "report.label < buyers.name",
            "report join < orders.buyer, buyers.id");
  }

  @Test
  void shardsReachTheHiveTableOverTheirFolder() throws Exception {
    Path table = folder.resolve("warehouse/ods.db/orders");
    Path partition = Files.createDirectories(table.resolve("dt=2026-03-09"));
    collector.createInMetastore("ods.orders", table, folder.resolve("metastore-spool"));
    String files =
        """
        "name": "hdfswriter", "parameter": {"defaultFS": "file:///", "path": "%s", "fileName": "orders",
          "fileType": "orc", "writeMode": "truncate", "fieldDelimiter": ",",
          "column": [{"name": "nr", "type": "int"}, {"name": "total", "type": "int"}]}"""
            .formatted(partition);
    String shards =
        reader(
                "\"column\": [\"id\", \"`amount`\"], \"where\": \"id > 0\"",
                "\"table\": [\"part_[0-1]\"]")
            .replace("\"jdbcUrl\": [", "\"jdbcUrl\": [\"" + shop.url("gone") + "\", ");

    JsonNode run = succeeds(job(shards, files));

    assertThat(run.at("/outputs/0/rows").asInt()).isEqualTo(3);
    assertThat(run.at("/outputs/0/partitions/0").asText()).isEqualTo("dt=2026-03-09");
    assertThat(columns(run))
        .containsExactly(
            "hive://default/ods.orders.nr < part_0.id, part_1.id",
            "hive://default/ods.orders.total < part_0.amount, part_1.amount",
            "hive://default/ods.orders filter < part_0.id",
            "hive://default/ods.orders filter < part_1.id");
    assertThat(sourcesOf("hive://default/ods.orders"))
        .containsExactlyInAnyOrder(shop.urn() + "part_0", shop.urn() + "part_1");
  }

  @Test
  void twoJobsThatTruncateTheirOwnFilesInOneFolderBothFeedIt() throws Exception {
    Path shared = Files.createDirectory(folder.resolve(name));
    String files =
        """
        "name": "txtfilewriter", "parameter": {"path": "%s", "fileName": "%s", "writeMode": "truncate"}""";

    for (String table : List.of("orders", "buyers")) {
      assertThat(
              watched(
                      job(
                          reader("\"column\": [\"id\"]", "\"table\": [\"" + table + "\"]"),
                          files.formatted(shared, table)))
                  .code)
          .isZero();
    }

    String urn = awaitRuns("succeeded", 2).get(0).at("/outputs/0/urn").asText();
    assertThat(sourcesOf(urn))
        .containsExactlyInAnyOrder(shop.urn() + "orders", shop.urn() + "buyers");
    assertThat(collector.api().get("dataset", "urn", urn).get("rows").isNull()).isTrue();
  }

  @Test
  void eachShardFeedsOnlyItsOwnTargetInItsOwnOrderOfColumns() throws Exception {
    JsonNode run =
        succeeds(
            job(
                reader("\"column\": [\"*\"]", "\"table\": [\"part_[0-1]\"]"),
                writer("twin_[0-1]", "")));

    assertThat(columns(run))
        .containsExactly(
            "twin_0.a < part_0.id",
            "twin_0.b < part_0.amount",
            "twin_1.a < part_1.amount",
            "twin_1.b < part_1.id");
    assertThat(run.at("/transfer/recordsWritten").asInt()).isEqualTo(3);
    assertThat(run.at("/outputs/0/rows").isNull()).isTrue();
  }

  @Test
  void dirtyAndFilteredRecordsAreReadButNotWritten() throws Exception {
    String filter =
        """
        "transformer": [{"name": "dx_filter", "parameter": {"columnIndex": 0, "paras": ["=", "3"]}}],""";

    JsonNode run = succeeds(job(amounts(), writer("paid", ""), filter, ""));

    assertThat(
            Stream.of("Read", "Written", "Dirty", "Filtered")
                .map(kind -> run.at("/transfer/records" + kind).asInt()))
        .containsExactly(3, 1, 1, 1);
    assertThat(run.at("/outputs/0/rows").asInt()).isEqualTo(1);
    assertThat(columns(run)).contains("paid filter < orders.id");
  }

  @Test
  void aJobOverItsLimitOfDirtyRecordsHasFailed() throws Exception {
    assertThat(
            watched(job(amounts(), writer("paid", ""), "", "\"errorLimit\": {\"record\": 0},"))
                .code)
        .isEqualTo(1);

    JsonNode run = awaitRun("failed");
    assertThat(run.get("failure").asText()).contains("Framework-14");
    assertThat(run.at("/transfer/recordsDirty").asInt()).isEqualTo(1);
    assertThat(run.at("/transfer/partial").asBoolean()).isTrue();
    assertThat(run.at("/outputs/0/rows").isNull()).isTrue();
  }

  @Test
  void theOutputAndExitCodeAreThoseOfAJobWithoutTheAgent() throws Exception {
    for (String table : List.of("buyers", "missing")) {
      Exit watched =
          watched(
              job(reader("\"column\": [\"*\"]", "\"table\": [\"" + table + "\"]"), console(true)));

      assertThat(watched).isEqualTo(exitOf(datax.command(jobFile, List.of())));
      assertThat(watched.output.contains("7\tAnn"))
          .isEqualTo(watched.code == 0)
          .isEqualTo(table.equals("buyers"));
    }
  }

  @Test
  void noPasswordReachesTheSpool() throws Exception {
    // With a malformed URL nothing is sent, and every event stays where it can be read.
    options.add("-Dwakeline.url=nowhere");
    environment.put("JOB_PROP_FILE", write("azkaban.job.id=load\ndb.password=" + PASSWORD));
    String failing =
        job(
            reader(
                    "\"fetchSize\": 10",
                    "\"querySql\": [\"select id from missing where password = 'canary-in-sql'\"]")
                .replace("/shop", "/shop?password=" + PASSWORD),
            console(false));

    assertThat(watched(failing).code).isEqualTo(1);
    assertThat(watched(failing.replace("\"etl\",", "\"etl\" 1 ,")).code).isEqualTo(1);

    assertThat(SpoolContents.of(spool))
        .contains("from missing", "Code:[Common-00]", "did not get as far")
        .doesNotContain("canary");
  }

  @Test
  void sigtermLeavesAKilledRun() throws Exception {
    Process process =
        command(job(greetings(Long.MAX_VALUE), writer("words", "")))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      awaitRun("running");
      process.destroy();
      assertThat(process.waitFor()).isEqualTo(143);
    } finally {
      process.destroyForcibly();
    }

    JsonNode run = awaitRun("failed");
    assertThat(run.get("failure").asText()).startsWith("Killed");
    assertThat(run.get("lost").asBoolean()).isFalse();
    assertThat(run.at("/outputs/0/urn").asText()).isEqualTo(shop.urn() + "words");
    assertThat(run.at("/outputs/0/rows").isNull()).isTrue();
  }

  @Test
  void anUnknownPluginGivesAPartialRunUnderItsAzkabanJob() throws Exception {
    environment.put(
        "JOB_PROP_FILE",
        write(
            """
            azkaban.flow.projectname=shop
            azkaban.flow.flowid=daily
            azkaban.job.id=load_orders
            azkaban.flow.execid=41
            azkaban.job.attempt=1
            """));

    JsonNode run =
        succeeds(job(amounts(), console(false).replace("streamwriter", Datax.HOUSE_WRITER)));

    assertThat(run.get("partialReasons").toString()).contains(Datax.HOUSE_WRITER);
    assertThat(run.at("/inputs/0/urn").asText()).isEqualTo(shop.urn() + "orders");
    assertThat(run.get("job").asText()).isEqualTo("azkaban:shop/daily/load_orders");
    assertThat(run.at("/schedulerJob/execution").asText()).isEqualTo("41");
    assertThat(run.at("/schedulerJob/attempt").asInt()).isEqualTo(1);
  }

  @Test
  void aFileWithCommentsVariablesAndWindowsLinesIsReadAsDataxReadsIt() throws Exception {
    String lines = write("1,één\n2,twee\n");
    Path out = Files.createDirectory(folder.resolve(name + " out"));
    options.add("-Dlines=" + lines);
    environment.put(
        "OOZIE_ACTION_CONF_XML",
        write(
            """
            <configuration>
              <property><name>oozie.action.id</name><value>0000007-oozie-W@export</value></property>
              <property><name>mapred.job.name</name><value>oozie:action:T=shell:W=hourly:A=export:ID=7</value></property>
            </configuration>"""));
    String saved =
        job(
                """
                // 每小时
                "name": "txtfilereader", "parameter": {"path": ["${lines}"], "fieldDelimiter": ",",
                  "column": [{"index": 1, "type": "string"}, {"value": "x", "type": "string"},]}""",
                """
                "name": "txtfilewriter", "parameter": {"path": "%s/", "fileName": "words",
                  "writeMode": "append", "header": ["word", "mark"]}"""
                    .formatted(out))
            .replace("  ", "\t")
            .replace("\n", "\r\n");

    JsonNode run = succeeds(saved);

    assertThat(columns(run))
        .containsExactly(
            "file://" + out + ".word < file://" + lines + "._c1", "file://" + out + ".mark < ");
    assertThat(run.at("/outputs/0/rows").asInt()).isEqualTo(2);
    assertThat(run.get("job").asText()).isEqualTo("oozie:hourly/export");
  }

  @Test
  void inAnyOtherJvmItLoadsOneClassAndDoesNothing() throws Exception {
    List<String> arguments = new ArrayList<>(agentOptions());
    arguments.addAll(List.of("-verbose:class", "-version"));

    Exit exit = exitOf(datax.java(arguments));

    assertThat(exit.code).isZero();
    assertThat(exit.output.lines().filter(line -> line.contains("dev.wakeline.")))
        .singleElement()
        .asString()
        .contains("WakelineAgent");
    assertThat(spool).doesNotExist();
  }

  private static String amounts() {
    return reader("\"column\": [\"id\", \"amount\"]", "\"table\": [\"orders\"]");
  }

  private static String reader(String parameters, String connection) {
    return """
        "name": "mysqlreader", "parameter": {"username": "etl", "password": "%s", %s,
          "connection": [{"jdbcUrl": ["%s"], %s}]}"""
        .formatted(PASSWORD, parameters, shop.url("shop"), connection);
  }

  private static String writer(String table, String parameters) {
    return """
        "name": "mysqlwriter", "parameter": {"username": "etl", "password": "%s", %s "column": ["*"],
          "connection": [{"jdbcUrl": "%s", "table": ["%s"]}]}"""
        .formatted(PASSWORD, parameters, shop.url("shop"), table);
  }

  private static String write(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "file", ""), text).toString();
  }

  private List<String> agentOptions() {
    List<String> all =
        new ArrayList<>(
            List.of(
                "-XX:TieredStopAtLevel=1",
                "-javaagent:" + Datax.agentJar(),
                "-Dwakeline.url=" + collector.url(),
                "-Dwakeline.token.file=" + collector.jobTokenFile(),
                "-Dwakeline.spool.dir=" + spool));
    all.addAll(options);
    return all;
  }

  private ProcessBuilder command(String job) throws IOException {
    ProcessBuilder command = datax.command(Files.writeString(jobFile, job), agentOptions());
    command.environment().putAll(environment);
    return command;
  }

  private Exit watched(String job) throws Exception {
    return exitOf(command(job));
  }

  private static Exit exitOf(ProcessBuilder command) throws Exception {
    Path output = Files.createTempFile(folder, "output", "");
    Process process = command.redirectOutput(output.toFile()).start();
    try {
      int code = process.waitFor();
      // The agent rightly warns if a busy machine keeps the collector from answering in time.
      return new Exit(
          code, Files.readString(output).replaceAll(".*no answer before the exit.*\\R", ""));
    } finally {
      process.destroyForcibly();
    }
  }

  private JsonNode succeeds(String job) throws Exception {
    Exit exit = watched(job);
    JsonNode run = awaitRun(exit.code == 0 ? "succeeded" : "failed");
    assertThat(exit.code).as(exit.output + run.get("failure")).isZero();
    return run;
  }

  private JsonNode awaitRun(String status) {
    return awaitRuns(status, 1).get(0);
  }

  /** Those of this test's job file. */
  private List<JsonNode> awaitRuns(String status, int count) {
    return await()
        .atMost(Duration.ofMinutes(2))
        .until(
            () -> {
              // On a busy machine a job may exit before it has sent its last batch.
              if (!status.equals("running")) {
                Flush.toRecordedUrls(
                    spool,
                    collector.settings(collector.jobTokenFile(), spool),
                    Flush.SetAside.KEEP);
              }
              return collector.api().list("runs").stream()
                  .filter(run -> run.get("applicationName").asText().equals(jobFile.toString()))
                  .filter(run -> run.get("status").asText().equals(status))
                  .toList();
            },
            runs -> runs.size() == count);
  }

  private static List<String> sourcesOf(String urn) {
    return collector
        .api()
        .get("lineage", "urn", urn, "direction", "up")
        .get("edges")
        .findValuesAsText("from");
  }

  /** Each column and clause of each output, with its sources. */
  private static List<String> columns(JsonNode run) {
    List<String> lines = new ArrayList<>();
    for (JsonNode output : run.get("outputs")) {
      String urn = output.get("urn").asText();
      output
          .get("columns")
          .forEach(column -> lines.add(urn + "." + column.get("name").asText() + sources(column)));
      output
          .get("clauses")
          .forEach(clause -> lines.add(urn + " " + clause.get("kind").asText() + sources(clause)));
    }
    return lines.stream().map(line -> line.replace(shop.urn(), "")).toList();
  }

  private static String sources(JsonNode made) {
    JsonNode sources = made.get("sources");
    return sources.isNull()
        ? " unknown"
        : sources
            .valueStream()
            .map(source -> source.get("urn").asText() + "." + source.get("column").asText())
            .collect(joining(", ", " < ", ""));
  }
}
