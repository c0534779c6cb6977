package dev.wakeline.spark;

import dev.wakeline.emitter.Emitter;
import dev.wakeline.emitter.Keywords;
import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.jobs.SchedulerJobs;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.RunStatus;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.spark.bus.Execution;
import dev.wakeline.spark.bus.Statement;
import dev.wakeline.spark.commands.Echoes;
import dev.wakeline.spark.commands.Reading;
import dev.wakeline.spark.host.Application;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Session;
import dev.wakeline.spark.objects.Catalogs;
import dev.wakeline.spark.objects.Snapshots;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Secrets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongPredicate;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.jspecify.annotations.Nullable;

/** Makes a run of each statement, and decides whether it goes out alone or as a part of another. */
final class Reporter {
  private static final String OTHER_WORK = "OTHER_WORK";

  /** What Spark puts in place of a setting that looks like a secret or a URL. */
  private static final String HIDDEN_BY_SPARK = "(redacted)";

  private final Application application;
  private final Sender ownSender;
  private final Snapshots snapshots = new Snapshots();
  private final Folds folds = new Folds();
  private final MultiInserts multiInserts = new MultiInserts();

  Reporter(Application application, Emitter emitter) {
    this.application = application;
    this.ownSender = new Sender(application, emitter);
  }

  /** Returns whether it was worth reporting. */
  boolean running(Statement statement) {
    if (stream(statement) != null && !isContinuous(statement)) {
      return false;
    }
    String sql = Echoes.statement(statement.root);
    RunDraft run = read(statement, sql);
    if (sql == null && run.touchesNothing()) {
      return false;
    }
    run.id = multiInserts.idOf(sql, statement.root, run);
    ownSender.of(statement).send(run);
    return true;
  }

  void ended(Statement statement) {
    Execution root = statement.root;
    String sql = Echoes.statement(root);
    RunDraft run = read(statement, sql);
    run.status = root.failure == null ? RunStatus.SUCCEEDED : RunStatus.FAILED;
    run.endedAt = root.endedAt;
    Sender sender = ownSender.of(statement);
    String stream = stream(statement);
    boolean alone = statement.announced || root.failure != null;
    if (sql != null && multiInserts.take(sql, root, run, sender::send)) {
      return;
    }
    if (stream != null && !alone) {
      sender.sendChanges(run, null);
      folds.add(stream, run, sender::send);
    } else if (!alone
        && sql == null
        && run.statementOmitted == null
        && run.touchesNothing()
        && (statement.rddJob != null || run.partialReasons.isEmpty())) {
      if (run.taskMillis + run.otherTaskMillis > 0) {
        run.operation = OTHER_WORK;
        run.sessionId = null;
        folds.add(
            Arrays.asList(OTHER_WORK, run.job, run.schedulerJob, statement.client),
            run,
            sender::send);
      }
    } else if (!alone && statement.rddJob != null && run.writes.isEmpty()) {
      folds.add(
          Arrays.asList(new HashSet<>(run.reads.keySet()), run.schedulerJob, statement.client),
          run,
          sender::send);
    } else if (alone || !isSetting(root)) {
      sender.sendChanges(run, run.id);
      sender.send(run);
    }
  }

  /** Spark 3.5's saveAsTable drops the old table before its statement begins. */
  void dropped(TableEvent event, long time) {
    if (!application.hasPrivateCatalog(application::setting)) {
      RunDraft none = new RunDraft("", time);
      none.endedAt = time;
      none.addChange(ChangeType.DROP, DataObject.table(event.database(), event.name()));
      ownSender.sendChanges(none, null);
    }
  }

  void endStream(String stream) {
    folds.close(stream);
  }

  void tick(long now, LongPredicate hasStatementSince) {
    folds.tick(now);
    multiInserts.tick(now, hasStatementSince);
  }

  void flush() {
    folds.closeAll();
    multiInserts.closeAll();
  }

  private RunDraft read(Statement statement, @Nullable String sql) {
    Execution root = statement.root;
    Session session = root.query == null ? null : new Session(root.query);
    Function<String, @Nullable String> settings =
        session == null ? application::setting : session::setting;
    Secrets secrets =
        new Secrets(
            sql, session == null ? application.redactionPattern() : session.redactionPattern());
    RunDraft run = new RunDraft(application.runId(statement.key), root.startedAt);
    run.statement = secrets.statement;
    run.sessionId = session == null ? null : session.id();
    String job = job(statement, settings);
    run.job =
        job == null || job.trim().isEmpty()
            ? null
            : Redaction.message(secrets.withoutSiteMatches(job.trim()));
    run.failure = root.failure == null ? null : secrets.failure(root.failure);
    run.jobIds.addAll(statement.jobIds);
    run.pooled =
        statement.served
            || (statement.connected && !application.embedsConnect())
            || application.isSharedKyuubiEngine();
    run.schedulerJob = schedulerJob(run.pooled, session);
    if (!statement.incomplete) {
      run.taskMillis = statement.taskMillis;
      run.otherTaskMillis = statement.otherTaskMillis;
      run.totals.add(statement.totals);
    }
    Catalogs catalogs =
        new Catalogs(application, application.hasPrivateCatalog(settings), secrets, run);
    List<String> keyword = sql == null ? Collections.emptyList() : Keywords.of(sql, 1);
    new Reading(statement, String.join("", keyword), catalogs, snapshots).read();
    if (sql == null && "CREATE_TABLE".equals(run.operation)) {
      run.statementOmitted = "Spark has not kept it";
    }
    return run;
  }

  private @Nullable String job(Statement statement, Function<String, @Nullable String> settings) {
    if (statement.job == null && !statement.incomplete) {
      return application.setting("spark.wakeline.job");
    }
    if (statement.job != null && !statement.job.endsWith(HIDDEN_BY_SPARK)) {
      return statement.job;
    }
    String job = settings.apply("wakeline.job");
    return job == null ? settings.apply("spark.wakeline.job") : job;
  }

  /** A server may have been started by a scheduler, and its clients' work is not that job's. */
  private @Nullable SchedulerJob schedulerJob(boolean pooled, @Nullable Session session) {
    if (!pooled && !application.isKyuubiEngine()) {
      return application.surroundings().schedulerJob();
    }
    String passed =
        session == null || application.hasOneSession()
            ? null
            : session.setting(SchedulerJobs.PASSED);
    return passed == null
        ? null
        : SchedulerJobs.in(Collections.singletonMap(SchedulerJobs.PASSED, passed)).orElse(null);
  }

  /** The id of the streaming query's run, if the statement is one of its batches. */
  private static @Nullable String stream(Statement statement) {
    return Scala.findText(statement.root.query, "runId");
  }

  private static boolean isContinuous(Statement statement) {
    return isOfKind(statement.root, "WriteToContinuousDataSource");
  }

  private static boolean isSetting(Execution execution) {
    return isOfKind(execution, "SetCommand") || isOfKind(execution, "ResetCommand");
  }

  private static boolean isOfKind(Execution execution, String kind) {
    LogicalPlan plan = execution.plan();
    return plan != null && Scala.kind(plan).equals(kind);
  }
}
