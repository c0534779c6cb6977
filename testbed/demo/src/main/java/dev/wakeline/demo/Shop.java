package dev.wakeline.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.wakeline.testbed.EngineSession;
import dev.wakeline.testbed.HiveProcess;
import dev.wakeline.testbed.HiveSession;
import dev.wakeline.testbed.SparkSession;
import dev.wakeline.testbed.StatementResult;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Pattern;

/** The shop's warehouse: its set-up, two nights and a morning in Hive, and then Spark's jobs. */
final class Shop {
  private static final int NIGHTS = 2;

  /** A line that begins a job of the nightly script, and gives its path in the flow. */
  private static final Pattern JOB = Pattern.compile("(?m)^-- job: ");

  private enum Expected {
    SUCCESS,
    FAILURE
  }

  /** A script that one user runs in one session, under no scheduler. */
  private record Shift(String title, String user, String script, Expected expected) {}

  private static final Shift SET_UP =
      new Shift("Setting up the warehouse", "platform", "schema", Expected.SUCCESS);
  private static final List<Shift> MORNING =
      List.of(
          new Shift("A morning's analysis", "analyst", "analysis", Expected.SUCCESS),
          new Shift("A statement that is meant to fail", "analyst", "check", Expected.FAILURE),
          new Shift("A job on MapReduce", "marketing", "mailing", Expected.SUCCESS),
          new Shift("A column is dropped", "platform", "migration", Expected.SUCCESS));

  private final Path landing;
  private final List<LocalDate> days;
  private final Scheduler scheduler;
  private final Transfers transfers;
  private final PrintStream out;

  Shop(Path folder, LocalDate today, Scheduler scheduler, Transfers transfers, PrintStream out) {
    this.out = out;
    this.scheduler = scheduler;
    this.transfers = transfers;
    this.landing = folder.resolve("landing");
    this.days = today.minusDays(NIGHTS).datesUntil(today).toList();
  }

  void runInHive(HiveProcess hive) throws IOException, InterruptedException {
    new ShopExports(landing, transfers.database()).write(days);
    long steps = countWork(SET_UP.script()) + NIGHTS * (1 + countWork("nightly"));
    for (Shift shift : MORNING) {
      steps += countWork(shift.script());
    }
    Progress progress = new Progress(out, steps);
    work(SET_UP, hive, progress);
    for (LocalDate day : days) {
      runNight(day, hive, progress);
    }
    for (Shift shift : MORNING) {
      work(shift, hive, progress);
    }
  }

  /** {@code jobFile} is what Spark's process has as its JOB_PROP_FILE. */
  void runInSpark(SparkSession session, Path jobFile) throws IOException, InterruptedException {
    Progress progress =
        new Progress(
            out,
            countWork("gmv") + countWork("spark") + countWork("calls") + countWork("export") + 3);
    Scheduler.FlowRun flow = scheduler.submit(Scheduler.MARTS);
    String first = "import_payments";
    flow.run(
        first,
        () ->
            progress.show(
                "The stand-in for DataX: shop.payments to files",
                transfers.importPayments(
                    days.get(NIGHTS - 1), landing.resolve("payments"), flow.fileOf(first))));
    String job = "build_marts";
    Files.move(flow.fileOf(job), jobFile);
    flow.run(
        job,
        () -> {
          run(script("gmv"), Expected.SUCCESS, session, progress);
          run(script("spark"), Expected.SUCCESS, session, progress);
          progress.show(
              "A DataFrame over dws.customer_net, saved as ads.customer_segments",
              session.runProgram("ShopSegments.save"));
          run(script("calls"), Expected.SUCCESS, session, progress);
          run(script("export"), Expected.SUCCESS, session, progress);
        });
    String export = "export_segments";
    flow.run(
        export,
        () ->
            progress.show(
                "The stand-in for DataX: those files to shop.segment_sizes",
                transfers.exportSegments(landing.resolve("segments"), flow.fileOf(export))));
    flow.finish();
  }

  private void work(Shift shift, HiveProcess hive, Progress progress) throws IOException {
    try (HiveSession session = hive.openSession(shift.user())) {
      out.printf("%n%s, as %s%n", shift.title(), shift.user());
      run(script(shift.script()), shift.expected(), session, progress);
    }
  }

  private void runNight(LocalDate day, HiveProcess hive, Progress progress)
      throws IOException, InterruptedException {
    Scheduler.FlowRun flow = scheduler.submit(Scheduler.NIGHTLY);
    out.printf("%nThe flow %s for %s, as etl: execution %d%n", Scheduler.NIGHTLY, day, flow.id());
    String first = "import_orders";
    flow.run(
        first,
        () ->
            progress.show(
                "A stand-in for DataX, with wakeline-java-agent.jar: shop.orders to files",
                transfers.importOrders(
                    day, landing.resolve("orders/dt=" + day), flow.fileOf(first))));
    for (String part :
        Splitter.on(JOB)
            .omitEmptyStrings()
            .split(script("nightly").replace("${day}", day.toString()))) {
      String job = part.substring(0, part.indexOf('\n')).strip();
      flow.run(
          job,
          () -> {
            // One client serves all the jobs, so it names each as beeline --hiveconf would.
            try (HiveSession session = hive.openSession("etl", flow.keysOf(job))) {
              run(part.substring(job.length()), Expected.SUCCESS, session, progress);
            }
          });
    }
    flow.finish();
  }

  private void run(String script, Expected expected, EngineSession session, Progress progress) {
    for (String sql : EngineSession.statements(script)) {
      StatementResult result =
          expected == Expected.SUCCESS ? session.run(sql) : session.execute(sql);
      if (isWork(sql)) {
        progress.show(sql.replace(literal(landing), "…"), result);
      }
    }
  }

  private String script(String name) throws IOException {
    return Resources.toString(Resources.getResource("shop/" + name + ".sql"), UTF_8)
        .replace("${landing}", literal(landing));
  }

  /** The folder as it is written between quotes in HiveQL. */
  private static String literal(Path folder) {
    return folder.toString().replace("\\", "\\\\").replace("'", "\\'");
  }

  private long countWork(String name) throws IOException {
    return EngineSession.statements(script(name)).stream().filter(Shop::isWork).count();
  }

  private static boolean isWork(String sql) {
    return !sql.startsWith("SET ");
  }
}
