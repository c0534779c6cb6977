package dev.wakeline.scheduler.azkaban;

import static dev.wakeline.scheduler.Polls.graph;
import static dev.wakeline.scheduler.Polls.tries;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wakeline.events.Execution;
import dev.wakeline.events.ExecutionState;
import dev.wakeline.events.Flow;
import dev.wakeline.events.FlowName;
import dev.wakeline.events.FlowNode;
import dev.wakeline.events.FlowSchedule;
import dev.wakeline.events.JobAttempt;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.scheduler.Polls;
import dev.wakeline.testbed.databases.AzkabanDatabase;
import dev.wakeline.testbed.databases.AzkabanExecution;
import dev.wakeline.testbed.databases.AzkabanFlow;
import dev.wakeline.testbed.databases.AzkabanProject;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds for Azkaban's tables in any database. Each test starts with empty ones. */
abstract class AzkabanContract {
  static final Instant START = Instant.parse("2026-03-01T00:00:00Z");

  private static final ObjectMapper JSON = new ObjectMapper();

  AzkabanDatabase database;
  Polls polls;
  AzkabanProject etl;

  void begin(AzkabanDatabase empty, String from, Map<String, String> environment) {
    database = empty;
    polls =
        polls(
            Map.of(SourceOption.FROM, from, SourceOption.WEB_URL, "https://azkaban.example.com/"),
            environment);
    etl = database.createProject("etl", "lab", START);
  }

  static Polls polls(Map<SourceOption, String> settings, Map<String, String> environment) {
    return new Polls(
        new AzkabanSource(
            SourceSettings.parse(settings), environment, Clock.fixed(at(100_000), ZoneOffset.UTC)));
  }

  @Test
  void readsWhatARealServerWrote() throws Exception {
    etl.upload(
        "lab",
        at(1),
        new AzkabanFlow(sample("project_flows-daily")),
        new AzkabanFlow(sample("project_flows-inner")));
    database.store(sample("flow_data-1"));
    database.store(sample("flow_data-2"));

    polls.poll();

    Flow daily = polls.flows.get(0);
    assertThat(daily.getName()).isEqualTo(new FlowName("azkaban", "etl", "daily"));
    assertThat(graph(daily.getNodes()))
        .containsExactly("daily<load", "extract", "load<sub", "sub=inner<extract", "sub:inner");
    assertThat(daily.getNodes().get(4))
        .isEqualTo(new FlowNode("sub:inner", "sub", "command", null, List.of()));
    assertThat(daily.getLink())
        .contains("https://azkaban.example.com/manager?project=etl&flow=daily");
    assertThat(polls.flows).map(Flow::getEmbedded).containsExactly(false, true);
    Execution failed = polls.executions.get(0);
    assertThat(failed.getNodes()).isEqualTo(daily.getNodes());
    assertThat(tries(failed))
        .containsExactly(
            "daily 0 CANCELLED",
            "extract 0 SUCCEEDED",
            "load 0 FAILED",
            "load 1 FAILED",
            "sub 0 SUCCEEDED",
            "sub:inner 0 SUCCEEDED");
    assertThat(failed.getAttempts().get(0).getStartedAt()).isEmpty();
    assertThat(failed.getAttempts().get(2))
        .isEqualTo(
            new JobAttempt(
                "load",
                0,
                ExecutionState.FAILED,
                1798673408128L,
                1798673408227L,
                null,
                List.of(),
                null,
                "https://azkaban.example.com/executor?execid=1&job=load&attempt=0"));
    assertThat(polls.executions)
        .extracting(
            Execution::getId,
            Execution::getState,
            Execution::getSubmittedAt,
            Execution::getScheduled)
        .containsExactly(
            tuple("1", ExecutionState.FAILED, 1798673407647L, Optional.of(false)),
            tuple("2", ExecutionState.SUCCEEDED, 1798673419929L, Optional.of(false)));
    polls.expectNothingNew();
  }

  @Test
  void sendsEachChangeOfTheDagWithItsUploadTime() throws Exception {
    etl.upload("ana", at(1), jobs("main", "a"), jobs("old", "x"));
    etl.upload("bo", at(2), jobs("main", "a"), jobs("old", "x"));
    etl.upload("cy", at(3), jobs("main", "a").subFlow("s", "part", "a"), jobs("part", "p"));
    assertThat(changes())
        .containsExactly("main 1 ana", "old 1 ana", "main 3 cy", "part 3 cy", "old 3 cy removed");

    etl.upload(
        "di",
        at(4),
        jobs("main", "a").subFlow("s", "part", "a"),
        jobs("part", "p", "ölçü"),
        jobs("old", "x"));
    assertThat(changes()).containsExactly("main 4 di", "old 4 di", "part 4 di");
    assertThat(graph(polls.flows.get(0).getNodes()))
        .containsExactly("a", "s=part<a", "s:p", "s:ölçü");
    polls.expectNothingNew();
  }

  @Test
  void sendsAFlowAgainWhenItsOwnersOrSchedulesChange() throws Exception {
    etl.upload(
        "zed", at(1), jobs("main", "a").tellsOfFailure("oncall@example.com"), jobs("other", "a"));
    long firstReading = polls.poll().flows.get(0).getReadAt();

    ZonedDateTime next = at(600).atZone(ZoneId.of("Asia/Tokyo"));
    etl.schedule("main", "0 0 19 ? * *", "lab", at(5), next);
    assertThat(changes()).containsExactly("main 1 zed");
    assertThat(polls.flows.get(0).getReadAt()).isGreaterThan(firstReading);
    assertThat(polls.flows.get(0).getContacts()).containsExactly("oncall@example.com");
    assertThat(polls.flows.get(0).getSchedules())
        .containsExactly(
            new FlowSchedule(
                "1", "0 0 19 ? * *", "Asia/Tokyo", at(600).toEpochMilli(), "lab", false));

    database.update(
        "INSERT INTO project_permissions (project_id, name, permissions, isGroup, modified_time) VALUES"
            + " ('1', 'admins', 134217728, true, 0), ('1', 'reader', 1, false, 0), ('1', 'zed', 3, false, 0)");
    assertThat(changes()).containsExactly("main 1 zed", "other 1 zed");
    assertThat(polls.flows.get(0).getOwners()).containsExactly("zed", "lab", "admins");

    database.update("DELETE FROM triggers");
    assertThat(polls.poll().flows)
        .singleElement()
        .satisfies(flow -> assertThat(flow.getSchedules()).isEmpty());
  }

  @Test
  void readsTheFlowTriggersThatQuartzKeeps() throws Exception {
    etl.upload("lab", at(1), jobs("main.v2", "a"));
    String key = "SCHED_NAME VARCHAR(9), TRIGGER_NAME VARCHAR(9), TRIGGER_GROUP VARCHAR(9), ";
    database.update(
        "CREATE TABLE QRTZ_TRIGGERS ("
            + key
            + "JOB_GROUP VARCHAR(99), NEXT_FIRE_TIME BIGINT, TRIGGER_STATE VARCHAR(16))");
    database.update(
        "CREATE TABLE QRTZ_CRON_TRIGGERS ("
            + key
            + "CRON_EXPRESSION VARCHAR(99), TIME_ZONE_ID VARCHAR(80))");
    database.update("INSERT INTO QRTZ_TRIGGERS VALUES ('s', 'n', 'g', '1.main.v2', 77, 'WAITING')");
    database.update("INSERT INTO QRTZ_CRON_TRIGGERS VALUES ('s', 'n', 'g', '0 0 1 ? * *', 'UTC')");

    assertThat(polls.poll().flows.get(0).getSchedules())
        .containsExactly(new FlowSchedule("1.main.v2", "0 0 1 ? * *", "UTC", 77L, null, false));
  }

  @Test
  void aNewStateLearnsWhatIsGoneAndWhatTookItsName() throws Exception {
    etl.upload("lab", at(1), jobs("ancient", "a"));
    etl.submit("ancient", "lab", at(2)).finish("SUCCEEDED", at(2));
    etl.upload("lab", at(3), jobs("main", "a"), jobs("side", "a"));
    database.update("DELETE FROM project_flows WHERE version = 1");
    etl.delete("bo", at(4));
    database.createProject("etl", "cy", at(5)).upload("cy", at(6), jobs("main", "a"));

    assertThat(changes())
        .containsExactly(
            "main 3 lab",
            "side 3 lab",
            "ancient 3 removed",
            "main 4 bo removed",
            "side 4 bo removed",
            "main 6 cy");
    polls.expectNothingNew();
  }

  @Test
  void anEmptyOrFailedListingRemovesNothing() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"));
    polls.poll();

    etl.upload("lab", at(2));
    polls.expectNothingNew();
    database.update("DELETE FROM projects");
    polls.expectNothingNew();
    database.update("DROP TABLE project_versions");
    assertThatThrownBy(polls::poll)
        .hasMessageContaining("does not show Azkaban's tables")
        .message()
        .containsIgnoringCase("project_versions");
    assertThat(polls.flows).isEmpty();
  }

  @Test
  void aProjectWhoseRowIsDeletedIsRemoved() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"));
    database.createProject("other", "lab", at(1));
    polls.poll();

    database.update("DELETE FROM projects WHERE name = 'etl'");

    assertThat(changes()).containsExactly("main 100000 removed");
    polls.expectNothingNew();
  }

  @Test
  void aRunningExecutionSendsOnlyWhatChanged() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a", "b").job("c", "noop", "a"));
    AzkabanExecution run = etl.submit("main", "lab", at(2));
    assertThat(reading()).containsExactly("WAITING");
    assertThat(polls.executions.get(0).getNodes()).hasSize(3);

    run.start("a", at(3)).start("b", at(3));
    assertThat(reading()).containsExactly("RUNNING", "a 0 RUNNING", "b 0 RUNNING");
    assertThat(polls.executions.get(0).getNodes()).isEmpty();
    polls.expectNothingNew();

    run.finish("a", "FAILED", at(4)).finish("c", "CANCELLED", at(4));
    assertThat(reading()).containsExactly("RUNNING", "a 0 FAILED", "c 0 CANCELLED");
    run.start("a", at(5)).finish("c", "READY", at(5));
    assertThat(reading()).containsExactly("RUNNING", "a 1 RUNNING", "c 0 WAITING");
    polls.expectNothingNew();

    run.finish("a", "SUCCEEDED", at(6)).finish("KILLED", at(7));
    assertThat(reading()).containsExactly("KILLED", "a 1 SUCCEEDED", "b 0 UNKNOWN", "c 0 UNKNOWN");
    assertThat(polls.checkpoint).contains("\"unfinished\":{}");
  }

  @Test
  void anExecutionThatVanishesDoesNotRunForEver() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"));
    etl.submit("main", "lab", at(2)).finish("SUCCEEDED", at(2));
    etl.submit("main", "lab", at(3)).start("a", at(3));
    polls.poll();

    database.update("DELETE FROM execution_flows WHERE exec_id = 2");
    assertThat(reading()).containsExactly("UNKNOWN", "a 0 UNKNOWN");

    etl.submit("main", "lab", at(4));
    assertThat(reading()).containsExactly("WAITING");
  }

  @Test
  void saysWhetherAScheduleStartedItOnlyWhereThatCanBeTold() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"), jobs("other", "a"));
    etl.submit("main", "lab", at(2));
    etl.schedule("main", "0 0 10 ? * *", "lab", at(5), at(60).atZone(ZoneId.of("Asia/Tokyo")));
    etl.submit("main", "lab", at(60).plusSeconds(40));
    etl.submit("main", "bo", at(60).plusSeconds(50));
    etl.submit("main", "lab", at(90));
    etl.submit("other", "lab", at(90));
    database.store(sample("flow_data-2").put("executionId", 6).put("executionSource", "schedule"));

    assertThat(polls.poll().executions)
        .map(execution -> execution.getScheduled().orElse(null))
        .containsExactly(false, true, false, null, null, true);
    assertThat(polls.executions)
        .flatMap(execution -> execution.getNominalAt().stream().toList())
        .containsExactly(at(60).toEpochMilli());
  }

  @Test
  void whatCannotBeDecodedIsReportedOnceAndTheRestGoesOn() throws Exception {
    etl.upload("lab", at(1), jobs("main", "a"), jobs("torn", "a"));
    polls.poll();
    etl.upload("lab", at(2), jobs("main", "a", "b"), jobs("torn", "a"));
    for (int i = 0; i < 3; i++) {
      etl.submit("main", "lab", at(3)).finish("SUCCEEDED", at(4));
    }
    byte[] torn = ("{\"a\": " + AzkabanDatabase.SECRET).getBytes(UTF_8);
    database.update(
        "UPDATE project_flows SET encoding_type = 1, json = ? WHERE flow_id = 'torn'",
        (Object) torn);
    database.update(
        "UPDATE execution_flows SET enc_type = 1, flow_data = ? WHERE exec_id = 1", (Object) torn);
    database.update(
        "UPDATE execution_flows SET flow_data = ? WHERE exec_id = 2",
        JSON.createObjectNode().put("bomb", " ".repeat(17 << 20)));

    assertThatThrownBy(polls::poll)
        .hasMessage(
            "Flow torn in version 2 of project etl cannot be read: it is not the JSON that Azkaban 3.58 writes."
                + " The flow_data of execution 1 cannot be read: it is not the JSON that Azkaban 3.58 writes."
                + " The flow_data of execution 2 cannot be read: it is larger than the limit of 16 MiB. All else was read.");
    assertThat(polls.flows).map(flow -> flow.getName().getFlow()).containsExactly("main");
    assertThat(polls.executions)
        .map(execution -> execution.getState() + " " + execution.getNodes().size())
        .containsExactly("SUCCEEDED 0", "SUCCEEDED 0", "SUCCEEDED 2");
    polls.expectNothingNew();
  }

  @Test
  void aLongHistoryIsCommittedAsItGoes() throws Exception {
    database.store(sample("flow_data-2").put("executionId", 1));
    for (int rows = 1; rows < 1024; rows *= 2) {
      String columns =
          "project_id, version, flow_id, status, submit_time, end_time, enc_type, flow_data";
      database.update(
          "INSERT INTO execution_flows (exec_id, %s) SELECT exec_id + %s, %s FROM execution_flows"
              .formatted(columns, rows, columns));
    }
    polls.commitsLeft = 1;
    assertThatThrownBy(polls::poll).hasMessage("The poll is over.");
    List<Execution> all = new ArrayList<>(polls.executions);
    assertThat(all).hasSizeBetween(1, 500);

    polls.commitsLeft = Integer.MAX_VALUE;
    all.addAll(polls.poll().executions);

    assertThat(all).map(Execution::getId).hasSize(1024).doesNotHaveDuplicates();
  }

  static Instant at(int minutes) {
    return START.plusSeconds(60L * minutes);
  }

  static AzkabanFlow jobs(String flow, String... names) {
    AzkabanFlow definition = new AzkabanFlow(flow);
    Stream.of(names).forEach(name -> definition.job(name, "command"));
    return definition;
  }

  /** A poll's flows, each as its name, the minute of its change and who made that. */
  private List<String> changes() throws Exception {
    return polls.poll().flows.stream()
        .map(
            flow ->
                flow.getName().getFlow()
                    + " "
                    + (flow.getSince() - START.toEpochMilli()) / 60_000
                    + flow.getChangedBy().map(user -> " " + user).orElse("")
                    + (flow.getRemoved() ? " removed" : ""))
        .toList();
  }

  /** The state and the attempts of a poll's only execution. */
  private List<String> reading() throws Exception {
    assertThat(polls.poll().executions).hasSize(1);
    Execution execution = polls.executions.get(0);
    return Stream.concat(Stream.of(execution.getState().name()), tries(execution).stream())
        .toList();
  }

  private static ObjectNode sample(String name) throws IOException {
    try (InputStream json =
        AzkabanContract.class.getResourceAsStream("/azkaban-3.58/" + name + ".json")) {
      return (ObjectNode) JSON.readTree(json);
    }
  }
}
