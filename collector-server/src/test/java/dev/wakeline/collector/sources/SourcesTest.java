package dev.wakeline.collector.sources;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.events.Heartbeat;
import dev.wakeline.events.Loss;
import dev.wakeline.events.SourceState;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SourcesTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Story story = new Story();

  private void beat(int times) {
    for (int beat = 0; beat < times; beat++) {
      story.pause(Duration.ofMinutes(1)).emit(new Heartbeat(SourceState.LISTENING, 60_000L, null));
    }
  }

  private JsonNode source() {
    return collector.get("source", "id", "hs2-a");
  }

  private List<String> gaps() {
    return source()
        .get("gaps")
        .valueStream()
        .map(gap -> gap.get("kind").asText() + " " + gap.get("events"))
        .toList();
  }

  @Test
  void aHoleIsMissingUntilItIsReportedLostAndNoGapOnceItArrives() {
    beat(10);
    collector.send(story.events().subList(0, 2));
    collector.send(story.events().subList(7, 10));
    assertThat(gaps()).containsExactly("missing 5");
    assertThat(source().at("/gaps/0/from").asText()).isEqualTo("2026-03-01T00:02:00Z");
    assertThat(source().at("/gaps/0/until").asText()).isEqualTo("2026-03-01T00:08:00Z");

    collector.send(List.of(story.emit(new Loss("hs2-a", 3L, 5L, "The spool was full."))));
    collector.send(List.of(story.emit(new Loss("hs2-a", 4L, 5L, "The spool was full."))));
    assertThat(gaps()).containsExactlyInAnyOrder("lost 3", "missing 2");
    assertThat(source().get("eventsLost").asLong()).isEqualTo(3);

    collector.send(story);
    assertThat(gaps()).isEmpty();
    assertThat(source().get("eventsReceived").asLong()).isEqualTo(12);
  }

  @Test
  void theLossOfAProcessThatWasNeverHeardShowsUnderItsReporter() {
    story.emit(new Loss("short-lived", 1L, 4L, "The spool was full."));
    collector.send(story);

    assertThat(gaps()).containsExactly("lost 4");
  }

  @Test
  void aSourceThatEndsWithoutAGoodbyeLeavesAGapAndItsRunsUnconfirmed() {
    beat(1);
    String run = story.append("dw.t").from("ods.a").hangs();
    collector.send(story);
    assertThat(source().get("state").asText()).isEqualTo("listening");
    assertThat(collector.get("run", "id", run).get("unconfirmed").asBoolean()).isFalse();

    collector.setTime(collector.now().plus(Duration.ofMinutes(4)));

    assertThat(gaps()).containsExactly("silent null");
    assertThat(collector.get("run", "id", run).get("unconfirmed").asBoolean()).isTrue();
  }

  @Test
  void aGoodbyeLeavesNoGapEvenIfOlderHeartbeatsComeAfterIt() {
    beat(2);
    story.emit(new Heartbeat(SourceState.STOPPED, 60_000L, null));
    Lists.reverse(story.events()).forEach(event -> collector.send(List.of(event)));
    collector.setTime(collector.now().plus(Duration.ofDays(1)));

    assertThat(source().get("state").asText()).isEqualTo("stopped");
    assertThat(gaps()).isEmpty();
  }

  @Test
  void aPauseIsAGapFromTheSwitchToTheResumption() {
    long since = story.now().toEpochMilli();
    story.emit(new Heartbeat(SourceState.PAUSED, 60_000L, since));
    collector.send(story);
    assertThat(source().get("state").asText()).isEqualTo("paused");
    assertThat(source().at("/gaps/0/until").isNull()).isTrue();

    story.pause(Duration.ofHours(1)).emit(new Heartbeat(SourceState.LISTENING, 60_000L, since));
    collector.send(story);

    assertThat(gaps()).containsExactly("paused null");
    assertThat(source().at("/gaps/0/until").asText()).isEqualTo("2026-03-01T01:00:00Z");
  }

  @Test
  void lagIsHowLongTheNewestEventTookToArrive() {
    beat(3);
    collector.setTime(story.now().plusSeconds(42));
    collector.send(story);

    assertThat(source().get("lagMillis").asLong()).isEqualTo(42_000);
  }
}
