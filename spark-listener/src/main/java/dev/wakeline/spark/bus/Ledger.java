package dev.wakeline.spark.bus;

import dev.wakeline.spark.host.Scala;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListenerEvent;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.scheduler.SparkListenerTaskStart;
import org.apache.spark.scheduler.StageInfo;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionEnd;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart;
import org.jspecify.annotations.Nullable;

/** Puts the bus's events together into statements. It reads no plan, and keeps nothing finished. */
public final class Ledger {
  /** Where the ledger's results go. Each call must return at once. */
  public interface Results {
    void ended(Statement statement);

    /** {@code copy} is safe to read while the statement goes on. */
    void lasts(Statement statement, Statement copy);

    void droppedOutsideStatement(TableEvent event, long time);

    void lost();
  }

  private static final long RUNNING_AFTER_MILLIS = 2_000;

  /** The tasks of a failed or limited statement are killed after its end. */
  private static final long LATE_TASKS_MILLIS = 2_000;

  /** How long a statement that Spark has forgotten may wait for its end to come down the queue. */
  private static final long FORGOTTEN_MILLIS = 60_000;

  /** Their classes may be absent. */
  private static final String CONNECT_EVENT = "SparkListenerConnect";

  private final SparkContext context;
  private final Results results;
  private final CatalogEvents catalogEvents;
  private final Stages stages = new Stages();
  private final UnplannedExecutions unplanned = new UnplannedExecutions();
  private final ThriftOperations operations = new ThriftOperations();
  private final Map<Long, Execution> executions = new HashMap<>();
  private final Map<Long, Statement> statementsByExecution = new HashMap<>();
  private final Map<Integer, Statement> rddJobs = new HashMap<>();
  private final Set<Statement> open = new LinkedHashSet<>();
  private final List<Statement> awaitingTasks = new ArrayList<>();

  /** The executions that were reported as failed before they ended, each with its root. */
  private final Map<Long, Long> cutShort = new HashMap<>();

  private long order;
  private boolean connected;

  public Ledger(SparkContext context, Results results) {
    this.context = context;
    this.results = results;
    this.catalogEvents = new CatalogEvents(results::droppedOutsideStatement);
  }

  public synchronized void accept(SparkListenerEvent event) {
    if (event instanceof SparkListenerTaskStart) {
      stages.onTaskStart((SparkListenerTaskStart) event);
    } else if (event instanceof SparkListenerTaskEnd) {
      stages.onTaskEnd((SparkListenerTaskEnd) event);
    } else if (event instanceof SparkListenerStageCompleted) {
      stages.onCompleted(((SparkListenerStageCompleted) event).stageInfo());
    } else if (event instanceof SparkListenerJobStart) {
      onJobStart((SparkListenerJobStart) event);
    } else if (event instanceof SparkListenerJobEnd) {
      onJobEnd((SparkListenerJobEnd) event);
    } else if (event instanceof SparkListenerSQLExecutionStart) {
      onStart((SparkListenerSQLExecutionStart) event);
    } else if (event instanceof SparkListenerSQLExecutionEnd) {
      onEnd((SparkListenerSQLExecutionEnd) event);
    } else if (event instanceof TableEvent) {
      catalogEvents.accept((TableEvent) event, executions.values());
    } else {
      operations.accept(event);
      connected |= Scala.kind(event).startsWith(CONNECT_EVENT);
    }
  }

  private void onStart(SparkListenerSQLExecutionStart start) {
    catalogEvents.happenedBy(start.time());
    Execution execution = new Execution(start.executionId(), order++, start.time());
    Statement statement = statementsByExecution.get(Scala.unwrapped(start.rootExecutionId()));
    if (statement == null || statement.executions.size() == Statement.MAX_EXECUTIONS) {
      statement = begin(execution);
      statement.client = operations.userOf(start);
      Object settings = Scala.find(start, "modifiedConfigs");
      Object job = Scala.lookUp(settings, "wakeline.job");
      statement.job = (String) (job == null ? Scala.lookUp(settings, "spark.wakeline.job") : job);
    } else {
      statement.executions.add(execution);
    }
    executions.put(execution.id, execution);
    statementsByExecution.put(execution.id, statement);
  }

  private Statement begin(Execution root) {
    Statement statement = statement(Long.toString(root.id), root);
    open.add(statement);
    return statement;
  }

  private Statement statement(String key, Execution root) {
    Statement statement = new Statement(key, root);
    statement.served = operations.isServing();
    statement.connected = connected;
    return statement;
  }

  private void onEnd(SparkListenerSQLExecutionEnd end) {
    Execution execution = executions.remove(end.executionId());
    Statement statement = statementsByExecution.remove(end.executionId());
    Throwable failure = (Throwable) Scala.unwrapped(end.executionFailure());
    boolean mayBeNested = execution == null && failure != null && !open.isEmpty();
    if (execution == null || statement == null) {
      // Of a statement that was cut short, only a success is news.
      Long root = cutShort.remove(end.executionId());
      if (root != null && (root != end.executionId() || failure != null)) {
        return;
      }
      execution = new Execution(end.executionId(), order++, end.time());
      statement = begin(execution);
      statement.incomplete = true;
      statement.client = operations.userOf(end);
    } else {
      unplanned.explainBy(failure);
    }
    execution.query = end.qe();
    execution.action = (String) Scala.unwrapped(end.executionName());
    // Spark posts the start only once it has made the physical plan.
    execution.startedAt =
        Math.min(execution.startedAt, end.time() - TimeUnit.NANOSECONDS.toMillis(end.duration()));
    finish(execution, end.time(), failure);
    if (mayBeNested) {
      open.remove(statement);
      unplanned.hold(statement);
    } else if (execution.equals(statement.root)) {
      close(statement);
    }
  }

  private void onJobStart(SparkListenerJobStart job) {
    List<StageInfo> jobStages = Scala.list(job, "stageInfos");
    Properties properties = job.properties();
    String id = properties == null ? null : properties.getProperty("spark.sql.execution.id");
    Execution execution = id == null ? null : executions.get(Long.valueOf(id));
    Statement statement = execution == null ? null : statementsByExecution.get(execution.id);
    if (execution == null || statement == null) {
      if (id != null && isBroadcast(job)) {
        // An adaptive plan may end before a broadcast that it no longer needs has begun. That is no
        // job of the user's, and its tasks count as late ones.
        return;
      }
      execution = new Execution(Statement.NO_EXECUTION, order++, job.time());
      statement = statement("job" + job.jobId(), execution);
      statement.rddJob = new RddJob(context, job.jobId(), jobStages);
      rddJobs.put(job.jobId(), statement);
    }
    if (statement.client == null && properties != null) {
      statement.client = operations.userOfGroup(properties.getProperty("spark.jobGroup.id"));
    }
    execution.jobs++;
    statement.addJob(job.jobId());
    stages.assign(jobStages, statement, execution);
  }

  private static boolean isBroadcast(SparkListenerJobStart job) {
    return job.properties()
        .getProperty("spark.job.tags", "")
        .contains("broadcast exchange (runId ");
  }

  private void onJobEnd(SparkListenerJobEnd job) {
    Statement statement = rddJobs.remove(job.jobId());
    if (statement != null) {
      finish(statement.root, job.time(), (Throwable) Scala.find(job.jobResult(), "exception"));
      close(statement);
    }
  }

  private void finish(Execution execution, long time, @Nullable Throwable failure) {
    execution.closed = order++;
    execution.endedAt = time;
    execution.failure = failure;
  }

  private void close(Statement statement) {
    open.remove(statement);
    // A thread that inherited the root's id may outlive it. Its work is a statement of its own.
    for (Execution nested : new ArrayList<>(statement.executions)) {
      if (!nested.hasEnded()) {
        statement.executions.remove(nested);
        Statement own = begin(nested);
        own.client = statement.client;
        statementsByExecution.put(nested.id, own);
      }
    }
    if (statement.runningTasks > 0) {
      statement.closedAt = System.currentTimeMillis();
      awaitingTasks.add(statement);
    } else {
      handOver(statement);
    }
  }

  private void handOver(Statement statement) {
    stages.release(statement);
    results.ended(statement);
  }

  /** Does what is due by now. */
  public synchronized void tick(long now) {
    catalogEvents.tick(now);
    unplanned.release(now, this::handOver);
    for (Statement statement : new ArrayList<>(awaitingTasks)) {
      if (statement.runningTasks <= 0 || now - statement.closedAt >= LATE_TASKS_MILLIS) {
        awaitingTasks.remove(statement);
        handOver(statement);
      }
    }
    for (Statement statement : new ArrayList<>(open)) {
      QueryExecution query = SQLExecution.getQueryExecution(statement.root.id);
      if (query == null) {
        forgetIfDue(statement, now);
      } else if (!statement.offeredAsRunning
          && now - statement.root.startedAt >= RUNNING_AFTER_MILLIS) {
        statement.offeredAsRunning = true;
        results.lasts(statement, statement.asRunning(query));
      }
    }
    rddJobs
        .entrySet()
        .removeIf(
            job ->
                job.getValue().incomplete
                    && RddJob.active(context, job.getKey()) == null
                    && forgetIfDue(job.getValue(), now));
    handOverUnownedTime(now);
  }

  private boolean forgetIfDue(Statement statement, long now) {
    statement.forgottenAt = statement.forgottenAt == 0 ? now : statement.forgottenAt;
    if (!statement.incomplete || now - statement.forgottenAt < FORGOTTEN_MILLIS) {
      return false;
    }
    forget(statement);
    stages.release(statement);
    results.lost();
    return true;
  }

  private void forget(Statement statement) {
    open.remove(statement);
    for (Execution execution : statement.executions) {
      executions.remove(execution.id);
      statementsByExecution.remove(execution.id);
    }
  }

  private void handOverUnownedTime(long now) {
    long millis = stages.takeUnownedMillis();
    if (millis > 0) {
      Execution none = new Execution(Statement.NO_EXECUTION, order++, now);
      finish(none, now, null);
      Statement late = statement("tasks" + order, none);
      late.taskMillis = millis;
      results.ended(late);
    }
  }

  /** Spark has dropped events, which may have belonged to any statement that is under way. */
  public synchronized void distrustOpenStatements() {
    open.forEach(statement -> statement.incomplete = true);
    rddJobs.values().forEach(statement -> statement.incomplete = true);
  }

  public synchronized boolean hasStatementSince(long time) {
    return open.stream().anyMatch(statement -> statement.root.startedAt >= time);
  }

  /** Spark is about to cancel what is under way, and may let go of it without a word. */
  public synchronized void holdPlans() {
    for (Statement statement : open) {
      if (statement.root.query == null) {
        statement.root.query = SQLExecution.getQueryExecution(statement.root.id);
      }
    }
  }

  /** Ends what is under way as failed, since Spark tells nothing once its context stops. */
  public synchronized void closeAll(long now) {
    catalogEvents.happenedBy(now);
    holdPlans();
    List<Statement> unfinished = new ArrayList<>(open);
    unfinished.addAll(rddJobs.values());
    rddJobs.clear();
    awaitingTasks.forEach(this::handOver);
    awaitingTasks.clear();
    unplanned.release(Long.MAX_VALUE, this::handOver);
    for (Statement statement : unfinished) {
      forget(statement);
      if (statement.root.query == null && statement.rddJob == null) {
        // It has ended, and nobody has told us how.
        stages.release(statement);
        results.lost();
      } else {
        statement.executions.forEach(execution -> cutShort.put(execution.id, statement.root.id));
        finish(statement.root, now, new IllegalStateException("The application ended first"));
        handOver(statement);
      }
    }
    handOverUnownedTime(now);
  }
}
