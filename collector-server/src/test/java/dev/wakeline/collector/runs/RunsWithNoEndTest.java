package dev.wakeline.collector.runs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Bill;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.Yarn;
import dev.wakeline.collector.attribution.Share;
import dev.wakeline.events.ApplicationState;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.SourceState;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunsWithNoEndTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story engine = new Story();
  private final Yarn yarn = new Yarn();
  private final Yarn.App app = yarn.start(Story.START);

  @ParameterizedTest
  @CsvSource({
    "spark, SPARK,     KILLED,    failed,  failed,      true",
    "spark, SPARK,     FAILED,    failed,  failed,      true",
    "spark, SPARK,     SUCCEEDED, lost,    lost,        true",
    "spark, SPARK,     ENDED,     lost,    lost,        true",
    "hive,  TEZ,       SUCCEEDED, running, lost,        true",
    "hive,  TEZ,       KILLED,    running, lost,        true",
    "mapreduce, MAPREDUCE, SUCCEEDED, succeeded, succeeded, false",
    "pig,   MAPREDUCE, KILLED,    failed,  failed,      true",
    "hive,  MAPREDUCE, KILLED,    running, lost,        true",
    "hive,  MAPREDUCE, SUCCEEDED, running, unconfirmed, false"
  })
  void yarnClosesARunOnlyAsFarAsItKnows(
      String kind,
      String type,
      ApplicationState state,
      String atOnce,
      String onceItsSourceIsSilent,
      boolean waste) {
    String id = hangs(kind);
    app.with(reading -> reading.setType(type).setState(state)).ends(engine.now(), 10);
    collector.send(engine);
    collector.send(yarn.story());

    assertThat(fateOf(id)).isEqualTo(atOnce);
    assertThat(new Bill(collector).sharesOf(app.id()))
        .extracting(Share::failed)
        .containsExactly(waste);
    pass(Duration.ofMinutes(4));
    assertThat(fateOf(id)).isEqualTo(onceItsSourceIsSilent);
    pass(Duration.ofHours(1));
    assertThat(collector.get("run", "id", id).get("status").asText())
        .isEqualTo(atOnce.equals("succeeded") ? atOnce : "failed");
  }

  @Test
  void aLateEndWinsOverYarnWhicheverCameFirst() {
    String id = insert("spark").succeeds();
    app.with(reading -> reading.setState(ApplicationState.KILLED)).ends(engine.now(), 10);
    collector.send(yarn.story());
    collector.send(engine.events().subList(0, 1));

    JsonNode listed = collector.runs("output", "dw.t").get(0);
    assertThat(listed.get("status").asText()).isEqualTo("failed");
    assertThat(listed.get("failure").asText()).contains(app.id(), "was killed");
    assertThat(listed.get("endedAt").asText()).isEqualTo(engine.now().toString());
    assertThat(collector.edges("dw.t")).isEmpty();
    assertThat(
            collector
                .get("timeline", "urn", "hive://default/dw.t", "since", "2026-02-28")
                .toString())
        .contains("sent no end")
        .doesNotContain("has not ended");

    collector.send(engine);
    assertThat(fateOf(id)).isEqualTo("succeeded");
    assertThat(new Bill(collector).sharesOf(app.id()))
        .extracting(Share::failed)
        .containsExactly(false);
  }

  @Test
  void aSessionThatHadTimedOutBeforeTheStartSaysNothing() {
    app.ends(engine.now(), 1);
    engine.pause(Duration.ofMinutes(10));
    String id = hangs("hive");
    collector.send(engine);
    collector.send(yarn.story());
    pass(Duration.ofMinutes(4));

    assertThat(fateOf(id)).isEqualTo("unconfirmed");
  }

  @Test
  void aMapReduceJobOutlivesItsClientByADay() {
    String id = hangs("mapreduce");
    engine.emit(new Heartbeat(SourceState.STOPPED, 60_000L, null));
    collector.setTime(engine.now());
    collector.send(engine);
    pass(Duration.ofHours(2));
    assertThat(fateOf(id)).isEqualTo("unconfirmed");

    pass(Duration.ofHours(23));
    assertThat(fateOf(id)).isEqualTo("lost");
  }

  @Test
  void aGoodbyeLosesTheRunsThatAreOpen() {
    String id = hangs("hive");
    engine.emit(new Heartbeat(SourceState.STOPPED, 60_000L, null));
    collector.send(engine);

    assertThat(fateOf(id)).isEqualTo("lost");
  }

  @Test
  void aLivingSourceLosesARunADayAfterItsEndMayHaveBeenDropped() {
    String dropped = insert("hive").succeeds();
    String slow = hangs("hive");
    collector.setTime(engine.now());
    collector.send(List.of(engine.events().get(0), engine.events().get(2)));
    assertThat(fateOf(dropped)).isEqualTo("running");

    pass(Duration.ofHours(25));
    collector.send(List.of(engine.emit(new Heartbeat(SourceState.LISTENING, 60_000L, null))));

    assertThat(List.of(fateOf(dropped), fateOf(slow))).containsExactly("lost", "running");
  }

  private String hangs(String kind) {
    return insert(kind).hangs();
  }

  private Story.Statement insert(String kind) {
    return engine
        .overwrite("dw.t")
        .from("ods.a")
        .with(app.unmeasured())
        .with(run -> run.setEngine(kind));
  }

  private void pass(Duration time) {
    collector.setTime(collector.now().plus(time));
  }

  private String fateOf(String id) {
    JsonNode run = collector.get("run", "id", id);
    return Stream.of("lost", "unconfirmed")
        .filter(flag -> run.get(flag).asBoolean())
        .findFirst()
        .orElse(run.get("status").asText());
  }
}
