package dev.wakeline.demo;

import dev.wakeline.collector.Collector;
import dev.wakeline.collector.DataDirectory;
import dev.wakeline.collector.auth.Tokens;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.testbed.CatalogApi;
import dev.wakeline.testbed.Checkout;
import dev.wakeline.testbed.HiveEngine;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSetup;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts a collector and a real Hive with the packaged hook, and runs the shop's warehouse. */
@Command(
    name = "wakeline demo",
    description = "Runs a small shop's warehouse in a real Hive, and shows what the hook captured.",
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
                  command.getErr().println("wakeline: the demo failed. " + failure.getMessage());
                  return CommandLine.ExitCode.SOFTWARE;
                })
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = newFolder();
    DataDirectory data = new DataDirectory(folder.resolve("data"));
    Collector collector = startCollector(data);
    Runtime.getRuntime().addShutdownHook(new Thread(collector::close, "stop-collector"));
    Tokens tokens = Tokens.load(data.path(), System.getenv());
    out.println("The collector is at " + collector.url() + ", with its data in " + data.path());
    if (!exit) {
      out.println("Watch the catalog fill: " + collector.signInLink());
    }

    runWarehouse(folder, collector.url(), tokens.of(Caller.INGEST));
    new Findings(new CatalogApi(collector.url(), tokens.of(Caller.ADMIN)), out).print();

    if (exit) {
      out.printf("%nTo see these on the pages: bin/wakeline serve --data '%s'%n", data.path());
    } else {
      out.printf("%nOpen %s%nPress Ctrl-C to stop.%n", collector.signInLink());
      new CountDownLatch(1).await();
    }
    return CommandLine.ExitCode.OK;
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

  private void runWarehouse(Path folder, URI collector, String ingestToken) throws IOException {
    HiveEngine engine = HiveEngine.HIVE_4_MR;
    // The token may have come from the environment, and a hook takes only a file.
    Path tokenFile =
        Files.writeString(Files.createTempFile(folder, "ingest", ".token"), ingestToken);
    out.printf("%nStarting Hive %s with wakeline-hive-hook.jar%n", engine.version());
    HiveSetup setup =
        new HiveSetup(engine, folder.resolve("hive"))
            .lifetimeHook()
            // So that a table's owner is the user who made it.
            .site(
                "hive.security.authenticator.manager",
                "org.apache.hadoop.hive.ql.security.SessionStateUserAuthenticator")
            .site("wakeline.url", collector.toString())
            .site("wakeline.token.file", tokenFile.toString());
    try (HiveProcess hive = HiveProcess.start(setup)) {
      new Shop(folder, LocalDate.now(ZoneId.systemDefault())).run(hive, out);
    }
  }
}
