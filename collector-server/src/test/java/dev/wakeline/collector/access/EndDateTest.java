package dev.wakeline.collector.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EndDateTest {
  private static final EndDate TODAY =
      new EndDate(LocalDate.parse("2026-03-01"), ZoneId.of("Asia/Shanghai"));

  @ParameterizedTest
  @ValueSource(
      strings = {"2026-03-09", " 2026/3/9 ", "2026.03.09", "20260309", "2026年3月9日", "２０２６－０３－０９"})
  void aDayAsPeopleTypeItEndsAtMidnightInTheZone(String typed) {
    EndDate end = EndDate.typed(typed, TODAY);

    assertThat(end.end()).isEqualTo("2026-03-09T16:00:00Z");
    assertThat(EndDate.endingAt(end.end(), TODAY.zone())).isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource({
    "03/04/2026, year first",
    "'', year first",
    "2026-02-30, no day 2026-02-30",
    "2026-02-28, already past",
    "2027-03-03, 2027-03-02 at the latest"
  })
  void aDayThatIsUnclearOrOutOfBoundsIsRefusedWithTheCause(String typed, String cause) {
    assertThatThrownBy(() -> EndDate.typed(typed, TODAY)).hasMessageContaining(cause);
  }
}
