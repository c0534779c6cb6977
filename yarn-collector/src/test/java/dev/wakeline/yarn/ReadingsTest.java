package dev.wakeline.yarn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.events.Application;
import dev.wakeline.events.ApplicationState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingsTest {
  @AutoClose private final StandIn yarn = new StandIn();
  private final Watcher watcher = new Watcher(yarn.url());

  ReadingsTest() throws IOException {}

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void followsAnApplicationUntilItsUsageHasSettled(boolean filters) throws Exception {
    yarn.filters = filters;
    yarn.runWhole();
    String id = yarn.submit();
    yarn.use(id, 3);
    assertThat(watcher.poll()).containsExactly("1 SUCCEEDED 0.", "2 RUNNING 3");
    yarn.use(id, 5);
    yarn.now += 299_000;
    assertThat(watcher.poll()).isEmpty();
    yarn.now += 1_000;
    assertThat(watcher.poll()).containsExactly("2 RUNNING 5");
    assertThat(watcher.readings.get(2).getReadAt()).isEqualTo(yarn.now);
    yarn.use(id, 7);
    yarn.finish(id);
    assertThat(watcher.poll()).containsExactly("2 SUCCEEDED 7");
    yarn.now += 3_600_000;
    yarn.runWhole();
    assertThat(watcher.poll()).containsExactly("3 SUCCEEDED 0.");
    yarn.use(id, 10);
    yarn.settle(id);
    assertThat(watcher.poll()).containsExactly("2 SUCCEEDED 10.");
    assertThat(watcher.poll()).isEmpty();
    assertThat(watcher.holes).isEmpty();
  }

  @Test
  void aResourceManagerThatTookOverIsBelievedAsSoonAsItsNodesAreBack() throws Exception {
    String id = yarn.submit();
    yarn.use(id, 1_000);
    watcher.poll();
    yarn.restartAndRecover();
    yarn.use(id, 0);
    assertThat(watcher.poll()).isEmpty();

    yarn.use(id, 900);
    yarn.now += Survey.RECOVERY.toMillis();
    assertThat(watcher.poll()).containsExactly("1 RUNNING 900");
    assertThat(watcher.poll()).isEmpty();
    assertThat(watcher.holes).isEmpty();
    assertThat(watcher.readings)
        .extracting(Application::getManagerSince)
        .hasSize(2)
        .isSorted()
        .doesNotHaveDuplicates()
        .doesNotContain(0L);
  }

  @Test
  void whatEndsUnderAResourceManagerWhoseClockIsBehindIsStillRead() throws Exception {
    // The stand-in's Date header is on this machine's clock.
    long now = System.currentTimeMillis();
    yarn.now = now + 3_600_000;
    yarn.runWhole();
    watcher.poll();
    yarn.now = now;
    yarn.runWhole();

    assertThat(watcher.poll()).containsExactly("2 SUCCEEDED 0.");
  }

  @Test
  void nothingIsReadWhileItIsNotKnownWhichResourceManagerAnswers() throws Exception {
    yarn.submit();
    watcher.poll();
    yarn.restartAndRecover();
    yarn.runWhole();
    yarn.infoFails = true;

    assertThatThrownBy(watcher::poll).hasMessageContaining("HTTP 503 for its info");
    assertThat(watcher.readings).hasSize(1);
  }

  @Test
  void manySettledApplicationsAreSentOnceAndAskedForNoMore() throws Exception {
    yarn.kept = 5_000;
    yarn.filters = false;
    IntStream.range(0, 5_000).forEach(number -> yarn.runWhole());
    assertThat(watcher.poll()).hasSize(5_000);
    assertThat(watcher.checkpoint).hasSizeLessThan(200_000);
    assertThat(watcher.poll()).isEmpty();
    assertThat(yarn.requests)
        .last()
        .asString()
        .endsWith("finishedTimeBegin=" + (yarn.now - 600_000));
  }

  @Test
  void goesOnFromACheckpointOfTheFirstRelease() throws Exception {
    yarn.runWhole();
    yarn.use(yarn.submit(), 3);
    yarn.runWhole();
    watcher.checkpoint =
        """
        {"readAt":1773020520003,"startedOn":1773020520000,"newest":{"epoch":1773020520000,"number":2},"holdsSettled":true,
         "finishedSince":1773019920002,"settled":[{"epoch":1773020520000,"first":1,"last":1}],
         "followed":[{"id":{"epoch":1773020520000,"number":2},"state":"RUNNING","settled":false,"readAt":1773020520003,
           "vcoreSeconds":1,"memoryMbSeconds":1024}]}""";
    assertThat(watcher.poll()).containsExactly("3 SUCCEEDED 0.");
  }

  @Test
  void anApplicationThatMayNotBeViewedFailsThePollAndIsReadOnceItMay() throws Exception {
    Map<String, Object> closed = yarn.applications.get(yarn.runWhole());
    Map<String, Object> open = Map.copyOf(closed);
    yarn.now += 3_600_000;
    yarn.runWhole();
    closed.putAll(Map.of("startedTime", 0L, "finishedTime", 0L));
    assertThatThrownBy(watcher::poll)
        .hasMessageContainingAll("hides the times of 1", "_0001", "yarn.admin.acl");
    assertThat(watcher.readings).hasSize(1);
    closed.putAll(open);
    assertThat(watcher.poll()).containsExactly("1 SUCCEEDED 0.");
  }

  @Test
  void readsTheAnswerAsHadoopWritesIt() throws Exception {
    yarn.fixedAnswer =
        """
        {"apps":{"app":[{"id":"application_17_0002","user":"etl","name":"对账","queue":"root.etl","state":"FINISHED",
         "finalStatus":"FAILED","diagnostics":"hunter2","applicationType":"MAPREDUCE","applicationTags":"azkaban.flow.execid:42,myflow",
         "startedTime":1000,"launchTime":1500,"finishedTime":3000,"elapsedTime":2000,"runningContainers":-1,"memorySeconds":53784,"vcoreSeconds":31,
         "resourceSecondsMap":{"entry":{"key":"memory-mb","value":"53784"},"entry":{"key":"vcores","value":"31"}},
         "resourceInfo":{"resourceUsagesByPartition":[{"name":"vcores"}]}}]}}""";
    watcher.poll();
    assertThat(watcher.readings)
        .containsExactly(
            new Application(
                "application_17_0002",
                "对账",
                "MAPREDUCE",
                "etl",
                "root.etl",
                ApplicationState.FAILED,
                1000L,
                3000L,
                3000L,
                31L,
                53784L,
                true,
                List.of("azkaban.flow.execid:42", "myflow"),
                watcher.readings.get(0).getManagerSince(),
                1500L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"apps\":{}}",
        "{\"apps\":null}",
        "{\"apps\":{\"app\":[]}}",
        "{\"apps\":{\"app\":null}}"
      })
  void takesEveryEmptyList(String answer) throws Exception {
    yarn.fixedAnswer = answer;
    assertThat(watcher.poll()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "There is no active RM right now.",
        "{}",
        "{\"apps\":[]}",
        "{\"apps\":{\"app\":7}}",
        "{\"apps\":{\"app\":[{\"id\":\"application_1_1\"}"
      })
  void anAnswerThatIsNoWholeListMovesNoCheckpoint(String answer) {
    yarn.fixedAnswer = answer;
    assertThatThrownBy(watcher::poll).hasMessageContainingAll(yarn.url(), "list of applications");
    assertThat(watcher.checkpoint).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INSERT INTO users VALUES ('a', 'hun...er2')(Stage-1)",
        "hunter2 FROM t (Stage-3)",
        "select pin from t where pin = hunter2",
        "load --password=hunter2",
        "sqoop jdbc:mysql://etl:hunter2@db/shop"
      })
  void aNameOrTagKeepsNoSecret(String name) {
    assertThat(Labels.name(name) + " " + Labels.tags("daily," + name))
        .contains("daily")
        .doesNotContain("hun", "er2");
  }
}
