package dev.wakeline.collector.readiness;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Chain;
import dev.wakeline.collector.Scheduler;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import dev.wakeline.collector.store.Json;
import dev.wakeline.collector.timeline.BlindSpot;
import dev.wakeline.collector.web.Lateness;
import dev.wakeline.collector.work.Contact;
import dev.wakeline.events.ApplicationState;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.SchedulerJob;
import dev.wakeline.events.SourceState;
import dev.wakeline.events.WriteMode;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhyLateTest {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  private Chain chain;

  @BeforeEach
  void beginAChain(TestInfo test) {
    chain = new Chain(COLLECTOR, "c" + Math.abs(test.getDisplayName().hashCode() / 2));
  }

  private Readiness askAt(String time) {
    return askAt(time, "ads.gmv_daily", chain.day());
  }

  private Readiness askAt(String time, String table, String partition) {
    return Json.MAPPER.convertValue(
        chain.deliverAt(time).ask("why-late", table, partition), Readiness.class);
  }

  /** Each leg with its minutes of waiting, queue, failure and running. */
  private static List<String> pathOf(Readiness answer) {
    return answer.criticalPath().stream()
        .map(
            leg ->
                leg.label().replaceAll(" dt=.*", "")
                    + Stream.of(TimeSpent.Kind.values())
                        .filter(kind -> leg.spent() != null)
                        .map(
                            kind ->
                                leg.spent().on(kind) == null
                                    ? " ?"
                                    : " " + Math.round(leg.spent().on(kind) / 60_000.0))
                        .collect(joining()))
        .toList();
  }

  @Test
  void theFirstUpstreamThatIsNotReadyComesWithItsAttemptAndWhomToCall() {
    chain.nights(3).night(2);
    chain.execution.begins("clean", chain.at("01:05"));
    chain
        .statementOf("clean")
        .taking(Duration.ofMinutes(15))
        .with(chain.execution.under("clean"))
        .fails();
    chain
        .execution
        .finishes("clean", chain.at("01:20"), ExecutionState.FAILED)
        .begins("clean", chain.at("01:30"));
    String run = chain.statementOf("clean").with(chain.execution.under("clean")).hangs();

    Readiness answer = askAt("03:00");

    assertThat(Lateness.summary(answer))
        .containsExactly(
            "ads.gmv_daily dt=2026-03-04 is not ready, and is late.",
            "The first upstream that is not ready is dwd.orders dt=2026-03-04: running.",
            "The most time was lost at dwd.orders dt=2026-03-04 (running): 1 h 30 min against the usual 19 min.");
    assertThat(answer.target().usualReadyAt()).isEqualTo("2026-03-05T01:40:00Z");
    Readiness.Stage blocker = answer.blocker();
    assertThat(blocker.runId()).isEqualTo(run);
    assertThat(Lateness.placeOf(blocker.schedulerJob()))
        .isEqualTo("azkaban, project shop, flow daily, job clean");
    assertThat(blocker.schedulerJob().executionInWords()).isEqualTo("execution 44, attempt 2");
    assertThat(blocker.schedulerJob().link()).endsWith("execid=44&job=clean");
    assertThat(blocker.contacts())
        .extracting(Contact::name)
        .containsExactly("mei", "oncall@example.com", "etl");
    assertThat(pathOf(answer))
        .containsExactly(
            "ods.orders 0 1 0 29", "job check 0 ? 0 5", "dwd.orders 10 ? 15 90", "ads.gmv_daily");
    assertThat(answer.alsoNotReady()).isEmpty();
    assertThat(askAt("03:00", "ads.gmv_daily", "").blocker()).isEqualTo(blocker);
    assertThat(askAt("03:00", "dwd.paid", "").blocker().label()).isEqualTo(blocker.label());
    assertThat(askAt("03:00", "dwd.paid", "").target().detail()).startsWith("It holds no data");
  }

  @Test
  void aJobThatWritesNoTableCanHoldItUp() {
    chain.nights(2).night(1).execution.begins("check", chain.at("01:00"));

    Readiness answer = askAt("03:00");

    assertThat(answer.blocker().state()).isEqualTo(State.WAITING_FOR_JOB);
    assertThat(answer.blocker().waitsFor().job()).isEqualTo("check");
    assertThat(pathOf(answer))
        .containsExactly(
            "ods.orders 0 1 0 29", "job check 0 ? 0 120", "dwd.orders", "ads.gmv_daily");

    chain.execution.finishes(
        "check",
        chain.at("03:10"),
        attempt -> attempt.setState(ExecutionState.FAILED).setFailure("Too few rows"));
    chain.execution.finishes("clean", chain.at("03:10"), ExecutionState.CANCELLED);

    assertThat(askAt("03:20").blocker())
        .extracting(Readiness.Stage::detail, Readiness.Stage::failure)
        .containsExactly(
            "The scheduler holds it back for the job check, which has failed.", "Too few rows");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anApplicationInTheQueueIsFoundByItsRunOrItsExecution(boolean runHasBegun) {
    chain.nights(2).night(2).execution.begins("clean", chain.at("01:05"));
    Yarn.App application =
        chain
            .yarn
            .start(chain.at("01:10"))
            .with(reading -> reading.setState(ApplicationState.WAITING));
    if (runHasBegun) {
      chain
          .statementOf("clean")
          .with(chain.execution.under("clean"))
          .with(application.unmeasured())
          .hangs();
    } else {
      application.with(
          reading -> reading.setTags(List.of("azkaban.flow.execid:" + chain.execution.id())));
    }
    application.reads(chain.at("02:59"), 0);

    Readiness answer = askAt("03:00");

    assertThat(answer.blocker().state()).isEqualTo(State.QUEUED);
    assertThat(answer.blocker().applicationId()).isEqualTo(application.id());
    assertThat(pathOf(answer)).contains("dwd.orders 0 110 0 5");
  }

  @Test
  void aFailureStandsUntilTheFlowIsStartedAgain() {
    chain.nights(2).night(2).execution.begins("clean", chain.at("01:05"));
    chain.statementOf("clean").with(chain.execution.under("clean")).fails();
    chain
        .execution
        .finishes("clean", chain.at("01:06"), ExecutionState.FAILED)
        .ends(chain.at("01:06"), ExecutionState.FAILED);

    assertThat(askAt("02:00").blocker())
        .extracting(Readiness.Stage::state, Readiness.Stage::failure)
        .containsExactly(State.FAILED, "Execution Error, return code 2");

    Scheduler.Going again =
        chain.flow.starts(
            chain.at("02:30"), execution -> execution.setState(ExecutionState.WAITING));

    Readiness.Stage blocker = askAt("02:40").blocker();
    assertThat(blocker.detail()).contains("waits for the scheduler");
    assertThat(blocker.schedulerJob().execution()).isEqualTo(again.id());
  }

  @Test
  void aRunThatKnowsNoFlowGetsItFromItsExecution() {
    chain.nights(2).night(2).execution.begins("clean", chain.at("01:05"));
    SchedulerJob partial =
        new SchedulerJob("azkaban", null, null, "clean", chain.execution.id(), 0);
    chain.statementOf("clean").with(run -> run.setSchedulerJob(partial)).hangs();

    Readiness.Stage blocker = askAt("03:00").blocker();

    assertThat(blocker.schedulerJob().name()).isEqualTo("azkaban:shop/daily/clean");
    assertThat(blocker.contacts().get(0).name()).isEqualTo("mei");
  }

  @Test
  void anOozieSubFlowThatHasNoExecutionYetWaitsInItsParent() {
    Scheduler oozie = new Scheduler("oozie", "oozie");
    Scheduler.Dag outer = oozie.flow("nightly", "wait", "load = inner < wait");
    Scheduler.Dag inner = oozie.flow("inner", "insert");
    chain = new Chain(COLLECTOR, "oozie");
    for (int night = 0; night < 2; night++) {
      Scheduler.Going parent = outer.starts(chain.night(0).at("01:00"));
      parent
          .begins("wait", chain.at("01:00"))
          .finishes("wait", chain.at("01:10"), ExecutionState.SUCCEEDED);
      Scheduler.Going child =
          inner.starts(chain.at("01:10"), execution -> execution.setParent(parent.id()));
      child.runs("insert", chain.hive, chain.statementOf("extract"));
      parent
          .begins("load", chain.at("01:10"))
          .finishes("load", chain.at("01:11"), attempt -> attempt.setSubExecution(child.id()));
    }
    outer.starts(chain.night(0).at("01:00")).begins("wait", chain.at("01:00"));
    COLLECTOR.setTime(chain.at("03:00"));
    COLLECTOR.send(oozie.story());

    assertThat(askAt("03:00", "ods.orders", "").target().waitsFor().name())
        .isEqualTo("oozie:nightly/wait");
  }

  @Test
  void aFlowThatHasNotBegunIsNotLateBeforeItsTime() {
    chain.nights(3).flow.scheduled(chain.at("02:00"), Instant.parse("2026-03-05T00:30:00Z"));

    Readiness answer = askAt("23:00", "ads.gmv_daily", "");

    assertThat(Lateness.summary(answer).get(0))
        .isEqualTo("ads.gmv_daily dt=2026-03-04 is not ready, and is not late yet.");
    assertThat(answer.blocker().label()).isEqualTo("ods.orders dt=2026-03-04");
    assertThat(answer.blocker().state()).isEqualTo(State.NOT_STARTED);
    assertThat(answer.blocker().schedulerJob().execution()).isNull();
    assertThat(answer.blocker().schedulerJob().nextRunAt()).isEqualTo("2026-03-05T00:30:00Z");
    assertThat(answer.blindSpots())
        .extracting(BlindSpot::text)
        .anyMatch(text -> text.contains("hdfs://ns1/landing"));
  }

  @Test
  void aTableThatIsReadySaysWhereTheTimeWent() {
    chain.nights(3);
    String onTime = chain.day();
    chain.night(2).runs("clean", "02:05", 20);
    chain.runs("report", "02:30", 10);

    Readiness late = askAt("09:00");

    assertThat(Lateness.summary(late))
        .containsExactly(
            "ads.gmv_daily dt=2026-03-04 is ready, and was late.",
            "The most time was lost at dwd.orders dt=2026-03-04 (waiting to start): 1 h 0 min against the usual 0.");
    assertThat(pathOf(late))
        .containsExactly(
            "ods.orders 0 1 0 29",
            "job check 0 ? 0 5",
            "dwd.orders 60 1 0 19",
            "ads.gmv_daily 5 1 0 9");
    assertThat(Lateness.summary(askAt("09:00", "ads.gmv_daily", onTime)))
        .containsExactly("ads.gmv_daily dt=2026-03-03 is ready, and was on time.");
  }

  @Test
  void aJobThatSucceededUnseenIsUnknownAndTheGapIsNamed() {
    chain
        .nights(2)
        .night(3)
        .execution
        .begins("report", chain.at("01:30"))
        .finishes("report", chain.at("01:40"), ExecutionState.SUCCEEDED);
    chain.hive.emit(new Heartbeat(SourceState.PAUSED, 60_000L, chain.at("01:29").toEpochMilli()));

    Readiness answer = askAt("03:00");

    assertThat(Lateness.summary(answer).get(0)).startsWith("It is not known whether");
    assertThat(answer.target().late()).isNull();
    assertThat(answer.blindSpots()).extracting(BlindSpot::kind).contains(BlindSpot.Kind.PAUSED);
  }

  @Test
  void tablesWithNoPartitionsAndNoSchedulerAreJudgedByTheirBeat() {
    for (int night = 0; night < 4; night++) {
      chain.night(0).at("01:00");
      Story.Statement dim = chain.hive.overwrite("dim.shops").from("ods.shops");
      if (night == 3) {
        dim.fails();
      } else {
        dim.succeeds();
        chain.at("02:00");
        chain.hive.overwrite("ads.top").from("dim.shops", "ads.top").succeeds();
      }
    }

    Readiness answer = askAt("03:00", "ads.top", "");

    assertThat(answer.target().late()).isTrue();
    assertThat(answer.blocker())
        .extracting(Readiness.Stage::label, Readiness.Stage::state, Readiness.Stage::schedulerJob)
        .containsExactly("dim.shops", State.FAILED, null);
    assertThat(askAt("03:00", "ods.shops", "").target())
        .extracting(Readiness.Stage::state, Readiness.Stage::usualReadyAt, Readiness.Stage::late)
        .containsExactly(State.UNKNOWN, null, null);
  }

  @Test
  void aPartitionIsNotVouchedForByRunsThatNameNone() {
    chain.night(0).hive.overwrite("dwd.orders").succeeds();

    Readiness answer = askAt("03:00", "dwd.orders", "dt=2026-02-01");

    assertThat(answer.target().partition()).isNull();
    assertThat(answer.blindSpots())
        .extracting(BlindSpot::text)
        .anyMatch(text -> text.endsWith("not about dt=2026-02-01."));
  }

  @Test
  void aTableThatHasBeenEmptiedIsNotReady() {
    chain.night(0).hive.overwrite("dim.items").succeeds();
    chain
        .hive
        .statement("TRUNCATE TABLE dim.items")
        .writing("dim.items", WriteMode.TRUNCATE)
        .succeeds();

    assertThat(askAt("03:00", "dim.items", "").target().state()).isEqualTo(State.NOT_STARTED);
  }

  @Test
  void norIsOneOfItsPartitionsUntilItIsFilledAgain() {
    chain.nights(2).at("02:00");
    chain
        .hive
        .statement("TRUNCATE TABLE ods.orders")
        .writing("ods.orders", WriteMode.TRUNCATE)
        .succeeds();

    assertThat(askAt("03:00", "ods.orders", chain.day()).target().state())
        .isNotEqualTo(State.READY);

    chain.runs("extract", "04:00", 30);

    assertThat(askAt("05:00", "ods.orders", chain.day()).target().since())
        .isEqualTo("2026-03-03T04:30:00Z");
  }

  @Test
  void aDroppedTableIsNotCalledReady() {
    chain.nights(1).hive.drop("ads.gmv_daily");

    assertThat(Lateness.summary(askAt("03:00")).get(0))
        .startsWith("ads.gmv_daily has been dropped.");
  }

  @Test
  void anUpstreamThatSucceededUnseenIsNotBlamedForAFailure() {
    chain
        .nights(2)
        .night(2)
        .execution
        .begins("clean", chain.at("01:05"))
        .finishes("clean", chain.at("01:25"), ExecutionState.SUCCEEDED);

    assertThat(Lateness.summary(askAt("01:28")).get(1))
        .startsWith("The upstream dwd.orders dt=2026-03-03 may not be ready.");

    chain.execution.begins("report", chain.at("01:30"));
    chain.statementOf("report").with(chain.execution.under("report")).fails();
    Readiness answer = askAt("03:00");

    assertThat(answer.blocker()).isEqualTo(answer.target());
    assertThat(answer.alsoNotReady())
        .extracting(Readiness.Stage::state)
        .containsExactly(State.UNKNOWN);
  }

  @Test
  void aWalkBackThroughMissingDaysIsCut() {
    for (int night = 0; night < 3; night++) {
      String before = chain.day();
      chain
          .night(0)
          .hive
          .overwrite("dwd.orders")
          .partition(chain.day())
          .fromPartition("dwd.orders", before, null)
          .succeeds();
    }

    assertThat(askAt("03:00", "dwd.orders", "dt=2026-03-09").blocker().label())
        .isEqualTo("dwd.orders dt=2026-03-04");
    assertThat(askAt("03:00", "dwd.orders", "dt=2027-03-09").truncated()).isTrue();
  }
}
