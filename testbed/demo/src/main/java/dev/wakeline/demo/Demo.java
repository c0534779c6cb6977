package dev.wakeline.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Collector;
import dev.wakeline.collector.DataDirectory;
import dev.wakeline.collector.auth.Tokens;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.Checkout;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts a collector, runs the shop's warehouse, and shows what was captured. */
@Command(
    name = "wakeline demo",
    description =
        "Runs a small shop's warehouse in real Hive, Spark and YARN, and shows its lineage, alerts, health and costs.",
    sortOptions = false)
public final class Demo implements Callable<Integer> {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int USUAL_PORT = 7410;

  @Option(
      names = "--exit",
      description = "Stop after printing, and do not go on serving the pages.")
  private boolean exit;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The collector's port. Default: 7410, or any free one if that is taken.")
  private @Nullable Integer port;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final PrintStream out = System.out;

  private Demo() {}

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Demo())
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  if (!isBeingStopped()) {
                    command.getErr().println("wakeline: the demo failed. " + failure.getMessage());
                  }
                  return CommandLine.ExitCode.SOFTWARE;
                })
            .execute(arguments));
  }

  /** After Ctrl-C the engines are ended on purpose, and the JVM takes no change to its hooks. */
  private static boolean isBeingStopped() {
    try {
      return Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
    } catch (IllegalStateException stopping) {
      return true;
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    Path folder = newFolder();
    DataDirectory data = new DataDirectory(folder.resolve("data"));
    Collector collector = startCollector(data);
    Runtime.getRuntime().addShutdownHook(new Thread(collector::close, "stop-collector"));
    Tokens tokens = Tokens.load(data.path(), System.getenv());
    out.println("The collector is at " + collector.url() + ", with its data in " + data.path());
    if (!exit) {
      out.println("Watch the catalog fill: " + collector.signInLink());
    }

    CatalogApi catalog = new CatalogApi(collector.url(), tokens.of(Caller.ADMIN));
    LocalDate firstDay = LocalDate.now(ZoneId.systemDefault());
    ExamplePrices.set(catalog, firstDay);
    ExampleNotes.loadDomains(catalog);
    List<JsonNode> applications =
        runWarehouse(folder, new Sources(folder, collector.url(), tokens), catalog);

    ExampleChecks.retireSources(catalog);
    ExampleNotes.load(catalog);
    Findings findings = new Findings(catalog, out);
    findings.print();
    Tour tour =
        new Tour(collector.url(), data, findings.alertOn(Tour.CHANGED_TABLE), firstDay, out);
    findings.alertOn(ExampleChecks.CHECKED_TABLE);
    tour.printTheWayIn();
    tour.printLineageAndAlerts();
    tour.printHealth();
    tour.printCosts(applications);
    tour.printGovernance();

    if (exit) {
      out.printf("%nTo see these on the pages: bin/wakeline serve --data '%s'%n", data.path());
      tour.printPages("http://" + LOOPBACK + ":" + USUAL_PORT);
    } else {
      out.printf("%nOpen %s%n", collector.signInLink());
      tour.printPages(collector.url().toString());
      out.println("Press Ctrl-C to stop.");
      new CountDownLatch(1).await();
    }
    return CommandLine.ExitCode.OK;
  }

  private List<JsonNode> runWarehouse(Path folder, Sources sources, CatalogApi catalog)
      throws IOException, InterruptedException, SQLException {
    out.printf("%nStarting HDFS, YARN and the job history server, on one node%n");
    try (TemporaryCluster cluster = new TemporaryCluster(folder);
        Scheduler scheduler = new Scheduler(folder.resolve("azkaban"))) {
      Transfers transfers = new Transfers(folder.resolve("datax"), sources.agent());
      Shop shop =
          new Shop(folder, LocalDate.now(ZoneId.systemDefault()), scheduler, transfers, out);
      return new Engines(folder, cluster.start(), sources).run(shop, scheduler, catalog, out);
    }
  }

  private static Path newFolder() throws IOException {
    Path parent = Files.createDirectories(Checkout.root().resolve("target"));
    int number = 1;
    while (Files.exists(parent.resolve("demo-" + number))) {
      number++;
    }
    return Files.createDirectory(parent.resolve("demo-" + number));
  }

  private Collector startCollector(DataDirectory data) throws IOException {
    if (port != null) {
      return startCollector(data, port);
    }
    try {
      return startCollector(data, USUAL_PORT);
    } catch (JavalinBindException taken) {
      return startCollector(data, 0);
    }
  }

  private static Collector startCollector(DataDirectory data, int port) throws IOException {
    return Collector.start(
        new Collector.Options(LOOPBACK, port, data, System.getenv()), Clock.systemUTC());
  }
}
