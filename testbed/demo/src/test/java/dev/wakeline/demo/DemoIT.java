package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Collector;
import dev.wakeline.collector.DataDirectory;
import dev.wakeline.testbed.CatalogApi;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's first command, and holds what it prints against the files and the pages. */
class DemoIT {
  private static final String HIVE = "hive://default/";
  private static final String TOKEN = "demo-admin";

  private static String printed;
  private static Path data;
  private static List<ProcessHandle> leftRunning;
  private static Collector collector;

  @BeforeAll
  static void runTheDemo(@TempDir Path elsewhere) throws Exception {
    Path output = elsewhere.resolve("output.txt");
    Process demo = DemoProcess.start(output);
    Set<ProcessHandle> started = new HashSet<>();
    try {
      await()
          .atMost(Duration.ofMinutes(10))
          .pollInterval(Duration.ofSeconds(1))
          .until(
              () -> {
                demo.descendants().forEach(started::add);
                return !demo.isAlive();
              });
    } finally {
      demo.destroy();
    }
    leftRunning = started.stream().filter(ProcessHandle::isAlive).toList();
    printed = Files.readString(output);
    assertThat(demo.exitValue()).as(printed).isZero();
    Matcher hint = Pattern.compile("serve --data '(.*)'").matcher(printed);
    assertThat(hint.find()).isTrue();
    data = Path.of(hint.group(1));
    collector =
        Collector.start(
            new Collector.Options(
                "127.0.0.1", 0, new DataDirectory(data), Map.of("WAKELINE_ADMIN_TOKEN", TOKEN)),
            Clock.systemUTC());
  }

  @AfterAll
  static void stopServing() {
    if (collector != null) {
      collector.close();
    }
  }

  /** The lines under a heading, each split into its cells. */
  private static List<List<String>> section(String title) {
    return printed
        .lines()
        .dropWhile(line -> !line.startsWith(title))
        .skip(1)
        .takeWhile(line -> !line.isEmpty())
        .map(line -> List.of(line.strip().split(" {2,}| -> ")))
        .toList();
  }

  @Test
  void everyLayerIsThereAndNoStagingOrFailedTable() {
    assertThat(section("Tables"))
        .extracting(row -> row.get(1))
        .filteredOn(urn -> urn.startsWith(HIVE))
        .extracting(urn -> urn.substring(HIVE.length()))
        .containsExactlyInAnyOrder(
            "ods.orders",
            "ods.order_lines",
            "ods.refunds",
            "ods.refunds_bak",
            "dwd.payments",
            "ads.gmv_daily",
            "dim.products",
            "dim.customers",
            "ads.call_list",
            "dim.stores",
            "dwd.paid_orders",
            "dwd.sales",
            "dws.store_daily",
            "dws.category_daily",
            "dws.customer_value",
            "ads.revenue_report",
            "ads.daily_summary",
            "ads.best_customers",
            "dws.customer_net",
            "ads.customer_segments");
    assertThat(printed).contains("runs, of which 1 failed");
    assertThat(new CatalogApi(collector.url(), TOKEN).list("runs"))
        .filteredOn(run -> !run.get("job").asText().equals("wakeline-profiler"))
        .hasSize(62);
  }

  @Test
  void theEdgesAreThoseOfTheScripts() {
    assertThat(section("Edges"))
        .extracting(
            edge ->
                edge.stream()
                    .map(urn -> urn.substring(urn.lastIndexOf('/') + 1))
                    .collect(joining(" > ")))
        .containsExactlyInAnyOrder(
            "shop.orders > orders",
            "orders > ods.orders",
            "order_lines > ods.order_lines",
            "refunds > ods.refunds",
            "products.csv > dim.products",
            "customers.csv > dim.customers",
            "dim.customers > ads.call_list",
            "dws.customer_net > ads.call_list",
            "ads.call_list > calls",
            "ods.refunds > ods.refunds_bak",
            "shop.payments > payments",
            "payments > dwd.payments",
            "dwd.payments > ads.gmv_daily",
            "ods.orders > ads.gmv_daily",
            "ads.gmv_daily > daily-gmv",
            "ods.orders > dwd.paid_orders",
            "dwd.paid_orders > dwd.sales",
            "ods.order_lines > dwd.sales",
            "dim.products > dwd.sales",
            "dwd.sales > dws.store_daily",
            "dwd.sales > dws.category_daily",
            "dwd.sales > dws.customer_value",
            "dws.customer_value > ads.best_customers",
            "dws.store_daily > ads.daily_summary",
            "dws.category_daily > ads.daily_summary",
            "dws.store_daily > ads.revenue_report",
            "dim.stores > ads.revenue_report",
            "ods.orders > ads.revenue_report",
            "ods.refunds > ads.revenue_report",
            "ads.revenue_report > revenue",
            "dws.customer_value > dws.customer_net",
            "ods.refunds > dws.customer_net",
            "dwd.paid_orders > dws.customer_net",
            "dws.customer_net > ads.customer_segments",
            "ads.customer_segments > segments",
            "segments > shop.segment_sizes");
  }

  @Test
  void oneChainLeadsFromTheDatabaseBackToItsExportAndEachStepHasItsJob() {
    JsonNode upstream =
        new CatalogApi(collector.url(), TOKEN)
            .get(
                "lineage",
                "urn",
                "mysql://shop-db.example:3306/shop.segment_sizes",
                "direction",
                "up",
                "depth",
                "12");

    assertThat(upstream.get("edges").findValuesAsText("from"))
        .contains("mysql://shop-db.example:3306/shop.orders");
    assertThat(section("Scheduled jobs"))
        .map(row -> String.join(" ", row).replace("azkaban:shop/", ""))
        .containsExactly(
            "nightly/import_orders datax",
            "nightly/list_stores hive",
            "nightly/land_exports hive",
            "nightly/build_sales hive",
            "nightly/summaries:summarise_sales hive",
            "nightly/summaries:sum_up_day hive",
            "nightly/rank_customers hive",
            "nightly/morning_report hive",
            "marts/import_payments datax",
            "marts/build_marts spark",
            "marts/export_segments datax");
  }

  @Test
  void badOrdersAreRerunAsFarAsTheExport() {
    JsonNode plan =
        new CatalogApi(collector.url(), TOKEN).get("rerun-plan", "urn", HIVE + "ods.orders");

    assertThat(plan.get("steps").toString())
        .containsSubsequence("build_sales", "build_marts", "export_segments");
  }

  @Test
  void theNightsExecutionHasEachJobsRuns() throws IOException {
    JsonNode night = new CatalogApi(collector.url(), TOKEN).get("execution", "id", "2");
    Matcher link = Pattern.compile("/execution\\?\\S+").matcher(printed);

    assertThat(night.get("state").asText()).isEqualTo("succeeded");
    assertThat(night.get("otherRuns")).isEmpty();
    assertThat(
            night
                .get("steps")
                .valueStream()
                .filter(step -> !step.get("path").asText().equals("summaries")))
        .hasSize(8)
        .allMatch(step -> step.at("/attempts/0/runCount").asInt() > 0);
    assertThat(link.find()).isTrue();
    assertThat(page(link.group()).text()).contains("import_orders", "morning_report");
  }

  @Test
  void aColumnIsTracedFromSparksLastTableToHivesFirst() {
    assertThat(section("Where it comes from"))
        .containsSubsequence(
            List.of("ads.customer_segments.basket", "=", "round(net_spent / orders, 2)"),
            List.of("from", "dws.customer_net.net_spent, dws.customer_net.orders"),
            List.of("from", "dws.customer_value.spent, ods.refunds.refund_amount"),
            List.of("dws.customer_value.spent", "=", "sum(amount)"),
            List.of("from", "dwd.sales.amount"),
            List.of("dwd.sales.amount", "=", "l.quantity * l.unit_price"),
            List.of("from", "ods.order_lines.quantity, ods.order_lines.unit_price"));
  }

  @Test
  void refundsAreFoundInChineseAboveTheirCopyAndExplained() throws IOException {
    Matcher link = Pattern.compile("/\\?q=\\S+").matcher(printed);

    assertThat(link.find()).isTrue();
    assertThat(linkedUrns(page(link.group())))
        .containsSubsequence(HIVE + "ods.refunds", HIVE + "ods.refunds_bak");
    assertThat(datasetPage(HIVE + "ods.refunds").text())
        .contains("退款金额", "One row per refunded line of an order", "商品破损", "certified");
  }

  @Test
  void gmvIsTracedToTheShopsDatabaseAndItsModelHasTheJoinOfItsJob() throws IOException {
    assertThat(section("Held in ads.gmv_daily.gmv"))
        .contains(
            List.of("Expression", "sum(pay_amount)"),
            List.of("Built by", "azkaban: shop > marts > build_marts"),
            List.of("Starts from", "mysql://shop-db.example:3306/shop.payments.amount_cents"));
    assertThat(new CatalogApi(collector.url(), TOKEN).get("model", "name", "Trade").get("joins"))
        .anySatisfy(join -> assertThat(join.toString()).contains("dwd.payments", "ods.orders"));
    assertThat(page("/").select("#metrics h3 a, #models h3 a").eachText()).contains("GMV", "Trade");
  }

  @Test
  void onlyTheTwoChangesOfColumnsAlertAndTheDropNamesTheJobThatBreaks() throws IOException {
    List<JsonNode> alerts =
        new CatalogApi(collector.url(), TOKEN)
            .list("alerts").stream()
                .filter(alert -> alert.get("topic").asText().equals("change"))
                .toList();
    Matcher link = Pattern.compile("/alert\\?\\S+").matcher(printed);

    assertThat(alerts)
        .map(alert -> alert.get("summary").asText())
        .containsExactly(
            "column removed: unit_price decimal(10,2)", "column added: mailed_on string");
    assertThat(alerts)
        .allMatch(alert -> alert.get("confirmed").asBoolean() && alert.hasNonNull("statement"));
    assertThat(printed).contains("will break: dwd.sales (job azkaban:shop/nightly/build_sales)");
    assertThat(link.find()).isTrue();
    assertThat(page(link.group()).expectFirst("#affected").text())
        .contains("build_sales", "dws.category_daily");
  }

  @Test
  void theBillIsWhatTheResourceManagerReportedAndAllOfItIsAttributed() {
    Matcher yarn =
        Pattern.compile("reports 2 applications, with (\\d+) vcore-seconds and (\\d+) MB-seconds")
            .matcher(printed);
    JsonNode bill = costs("costs");

    assertThat(yarn.find()).isTrue();
    assertThat(bill.at("/total/vcoreSeconds").asText()).isEqualTo(yarn.group(1));
    assertThat(bill.at("/total/memoryMbSeconds").asText()).isEqualTo(yarn.group(2));
    assertThat(bill.at("/parts/unattributed/memoryMbSeconds").asLong(-1)).isZero();
    assertThat(printed).contains("Example prices");
  }

  @Test
  void everyTableThatHiveComputedIsPrintedWithItsCost() {
    List<JsonNode> items =
        costs("costs")
            .get("items")
            .valueStream()
            .filter(item -> item.get("key").asText().startsWith(HIVE))
            .toList();

    assertThat(items)
        .map(item -> item.get("key").asText().substring(HIVE.length()))
        .containsExactlyInAnyOrder(
            "dim.stores",
            "dwd.sales",
            "dws.store_daily",
            "dws.category_daily",
            "dws.customer_value",
            "ads.revenue_report",
            "ads.daily_summary",
            "ads.best_customers",
            "ods.refunds_bak",
            "ads.small_orders");
    for (JsonNode item : items) {
      String name = item.get("key").asText().substring(HIVE.length());
      assertThat(printed)
          .containsPattern(
              Pattern.quote(name)
                  + " .* "
                  + Pattern.quote(item.get("amount").decimalValue().setScale(2).toString()));
    }
  }

  @Test
  void theDiamondCountsItsSharedSourceOnce() {
    long each =
        Stream.of("ads.daily_summary", "dws.store_daily", "dws.category_daily", "dwd.sales")
            .mapToLong(
                table ->
                    costs("dataset/cost", "urn", HIVE + table).at("/own/memoryMbSeconds").asLong())
            .sum();

    assertThat(
            costs("dataset/cost", "urn", HIVE + "ads.daily_summary")
                .at("/withUpstream/memoryMbSeconds")
                .asLong())
        .isEqualTo(each)
        .isPositive();
  }

  @Test
  void theCostLinksLeadToTheBillAndToTheDiamond() throws IOException {
    List<String> links =
        Pattern.compile("/costs?\\?\\S+")
            .matcher(printed)
            .results()
            .map(MatchResult::group)
            .toList();

    assertThat(links).hasSize(2);
    assertThat(page(links.get(0)).text()).contains("dwd.sales", "Example prices");
    assertThat(page(links.get(1)).text()).contains("ads.daily_summary", "dwd.sales");
  }

  private static JsonNode costs(String route, String... parameters) {
    return new CatalogApi(collector.url(), TOKEN)
        .get(
            route,
            Stream.concat(
                    Stream.of(parameters),
                    Stream.of("from", LocalDate.now().minusDays(2).toString()))
                .toArray(String[]::new));
  }

  @Test
  void eachTableHasASizeAndItsRowsAreThoseOfItsFiles() throws IOException {
    CatalogApi api = new CatalogApi(collector.url(), TOKEN);
    long refunds = 0;
    for (JsonNode partition : api.list("partitions", "urn", HIVE + "ods.refunds")) {
      refunds += landed("refunds", partition.get("partition").asText()).count();
    }
    long sales =
        section("Rows").stream()
            .filter(row -> row.get(1).equals(HIVE + "dwd.sales"))
            .mapToLong(row -> Long.parseLong(row.get(0)))
            .sum();

    assertThat(api.get("dataset", "urn", HIVE + "ods.refunds").get("rows").asLong())
        .isEqualTo(refunds)
        .isPositive();
    assertThat(api.get("dataset", "urn", HIVE + "dwd.sales").get("rows").asLong()).isEqualTo(sales);
    assertThat(section("Tables"))
        .filteredOn(row -> row.get(1).startsWith(HIVE) && !row.get(0).startsWith("view"))
        .hasSize(19)
        .allMatch(row -> api.get("dataset", "urn", row.get(1)).at("/size/bytes").asLong() > 0);
  }

  @Test
  void theFailedCheckCountsTheRepeatedOrdersAndIsTheOnlyAlertOnHealth() throws IOException {
    CatalogApi api = new CatalogApi(collector.url(), TOKEN);
    List<String> orders =
        landed("refunds", api.get("dataset", "urn", HIVE + "ods.refunds").get("watermark").asText())
            .map(refund -> refund[0])
            .toList();

    assertThat(printed)
        .contains("A key is repeated in " + (orders.size() - Set.copyOf(orders).size()) + " of");
    assertThat(api.list("alerts"))
        .filteredOn(alert -> alert.get("topic").asText().equals("health"))
        .extracting(alert -> alert.get("urn").asText())
        .containsExactly(HIVE + "ods.refunds");
    assertThat(page("/quality").text()).contains("order_id is unique");
  }

  @Test
  void whatNothingReadsIsUnusedWithAllThatOnlyFeedsIt() throws IOException {
    assertThat(printed)
        .contains(
            "4 unused",
            "ods.refunds_bak: unused",
            "ads.best_customers: unused",
            "A chain of 2 tables: unused");
    assertThat(page("/unused?days=0").text()).contains("ads.daily_summary", "dws.category_daily");
  }

  @Test
  void theTablesAreStillUnusedAWeekLater(@TempDir Path copy) throws Exception {
    try (Stream<Path> files = Files.list(data)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, copy.resolve(file.getFileName()));
      }
    }
    Collector.Options options =
        new Collector.Options(
            "127.0.0.1", 0, new DataDirectory(copy), Map.of("WAKELINE_ADMIN_TOKEN", TOKEN));
    try (Collector later =
        Collector.start(options, Clock.offset(Clock.systemUTC(), Duration.ofDays(7)))) {
      assertThat(new CatalogApi(later.url(), TOKEN).list("unused", "days", "0"))
          .extracting(item -> item.get("verdict").asText())
          .containsExactly("unused", "unused", "unused");
    }
  }

  @Test
  void thePhonesLabelHasFollowedLineageAndTheLoyaltyCardHasNone() {
    assertThat(new CatalogApi(collector.url(), TOKEN).list("sensitive"))
        .map(
            label ->
                Stream.of("urn", "column", "class", "evidence")
                    .map(field -> label.get(field).asText().replaceAll(".*/", ""))
                    .collect(joining(" ")))
        .containsExactly(
            "dim.customers mobile phone Found in 500 of 500 sampled rows.",
            "ads.call_list phone phone Copied from dim.customers.mobile.",
            "ads.call_list phone_hash phone Hashed from dim.customers.mobile.",
            "calls phone phone Copied from dim.customers.mobile.");
    assertThat(printed).contains("Copied from dim.customers.mobile.");
  }

  @Test
  void theNarrowerRuleWinsAndEachDomainHasItsPartOfTheBill() throws IOException {
    assertThat(page("/domain?name=Customers").text()).contains("ads.best_customers");
    assertThat(page("/domain?name=Trade").text())
        .contains("ads.gmv_daily")
        .doesNotContain("ads.best_customers");
    assertThat(costs("costs", "by", "domain").get("items").findValuesAsText("key"))
        .contains("Trade", "Customers");
  }

  @Test
  void noProcessIsLeft() {
    assertThat(leftRunning).isEmpty();
  }

  @Test
  void theLinkLeadsToThatTrace() throws IOException {
    Matcher link = Pattern.compile("/dataset\\?\\S+").matcher(printed);

    assertThat(link.find()).isTrue();
    assertThat(page(link.group()).text())
        .contains("round(net_spent / orders, 2)", "l.quantity * l.unit_price");
  }

  @Test
  void sparkReportsWithTheJobTokenAndLeavesHivesDefinitionsAsTheyWere() {
    CatalogApi api = new CatalogApi(collector.url(), TOKEN);
    List<JsonNode> runs =
        api.list("runs").stream()
            .filter(run -> run.get("engine").asText().equals("spark"))
            .toList();

    assertThat(runs).hasSize(8).allMatch(run -> run.get("selfReported").asBoolean());
    for (String urn :
        runs.stream()
            .flatMap(run -> run.findValuesAsText("urn").stream())
            .filter(any -> any.startsWith(HIVE))
            .toList()) {
      assertThat(api.get("dataset", "urn", urn).get("schemaVersions")).as(urn).hasSize(1);
    }
  }

  @Test
  void theRowsOfEachNightsSalesAreThePaidLinesInItsFiles() throws IOException {
    List<List<String>> nights =
        section("Rows").stream().filter(row -> row.get(1).equals(HIVE + "dwd.sales")).toList();

    assertThat(nights).hasSize(2);
    for (List<String> night : nights) {
      Set<String> paid =
          landed("orders", night.get(2))
              .filter(order -> order[4].equals("paid"))
              .map(order -> order[0])
              .collect(toSet());
      long lines =
          landed("order_lines", night.get(2)).filter(line -> paid.contains(line[0])).count();
      assertThat(Long.parseLong(night.get(0))).isEqualTo(lines).isPositive();
    }
  }

  private static Stream<String[]> landed(String export, String partition) throws IOException {
    Path file =
        data.resolveSibling("landing").resolve(export).resolve(partition).resolve("part-0.csv");
    return Files.readAllLines(file).stream().map(line -> line.split(","));
  }

  @Test
  void thePagesShowWhatWasPrinted() throws IOException {
    for (List<String> table : section("Tables")) {
      assertThat(linkedUrns(page("/?q="))).contains(table.get(1));
    }
    for (List<String> edge : section("Edges")) {
      assertThat(linkedUrns(datasetPage(edge.get(1)))).contains(edge.get(0));
    }
    for (List<String> write : section("Rows")) {
      assertThat(datasetPage(write.get(1)).select("td").eachText())
          .contains(String.format(Locale.ROOT, "%,d", Long.parseLong(write.get(0))));
    }
  }

  private static List<String> linkedUrns(Document page) {
    return page.select("a[href^=/dataset]").eachAttr("href").stream()
        .map(link -> java.net.URLDecoder.decode(link.replaceAll(".*urn=([^&#]*).*", "$1"), UTF_8))
        .toList();
  }

  private static Document datasetPage(String urn) throws IOException {
    return page("/dataset?urn=" + URLEncoder.encode(urn, UTF_8));
  }

  private static Document page(String path) throws IOException {
    return Jsoup.connect(collector.url() + path).header("Authorization", "Bearer " + TOKEN).get();
  }
}
