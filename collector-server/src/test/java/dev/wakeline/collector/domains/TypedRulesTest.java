package dev.wakeline.collector.domains;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wakeline.collector.identity.Urn;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedRulesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "dw.pay_*\neast/ods.t?",
        "\uFEFF  DW.Pay_* \r\n\r\n EAST/ODS.T? \r\n",
        "east/ods.t?, dw.pay_*;dw.pay_**",
        "ｄｗ．ｐａｙ＿＊，ｅａｓｔ／ｏｄｓ。ｔ？",
        "`dw`.`pay_*`、“east/ods.t?”",
        "dw . pay_*\teast / ods.t?\u200B",
        "*/dw.pay_*\u00A0hive://east/ods.t?"
      })
  void theSameRulesMayBeTypedInManyWays(String typed) {
    assertThat(TypedRules.read(1, typed))
        .containsExactly(
            new DomainRule(1, "*", "dw", "pay_*"), new DomainRule(1, "east", "ods", "t?"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          dw.pay_%            => percent sign
          dw.{USER}_*         => macro
          dw.${{USER._name}}  => macro
          dw.pay*?            => ignores the star
          pay_*               => no dot
          dw.pay_ *           => no dot
          dw.pay_.*           => regular expression
          dw.                 => neither
          mysql://db/shop.t   => neither
          e*/dw.t             => one cluster
          dw.pay_[0-9]        => character '['
          dw\\.pay            => character '\\'
          dw.*a*b*c*d*        => more than 4 stars
          dw.\uFFFD           => not UTF-8
          """)
  void whatCouldMeanSomethingElseIsRefusedWithItsCause(String typed, String cause) {
    assertThatThrownBy(() -> TypedRules.read(1, typed)).hasMessageContaining(cause);
  }

  @Test
  void tooManyRulesAreRefused() {
    String many = IntStream.range(0, 101).mapToObj(at -> "dw.t" + at).collect(joining(","));

    assertThatThrownBy(() -> TypedRules.read(1, many)).hasMessageContaining("at most 100 rules");
  }

  @ParameterizedTest
  @CsvSource({
    "dw.pay_*, dw.*",
    "dw.pay_*, default/dw.*",
    "*.pay_*, dw.*",
    "dw.pay_1, dw.pay_1*",
    "dw.pay_?, dw.pay_*",
    "dw.pay*, dw.*pay*",
    "default/dw.pay_*, dw.pay_*",
    "dw.*_1, dw.pa*"
  })
  void theMoreSpecificRuleWinsWhicheverCameFirst(String winner, String loser) {
    for (int winning : List.of(1, 2)) {
      DomainRules rules =
          new DomainRules(
              1,
              Stream.of(1, 2)
                  .flatMap(id -> TypedRules.read(id, id == winning ? winner : loser).stream())
                  .toList());

      assertThat(rules.matching(Urn.parse("hive://default/dw.pay_1")))
          .extracting(DomainRule::pattern)
          .containsExactly(winner, loser);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mysql://db/dw.t", "catalog://default/dw.t", "hdfs://ns1/dw.t"})
  void onlyTheMetastoresTablesFallIntoDomains(String urn) {
    assertThat(new DomainRules(1, TypedRules.read(1, "*.*")).domainOf(Urn.parse(urn))).isEmpty();
  }
}
