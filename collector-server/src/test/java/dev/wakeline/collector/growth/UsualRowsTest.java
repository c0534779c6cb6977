package dev.wakeline.collector.growth;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.time.DayOfWeek;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsualRowsTest {
  @ParameterizedTest
  @CsvSource({
    "4000 4100 4200 4300, 0, LOW",
    "4000 4100 4200 4300, 2000, LOW",
    "4000 4100 4200 4300, 2100, USUAL",
    "4000 4100 4200 4300, 8100, HIGH",
    "0 4100 4200 4300, 0, LOW",
    "8400 4100 4200 4300, 8400, HIGH",
    "100 900 4000 9000, 440, LOW",
    "5 5 5, 2, USUAL",
    "5 5 5, 0, LOW",
    "0 0 0, 0, USUAL",
    "0 0 0, 2, USUAL"
  })
  void aBatchIsHeldAgainstItsWeekday(String mondays, long rows, Batch.Level level) {
    List<UsualRows.Precedent> earlier =
        Streams.mapWithIndex(
                Splitter.on(' ').splitToStream(mondays),
                (figure, at) ->
                    new UsualRows.Precedent(Long.parseLong(figure), (at + 1) * 7 * Slot.DAY))
            .toList();

    assertThat(UsualRows.among(earlier, DayOfWeek.MONDAY).orElseThrow().levelOf(rows))
        .isEqualTo(level);
  }

  @Test
  void twoWeekdaysThatDisagreeGiveWayToTheDaysBefore() {
    List<UsualRows.Precedent> earlier =
        IntStream.rangeClosed(1, 14)
            .mapToObj(days -> new UsualRows.Precedent(days == 7 ? 0 : 500, days * Slot.DAY))
            .toList();

    assertThat(UsualRows.among(earlier, DayOfWeek.MONDAY).orElseThrow().usual())
        .isEqualTo(new UsualRows(500, 0, 500, 7, null));
    assertThat(UsualRows.among(earlier.subList(0, 2), DayOfWeek.MONDAY)).isEmpty();
  }
}
