package dev.wakeline.collector.identity;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortfallTest {
  @ParameterizedTest
  @CsvSource({
    "200, 29800, false, true",
    "200, 29800, true, true",
    "20000, 10000, false, true",
    "20000, 10000, true, false",
    "28000, 2000, false, false",
    "100, 500, true, false",
    "100, 500, false, true",
    "2, 15, false, false",
    "0, 15, true, true",
    "0, 3, true, false"
  })
  void onlyALargeShareIsSuspicious(int listed, int missing, boolean oneShelf, boolean suspicious) {
    assertThat(new Shortfall(listed, missing, oneShelf).isSuspicious()).isEqualTo(suspicious);
  }
}
