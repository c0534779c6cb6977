package dev.wakeline.spark.bus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.spark.host.Scala;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.scheduler.JobSucceeded$;
import org.apache.spark.scheduler.SparkListenerJobEnd;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.sql.catalyst.catalog.AlterTableEvent;
import org.apache.spark.sql.catalyst.catalog.CreateTableEvent;
import org.apache.spark.sql.catalyst.catalog.CreateTablePreEvent;
import org.apache.spark.sql.catalyst.catalog.DropTableEvent;
import org.apache.spark.sql.catalyst.catalog.TableEvent;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution$;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionEnd;
import org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import scala.Option;
import scala.collection.immutable.List$;

/** Orders of events that a real Spark gives only by chance. */
class LedgerTest implements Ledger.Results {
  private final Ledger ledger = new Ledger(null, this);
  private final List<String> told = new ArrayList<>();
  private final List<Statement> statements = new ArrayList<>();

  @SuppressWarnings("unchecked")
  private final Map<Long, QueryExecution> runningInSpark =
      (Map<Long, QueryExecution>) Scala.field(SQLExecution$.MODULE$, "executionIdToQueryExecution");

  @AfterEach
  void forgetQueries() {
    runningInSpark.clear();
  }

  @Test
  void aDropThatIsHeardLateStillPrecedesTheNextStatement() {
    ledger.accept(new DropTableEvent("shop", "orders"));
    start(1, 1);

    assertThat(told).containsExactly("orders dropped at 100");
  }

  @Test
  void aDropThatNoStatementFollowsIsStillReported() {
    ledger.accept(new DropTableEvent("shop", "orders"));
    ledger.tick(Long.MAX_VALUE);

    assertThat(told).singleElement().asString().startsWith("orders dropped");
  }

  @Test
  void otherThreadsStatisticsDoNotCrowdOutACreation() {
    start(1, 1);
    for (int i = 0; i < 2_000; i++) {
      ledger.accept(new AlterTableEvent("shop", "busy", "stats"));
    }
    ledger.accept(new CreateTablePreEvent("shop", "orders"));
    ledger.accept(new CreateTableEvent("shop", "orders"));
    end(1, null);

    assertThat(statements.get(0).root.catalogEvents)
        .containsExactly(new CreateTableEvent("shop", "orders"));
  }

  @Test
  void aStatementThatTheExitCutShortIsReportedOnce() {
    start(1, 1);
    start(2, 1);
    ledger.closeAll(200);
    end(2, new IllegalStateException());
    end(1, new IllegalStateException());

    assertThat(told).containsExactly("1 failed");
  }

  @Test
  void aSuccessAfterTheExitBeganCorrectsTheSameRun() {
    start(1, 1);
    start(2, 1);
    ledger.closeAll(200);
    end(2, null);
    end(1, null);

    assertThat(told).containsExactly("1 failed", "1 succeeded");
  }

  @Test
  void aStatementThatSparkCancelsSilentlyAsItStopsIsFailedAndNotLost() {
    start(1, 1);
    ledger.holdPlans();
    runningInSpark.clear();
    ledger.closeAll(200);

    assertThat(told).containsExactly("1 failed");
  }

  @Test
  void aNestedExecutionThatCouldNotBePlannedIsNoStatementOfItsOwn() {
    Throwable failure = new ArithmeticException();
    start(1, 1);
    end(2, failure);
    end(1, new IllegalStateException(failure));
    ledger.tick(Long.MAX_VALUE);

    assertThat(told).containsExactly("1 failed");
  }

  @Test
  void anotherThreadsStatementThatCouldNotBePlannedIsStillReported() {
    start(1, 1);
    end(2, new ArithmeticException());
    end(1, new ArithmeticException());
    ledger.tick(Long.MAX_VALUE);

    assertThat(told).containsExactly("1 failed", "2 failed");
  }

  @ParameterizedTest
  @CsvSource({"'mine,broadcast exchange (runId 7f3a)', 1", "mine, 2"})
  void aJobThatBeginsAfterItsStatementIsARunUnlessItIsOnlyItsBroadcast(String tags, int runs) {
    Properties inherited = new Properties();
    inherited.setProperty("spark.sql.execution.id", "1");
    inherited.setProperty("spark.job.tags", tags);
    start(1, 1);
    end(1, null);

    ledger.accept(new SparkListenerJobStart(5, 400, List$.MODULE$.empty(), inherited));
    ledger.accept(new SparkListenerJobEnd(5, 500, JobSucceeded$.MODULE$));

    assertThat(told).hasSize(runs);
  }

  private void start(long id, long root) {
    runningInSpark.put(id, new QueryExecution(null, null, null, null));
    ledger.accept(
        new SparkListenerSQLExecutionStart(
            id, Option.apply(root), "", "", "", null, 100, null, null));
  }

  private void end(long id, Throwable failure) {
    SparkListenerSQLExecutionEnd end = new SparkListenerSQLExecutionEnd(id, 300, Option.empty());
    end.executionFailure_$eq(Option.apply(failure));
    ledger.accept(end);
  }

  @Override
  public void ended(Statement statement) {
    statements.add(statement);
    told.add(statement.key + (statement.root.hasSucceeded() ? " succeeded" : " failed"));
  }

  @Override
  public void lasts(Statement statement, Statement copy) {
    told.add(statement.key + " running");
  }

  @Override
  public void droppedOutsideStatement(TableEvent event, long time) {
    told.add(event.name() + " dropped at " + time);
  }

  @Override
  public void lost() {
    told.add("lost");
  }
}
