package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.cli.Wakeline;
import dev.wakeline.collector.DataDirectory;
import dev.wakeline.collector.cost.Cost;
import dev.wakeline.collector.http.Caller;
import java.io.PrintStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Shows what the demo has captured, through the commands and pages that a user would try. */
final class Tour {
  static final String CHANGED_TABLE = "ods.order_lines";

  private static final String TRACED_TABLE = "ads.customer_segments";
  private static final String TRACED_COLUMN = "basket";

  /** Made from dwd.sales by two ways. */
  private static final String DIAMOND = "ads.daily_summary";

  /** The first two executions are the nightly flow's. */
  private static final int LAST_NIGHT = 2;

  private static final int CHECK_FAILED = 5;

  private final URI collector;
  private final DataDirectory data;
  private final long alert;
  private final LocalDate firstDay;
  private final PrintStream out;

  Tour(URI collector, DataDirectory data, long alert, LocalDate firstDay, PrintStream out) {
    this.collector = collector;
    this.data = data;
    this.alert = alert;
    this.firstDay = firstDay;
    this.out = out;
  }

  void printTheWayIn() {
    show("Which table has refunds? The one that jobs read comes before its copy", "search refund");
    show("How is GMV computed?", "metric " + ExampleNotes.METRIC);
  }

  void printLineageAndAlerts() {
    show(
        "One column, back through Spark and Hive",
        "lineage %s --column %s --direction up --depth 9".formatted(TRACED_TABLE, TRACED_COLUMN));
    show("The last night, job by job", "execution " + LAST_NIGHT);
    show("Of all the DDL only two statements raised alerts, and so did a failed check", "alerts");
    show("The dropped column, and who breaks", "alert " + alert);
  }

  void printHealth() {
    show("A table's size, and its rows from ORC's footers", "partitions dwd.sales");
    show("A check that fails", "quality " + ExampleChecks.CHECKED_TABLE, CHECK_FAILED);
    show("What nobody has read since capture began", "unused --days 0");
  }

  /** {@code applications} come straight from the ResourceManager, for the reader to check by. */
  void printCosts(List<JsonNode> applications) {
    show("What each table cost, at example prices", "cost --from " + firstDay);
    long vcoreSeconds = sum(applications, "vcoreSeconds");
    long megabyteSeconds = sum(applications, "memorySeconds");
    Cost total = new Cost(vcoreSeconds, megabyteSeconds, null);
    out.printf(
        Locale.ROOT,
        """

        The ResourceManager itself reports %d applications, with %d vcore-seconds and %d MB-seconds,
        or %.2f vcore-hours and %.2f GiB-hours. The cluster is new, so it ran nothing before them.
        The overhead is Hive's pooled Tez session: its master, and its wait between short statements.
        Spark ran off YARN, so its tables are not on the bill.
        """,
        applications.size(),
        vcoreSeconds,
        megabyteSeconds,
        total.vcoreHours(),
        total.gibHours());
    show(
        "One table, and what deleting it would save",
        "cost " + DIAMOND + " --upstream --from " + firstDay);
  }

  void printGovernance() {
    show("The same bill, by business domain", "cost --by domain --from " + firstDay);
    show("Where have phone numbers spread? Only dim.* was sampled", "sensitive --class phone");
  }

  private static long sum(List<JsonNode> applications, String figure) {
    return applications.stream().mapToLong(one -> one.path(figure).asLong()).sum();
  }

  void printPages(String site) {
    out.printf("  Refunds    %s/?q=%s%n", site, URLEncoder.encode("退款", UTF_8));
    out.printf("  A metric   %s/metric?name=%s%n", site, ExampleNotes.METRIC);
    out.printf("  A model    %s/model?name=%s%n", site, ExampleNotes.MODEL);
    out.printf(
        "  The trace  %s/dataset?urn=hive://default/%s&column=%s%n",
        site, TRACED_TABLE, TRACED_COLUMN);
    out.printf("  The night  %s/execution?id=%d%n", site, LAST_NIGHT);
    out.printf("  The alert  %s/alert?id=%s%n", site, alert);
    out.printf("  Quality    %s/quality%n", site);
    out.printf("  Unused     %s/unused?days=0%n", site);
    out.printf("  The bill   %s/costs?from=%s%n", site, firstDay);
    out.printf("  One table  %s/cost?urn=hive://default/%s&from=%s%n", site, DIAMOND, firstDay);
    out.printf("  Domains    %s/domains%n", site);
    out.printf("  Phones     %s/sensitive?class=phone%n", site);
    out.printf(
        "To try the commands above, add: --url %s%s%n",
        site, hasTokenFile() ? " --data '" + data.path() + "'" : "");
  }

  /** A token that came from the environment has no file, and a command finds it there too. */
  private boolean hasTokenFile() {
    return Files.exists(data.tokenFile(Caller.ADMIN));
  }

  private void show(String title, String command) {
    show(title, command, 0);
  }

  private void show(String title, String command, int exitCode) {
    out.printf("%n%s: bin/wakeline %s%n", title, command);
    List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
    arguments.addAll(List.of("--url", collector.toString()));
    if (hasTokenFile()) {
      arguments.addAll(List.of("--data", data.path().toString()));
    }
    if (Wakeline.commandLine().execute(arguments.toArray(String[]::new)) != exitCode) {
      throw new IllegalStateException("wakeline " + command + " failed.");
    }
  }
}
