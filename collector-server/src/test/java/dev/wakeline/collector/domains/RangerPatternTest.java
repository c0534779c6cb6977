package dev.wakeline.collector.domains;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RangerPatternTest {
  @ParameterizedTest
  @CsvSource({
    "pay_*, pay_, true",
    "pay_*, payxorders, false",
    "pay_*, repay_orders, false",
    "PAY_*, pay_Orders, true",
    "*_di, pay_di_di, true",
    "*a*b, xaxbxb, true",
    "*a*b, xaxbx, false",
    "pay?, pay, false",
    "pay?, pay1, true",
    "pay?, pay12, false",
    "pay?*, pay12, true",
    "pay*?, pay12, false",
    "pay**, pay, true",
    "p.y, pay, false",
    "订单?, 订单表, true",
    "?, 𠀀, false",
    "??, 𠀀, true",
    "dim, dım, true",
    "?, *, false",
    "**, *, true"
  })
  void itMatchesAsRangerDoes(String pattern, String name, boolean matches) {
    assertThat(new RangerPattern(pattern).matches(name)).isEqualTo(matches);
  }

  @Test
  void manyStarsOverALongNameComeToAnEnd() {
    assertThat(new RangerPattern("*a".repeat(100) + "b").matches("a".repeat(4000))).isFalse();
  }
}
