package dev.wakeline.collector.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dt=8       | dt=8,dt=9   | YES
          dt=8       | dt=9        | NO
          dt=8       | dt=8/hr=1   | YES
          dt=8/hr=2  | dt=8/hr=1   | NO
          *          | dt=8        | YES
          *          | ?           | YES
          dt=8       | ?           | MAYBE
          ?          | ?           | MAYBE
          dt=8       | dt=8?       | YES
          dt=8/hr=1  | dt=8?       | MAYBE
          dt=9       | dt=8?       | NO
          dt=9       | dt=7,dt=8,? | MAYBE
          """)
  void slicesMeetAlikeEitherWay(String one, String other, Overlap expected) {
    assertThat(Lines.slice(one).meets(Lines.slice(other))).isEqualTo(expected);
    assertThat(Lines.slice(other).meets(Lines.slice(one))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dt=8,dt=9 | dt=8      | dt=9
          dt=8/hr=1 | dt=8      | ''
          dt=8      | dt=8/hr=1 | dt=8
          dt=8      | ?         | dt=8
          ?         | dt=8      | ?
          dt=8,?    | *         | ''
          """)
  void onlyWhatIsSurelyReplacedIsTakenAway(String slice, String replaced, String left) {
    assertThat(Lines.slice(slice).minus(Lines.slice(replaced))).isEqualTo(Lines.slice(left));
  }

  @ParameterizedTest
  @CsvSource({
    "dt=2026-02-28, 1, dt=2026-03-01",
    "ds=20260101, -1, ds=20251231",
    "dt=2026-03-09/hr=23, 1, dt=2026-03-10/hr=00",
    "dt=20260309/hour=9, 1, dt=20260309/hour=10",
    "ds=2026030923, 1, ds=2026031000",
    "month=202612, 1, month=202701",
    "m=2026-03, -1, m=2026-02",
    "year=2026/month=3/day=10, -1, year=2026/month=3/day=9",
    "year=2026/month=03/day=10, -1, year=2026/month=03/day=09",
    "src=web/dt=2026-03-09/shop=12, 1, src=web/dt=2026-03-10/shop=12",
    "year=2026/month=202603/dt=20260331, 1, dt=20260401",
    "year=2026/month=3/dt=2026-03-31/src=web, 1, dt=2026-04-01/src=web",
    "month=2026-03/shop=12, 1, month=2026-04/shop=12"
  })
  void aLaterPartitionIsSpeltAlike(String name, long steps, String later) {
    assertThat(Stamp.of(PartitionName.of(name)).orElseThrow().plus(steps).name())
        .hasToString(later);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "src=web",
        "dt=9999-12-31",
        "id=20269999",
        "dt=2026-02-30",
        "id=2026030912345",
        "dt=__HIVE_DEFAULT_PARTITION__"
      })
  void otherValuesAreNoDates(String name) {
    assertThat(Stamp.of(PartitionName.of(name))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dt=2026-03-09/hr=10",
        "DT='2026-03-09', hr=10",
        "dt='2026-03-09' AND hr=10",
        "/dt=\"2026-03-09\"/hr=10/",
        "dt = '2026-03-09' , hr = 10"
      })
  void aPartitionMayBeTypedAsAPathOrAsInSql(String typed) {
    assertThat(PartitionName.typed(typed)).hasToString("dt=2026-03-09/hr=10");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2026-03-09", "dt=", "dt=1/dt=2", "dt=1/x", "dt=1 hr=2", "/"})
  void whatIsNoPartitionIsRefused(String typed) {
    assertThatThrownBy(() -> PartitionName.typed(typed)).hasMessageContaining("dt=2026-03-09");
  }
}
