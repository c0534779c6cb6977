package dev.wakeline.scheduler.azkaban;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeTriggerTest {
  /** Summer time starts in Berlin on 29 March. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1d | | every 1 day | 2026-03-30T04:00:30Z | 2026-03-30T04:00:00Z",
        "1d | | every 1 day | 2026-03-30T05:00:30Z |",
        "2M | | every 2 months | 2026-05-01T04:01:00Z | 2026-05-01T04:00:00Z",
        "2M | | every 2 months | 2026-04-01T04:01:00Z |",
        "null | | once | 2026-03-01T05:00:01Z | 2026-03-01T05:00:00Z",
        "null | 0 * * ? * * | 0 * * ? * * | 2026-03-02T05:07:00.005Z | 2026-03-02T05:07:00Z",
        "null | 0 30 2 ? * 2 | 0 30 2 ? * 2 | 2026-03-02T01:31:00Z | 2026-03-02T01:30:00Z",
        "null | 0 30 2 ? * 2 | 0 30 2 ? * 2 | 2026-03-02T01:29:59Z |",
        "null | odd | odd | 2026-03-02T01:30:00Z |"
      })
  void knowsWhenItWasDue(String period, String cron, String rule, Instant submitted, Instant due) {
    TimeTrigger trigger =
        new TimeTrigger(
            1,
            "main",
            "1",
            "ana",
            Instant.parse("2026-03-01T05:00:00Z").atZone(ZoneId.of("Europe/Berlin")),
            0,
            false,
            Optional.ofNullable(cron),
            TimeTrigger.Period.parse(period));

    assertThat(trigger.schedule().getRule()).isEqualTo(rule);
    assertThat(trigger.dueJustBefore(submitted)).isEqualTo(Optional.ofNullable(due));
  }
}
