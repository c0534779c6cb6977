package dev.wakeline.collector.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitionKeysTest {
  @ParameterizedTest
  @CsvSource({
    "dt=2026-03-09, 2026-03-09T00:00:00Z",
    "src=web/pt=20260309/hr=7, 2026-03-09T07:00:00Z",
    "year=2025/month=3/day=9, 2025-03-09T00:00:00Z",
    "month=202602, 2026-02-01T00:00:00Z",
    "ds=20260309103000, 2026-03-09T10:00:00Z",
    "p=2026-03-09, 2026-03-09T00:00:00Z",
    "dt=2099-12-31,",
    "dt=20261345,",
    "dt=0309,",
    "shop=200105,",
    "ts=1772323200,"
  })
  void onlyAClearDateOfThePastIsAPartitionsTime(String partition, Instant time) {
    assertThat(
            PartitionKeys.latestTime(
                    List.of(partition), Instant.parse("2026-03-10T00:00:00Z").toEpochMilli())
                .map(Instant::ofEpochMilli))
        .isEqualTo(Optional.ofNullable(time));
  }
}
