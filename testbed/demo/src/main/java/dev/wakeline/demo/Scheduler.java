package dev.wakeline.demo;

import dev.wakeline.testbed.SchedulerFiles;
import dev.wakeline.testbed.databases.AzkabanDatabase;
import dev.wakeline.testbed.databases.AzkabanExecution;
import dev.wakeline.testbed.databases.AzkabanFlow;
import dev.wakeline.testbed.databases.AzkabanProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;

/**
 * Stands in for Azkaban, whose server is not on Maven Central. The demo runs the jobs, and this
 * writes their real times into a database with Azkaban's tables.
 */
final class Scheduler implements AutoCloseable {
  static final String NIGHTLY = "nightly";
  static final String MARTS = "marts";

  private static final String USER = "etl";
  private static final String SUCCEEDED = "SUCCEEDED";

  /** What a job does. */
  interface Work {
    void run() throws IOException, InterruptedException;
  }

  private final Path folder;
  private final AzkabanDatabase database;
  private final AzkabanProject project;

  Scheduler(Path folder) throws IOException, SQLException {
    this.folder = Files.createDirectories(folder);
    database = AzkabanDatabase.solo(folder);
    project = database.createProject("shop", USER, Instant.now());
    project.upload(
        USER,
        Instant.now(),
        new AzkabanFlow(NIGHTLY)
            .job("import_orders", "command")
            .job("land_exports", "command", "import_orders")
            .job("build_sales", "command", "land_exports")
            .subFlow("summaries", "summaries", "build_sales")
            .job("rank_customers", "command", "build_sales")
            .job("list_stores", "command")
            .job("morning_report", "command", "summaries", "list_stores"),
        new AzkabanFlow("summaries")
            .job("summarise_sales", "command")
            .job("sum_up_day", "command", "summarise_sales"),
        new AzkabanFlow(MARTS)
            .job("import_payments", "command")
            .job("build_marts", "command", "import_payments")
            .job("export_segments", "command", "build_marts"));
  }

  String url() {
    return database.url();
  }

  FlowRun submit(String flow) {
    return new FlowRun(flow, project.submit(flow, USER, Instant.now()));
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }

  /** One execution, whose jobs run one after another. */
  final class FlowRun {
    private final String flow;
    private final AzkabanExecution execution;
    private String openSubFlow = "";

    private FlowRun(String flow, AzkabanExecution execution) {
      this.flow = flow;
      this.execution = execution;
    }

    int id() {
      return execution.id();
    }

    Map<String, String> keysOf(String job) {
      return SchedulerFiles.azkabanKeys(flow, job, execution.id());
    }

    /** Writes the job's JOB_PROP_FILE. */
    Path fileOf(String job) {
      return Path.of(SchedulerFiles.azkaban(folder, flow, job, execution.id()));
    }

    void run(String job, Work work) throws IOException, InterruptedException {
      enter(job.substring(0, Math.max(0, job.lastIndexOf(':'))));
      execution.start(job, Instant.now());
      work.run();
      execution.finish(job, SUCCEEDED, Instant.now());
    }

    void finish() {
      enter("");
      execution.finish(SUCCEEDED, Instant.now());
    }

    private void enter(String subFlow) {
      if (!openSubFlow.isEmpty() && !openSubFlow.equals(subFlow)) {
        execution.finish(openSubFlow, SUCCEEDED, Instant.now());
      }
      openSubFlow = subFlow;
    }
  }
}
