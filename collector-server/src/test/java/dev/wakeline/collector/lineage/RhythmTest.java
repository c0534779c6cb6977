package dev.wakeline.collector.lineage;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RhythmTest {
  /** Times are in minutes, and each statement takes one. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1440 2880 | 3000 | 4320
      0 1445 2877 4322 | 4400 | 5762
      0 2 4 1440 1442 1444 2880 2882 2884 | 3000 | 4320
      0 1440 2880 4320 4900 | 5000 | 5760
      0 15 30 45 | 50 | 60
      0 1440 2880 | 4400 | 5760
      0 1440 2880 | 20000 |
      0 1440 | 1500 |
      0 100 1440 1700 4000 | 4100 |
      0 2 4 6 | 10 |
      """)
  void onlyAClearRhythmGivesTheNextRun(String starts, long now, Long next) {
    List<Range<Long>> statements =
        Splitter.on(' ')
            .splitToStream(starts)
            .map(minute -> Long.parseLong(minute) * 60_000)
            .map(start -> Range.closed(start, start + 60_000))
            .toList();

    assertThat(
            new Rhythm(Lists.reverse(statements))
                .nextAfter(Instant.ofEpochSecond(now * 60))
                .map(at -> at.getEpochSecond() / 60))
        .isEqualTo(Optional.ofNullable(next));
  }
}
