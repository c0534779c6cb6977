package dev.wakeline.collector.search;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExcerptTest {
  @Test
  void matchesThatOverlapAreOneAndKeepTheirSpelling() {
    assertThat(marked(Excerpt.whole("İ Refund＿Amount", List.of("refund_", "_am"))))
        .isEqualTo("İ [Refund＿Am]ount");
  }

  @Test
  void aLongTextIsCutAroundItsFirstMatchAndNeverWithinACharacter() {
    String rare = "𠮷".repeat(200);

    assertThat(marked(Excerpt.around(rare + "a退款" + rare, List.of("退款"))))
        .matches("…(𠮷){5,20}a\\[退款](𠮷){30,60}…");
  }

  private static String marked(Excerpt excerpt) {
    return excerpt.pieces().stream()
        .map(piece -> piece.matched() ? "[" + piece.text() + "]" : piece.text())
        .collect(joining());
  }
}
