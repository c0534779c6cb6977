package dev.wakeline.scheduler.oozie;

import static dev.wakeline.scheduler.Polls.graph;
import static dev.wakeline.scheduler.Polls.tries;
import static dev.wakeline.scheduler.oozie.StandIn.action;
import static dev.wakeline.scheduler.oozie.StandIn.date;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.scheduler.Polls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OozieSourceTest {
  private static final String ONE = "<start to='a'/>" + step("a", "shell", "end", "fail");
  private static final String TWO =
      "<start to='a'/>" + step("a", "shell", "b", "fail") + step("b", "hive2", "end", "fail");

  private final StandIn oozie = new StandIn();
  private final Polls polls = polls(Map.of(SourceOption.FROM, oozie.url()));

  OozieSourceTest() throws IOException {}

  @AfterEach
  void stop() {
    oozie.close();
  }

  @Test
  void dependenciesPassThroughControlNodesAndUnreachedActionsSayWhy() throws Exception {
    String nodes =
        "<start to='import'/>"
            + step("import", "sqoop", "choose", "fail")
            + "<decision name='choose'><switch><case to='split'>${x}</case><default to='rest'/></switch></decision>"
            + "<fork name='split'><path start='left'/><path start='right'/></fork>"
            + step("left", "hive2", "both", "mail")
            + step("right", "spark", "both", "mail")
            + "<join name='both' to='export'/>"
            + step("export", "shell", "end", "fail")
            + step("rest", "fs", "end", "fail")
            + step("mail", "email", "fail", "fail")
            + "<kill name='fail'><message>no</message></kill><end name='end'/>";
    ObjectNode job = oozie.workflow("1-W", "nightly", "KILLED", 1, nodes).put("endTime", date(9));
    action(job, ":start:", ":START:", "OK", 1).put("transition", "import");
    action(job, "import", "sqoop", "OK", 1)
        .put("transition", "choose")
        .put("externalId", "job_17_0001")
        .put("externalChildIDs", "job_17_0002,application_17_0003");
    action(job, "choose", "switch", "OK", 2).put("transition", "split");
    action(job, "split", ":FORK:", "OK", 2).put("transition", "*");
    action(job, "left", "hive2", "ERROR", 2).put("transition", "mail");
    action(job, "right", "spark", "KILLED", 2);
    action(job, "mail", "email", "OK", 3).put("transition", "fail");
    action(job, "fail", ":KILL:", "OK", 3);

    Execution execution = polls.poll().executions.get(0);

    assertThat(execution.getFlow()).isEqualTo(new FlowName("oozie", null, "nightly"));
    assertThat(execution.getState()).isEqualTo(ExecutionState.FAILED);
    assertThat(execution.getEndedAt()).contains(at(9));
    assertThat(execution.getScheduled()).contains(false);
    assertThat(execution.getLink()).contains(oozie.url() + "/oozie/?job=1-W");
    assertThat(graph(polls.flows.get(0).getNodes()))
        .containsExactly(
            "export<left,right",
            "import",
            "left<import",
            "mail<left,right",
            "rest<import",
            "right<import");
    assertThat(tries(execution))
        .containsExactly(
            "export 0 CANCELLED",
            "import 0 SUCCEEDED",
            "left 0 FAILED",
            "mail 0 SUCCEEDED",
            "rest 0 SKIPPED",
            "right 0 KILLED");
    assertThat(execution.getAttempts().get(0).getApplicationIds())
        .containsExactly("application_17_0001", "application_17_0002", "application_17_0003");
    oozie.requests.clear();
    polls.expectNothingNew();
    assertThat(oozie.requests).containsExactly("jobs");
  }

  @Test
  void aFailureLosesTheSecretsOfBothSettings() throws Exception {
    action(oozie.workflow("1-W", "nightly", "FAILED", 1, ONE), "a", "hive2", "ERROR", 1)
        .put(
            "conf",
            "<hive2><password>canary-element</password><argument>--password</argument><argument>canary-argument</argument></hive2>")
        .put("errorCode", "JA018")
        .put("errorMessage", "tried canary-conf, canary-element and canary-argument in vain");

    assertThat(polls.poll().executions.get(0).getAttempts().get(0).getFailure())
        .contains("JA018: tried ***, *** and *** in vain");
  }

  @Test
  void retriesAndRerunsAreAttempts() throws Exception {
    ObjectNode job = oozie.workflow("1-W", "nightly", "RUNNING", 1, TWO);
    action(job, "a", "shell", "OK", 1);
    ObjectNode b =
        action(job, "b", "hive2", "USER_RETRY", 2)
            .put("userRetryCount", 1)
            .put("errorCode", "JA018");
    oozie.shown.put(
        "1-W@b retries",
        "{\"retries\": [{\"attempt\": \"1\", \"startTime\": \"%s\", \"endTime\": \"%s\", \"consoleUrl\": \"http://rm.example.com/proxy/application_17_0001/\"}]}"
            .formatted(date(2), date(3)));
    assertThat(tries(polls.poll().executions.get(0)))
        .containsExactly("a 0 SUCCEEDED", "b 0 FAILED", "b 1 WAITING");
    assertThat(polls.executions.get(0).getAttempts().get(1))
        .isEqualTo(
            new JobAttempt(
                "b",
                0,
                ExecutionState.FAILED,
                at(2),
                at(3),
                "JA018",
                List.of("application_17_0001"),
                null,
                "http://rm.example.com/proxy/application_17_0001/"));
    polls.expectNothingNew();

    b.put("status", "ERROR");
    job.put("status", "FAILED").put("lastModTime", date(5));
    assertThat(tries(polls.poll().executions.get(0))).containsExactly("b 1 FAILED");
    assertThat(polls.executions.get(0).getAttempts().get(0).getStartedAt()).isEmpty();

    oozie.workflow("2-W", "other", "SUCCEEDED", 500, ONE);
    polls.poll();
    job.put("run", 1)
        .put("status", "SUCCEEDED")
        .put("startTime", date(900))
        .put("lastModTime", date(901));
    job.withArrayProperty("actions").remove(1);
    action(job, "b", "hive2", "OK", 900);
    assertThat(tries(polls.poll().executions.get(0)))
        .containsExactly("a 0 SUCCEEDED", "b 2 SUCCEEDED");
  }

  @Test
  void aCoordinatorIsAScheduleAndGivesItsTimeToSubWorkflows() throws Exception {
    ObjectNode coordinator =
        oozie
            .job("7-C")
            .put("status", "RUNNING")
            .put("frequency", "1")
            .put("timeUnit", "DAY")
            .put("timeZone", "Europe/Berlin")
            .put("user", "etl")
            .put("nextMaterializedTime", date(2880));
    coordinator.putArray("actions").addObject().put("nominalTime", date(1440));
    oozie.job("7-C@1").put("nominalTime", date(0));
    ObjectNode parent =
        oozie
            .workflow(
                "1-W",
                "nightly",
                "RUNNING",
                5,
                "<start to='s'/>" + step("s", "sub-workflow", "end", "fail"))
            .put("parentId", "7-C@1");
    Flow first = polls.poll().flows.get(0);
    assertThat(graph(first.getNodes())).containsExactly("s=");
    assertThat(first.getOwners()).containsExactly("etl");
    assertThat(first.getSchedules())
        .containsExactly(
            new FlowSchedule("7-C", "every 1 day", "Europe/Berlin", at(1440), "etl", false));

    action(parent, "s", "sub-workflow", "RUNNING", 6).put("externalId", "2-W");
    oozie.workflow("2-W", "cleaning", "RUNNING", 6, ONE).put("parentId", "1-W");
    assertThat(polls.poll().executions)
        .extracting(Execution::getParent, Execution::getScheduled, Execution::getNominalAt)
        .containsExactly(
            tuple(Optional.of("1-W"), Optional.of(true), Optional.of(at(0))),
            tuple(Optional.empty(), Optional.of(true), Optional.of(at(0))));
    assertThat(polls.executions.get(1).getAttempts().get(0).getSubExecution()).contains("2-W");
    assertThat(graph(polls.flows.get(1).getNodes())).containsExactly("s=cleaning");
    assertThat(polls.flows.get(1).getSince()).isEqualTo(first.getSince());
    polls.expectNothingNew();

    parent.put("status", "SUCCEEDED").put("lastModTime", date(7));
    polls.poll();
    coordinator.put("status", "SUSPENDED");
    assertThat(polls.poll().flows.get(0).getSchedules())
        .containsExactly(
            new FlowSchedule("7-C", "every 1 day", "Europe/Berlin", null, "etl", true));
    oozie.failing.put("7-C", 500);
    coordinator.put("status", "KILLED");
    assertThatThrownBy(polls::poll).hasMessageStartingWith("Coordinator 7-C cannot be read");
    assertThat(polls.flows).isEmpty();
    oozie.failing.clear();
    assertThat(polls.poll().flows.get(0).getSchedules()).isEmpty();
    polls.expectNothingNew();
  }

  @Test
  void aNewDagIsANewVersionThatALateOldRunDoesNotUndo() throws Exception {
    oozie.workflow("1-W", "nightly", "SUCCEEDED", 1, ONE);
    oozie.workflow("2-W", "nightly", "SUCCEEDED", 2, ONE).put("lastModTime", date(50));
    oozie.workflow("3-W", "nightly", "SUCCEEDED", 3, TWO);
    oozie.workflow("4-W", "nightly", "SUCCEEDED", 4, TWO);

    assertThat(polls.poll().flows)
        .extracting(Flow::getSince, flow -> flow.getNodes().size())
        .containsExactly(tuple(at(1), 1), tuple(at(3), 2));
  }

  @Test
  void pagesThatShiftLoseAndDoubleNothing() throws Exception {
    IntStream.range(0, 520)
        .forEach(i -> oozie.workflow(i + "-W", "nightly", "SUCCEEDED", i - 1000, ONE));
    oozie.afterListing =
        () -> {
          oozie.afterListing = () -> {};
          IntStream.range(100, 110).forEach(i -> oozie.jobs.remove(i + "-W"));
          oozie.workflow("new-W", "nightly", "SUCCEEDED", 0, ONE);
        };

    assertThat(polls.poll().executions).map(Execution::getId).hasSize(510).doesNotHaveDuplicates();
    assertThat(polls.poll().executions).map(Execution::getId).containsExactly("new-W");
  }

  @Test
  void aWorkflowThatCannotBeReadIsReportedAndAskedForAgain() throws Exception {
    oozie.workflow("1-W", "nightly", "SUCCEEDED", 1, ONE);
    action(oozie.workflow("2-W", "odd", "RUNNING", 60, ONE), "a", "shell", "RUNNING", 60);
    oozie.shown.put(
        "2-W definition", "<!DOCTYPE a [<!ENTITY b 'canary'>]><workflow-app name='&b;'/>");
    oozie.failing.put("1-W", 500);

    assertThatThrownBy(polls::poll)
        .hasMessage(
            "Workflow 1-W cannot be read: the answer is HTTP 500 E0603. The definition of workflow 2-W cannot be read: it is not plain XML. All else was read.");
    assertThat(tries(polls.executions.get(0))).containsExactly("a 0 RUNNING");
    polls.expectNothingNew();

    oozie.failing.clear();
    oozie.jobs.remove("2-W");
    assertThat(polls.poll().executions)
        .map(one -> one.getId() + " " + one.getState())
        .containsExactly("1-W SUCCEEDED", "2-W UNKNOWN");
  }

  @ParameterizedTest
  @CsvSource({
    "302, redirects",
    "401, Kerberos log-in failed",
    "403, refuses the log-in",
    "404, Oozie 4.3 or later",
    "503, Check that Oozie runs"
  })
  void saysWhatToDoWhenTheServerGivesNoList(int status, String advice, @TempDir Path folder)
      throws Exception {
    oozie.failing.put("jobs", status);
    Path cache = Files.createFile(folder.resolve("cache"));
    Polls failing =
        polls(
            Map.of(
                SourceOption.FROM,
                oozie.url() + "/oozie/v2/",
                SourceOption.TICKET_CACHE,
                cache.toString()));

    assertThatThrownBy(failing::poll)
        .hasMessageContaining(advice)
        .hasMessageNotContaining("canary");
  }

  private static Polls polls(Map<SourceOption, String> settings) {
    return new Polls(
        new OozieSource(
            SourceSettings.parse(settings),
            Clock.fixed(Instant.ofEpochMilli(at(1000)), ZoneOffset.UTC)));
  }

  private static long at(int minute) {
    return StandIn.START.plusSeconds(60L * minute).toEpochMilli();
  }

  private static String step(String name, String type, String ok, String error) {
    return "<action name='%s'><%s xmlns='uri:oozie:any'/><ok to='%s'/><error to='%s'/></action>"
        .formatted(name, type, ok, error);
  }
}
