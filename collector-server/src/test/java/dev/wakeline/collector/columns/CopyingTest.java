package dev.wakeline.collector.columns;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopyingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | a   | a
          true  | a   | dw.`t`.`A`
          true  | 金额 | o.金额
          true  | a   | CAST(cast(t.a AS decimal(10, 2)) AS STRING)
          true  | a b | (a UNION t.b)
          true  | a   | x¶-- x is CAST(a AS int)
          false | a   | a¶-- a is sum(a)
          false | a   | sum(a)
          false | a   | -a
          false | a b | (a) + (b)
          false | a   | coalesce(a, 0)
          false | a   | CAST(a / 100 AS int)
          false | a   | CAST(sum(a) AS int)
          false | a   | a UNION 0
          false | a   | a UNION NULL
          false | a   | a.city
          false | a   | a[0]
          false | a b | a
          false | a   |
          """)
  void onlyASourceItselfOrItsCastIsACopy(boolean copy, String sources, String expression) {
    Derivation.Column<String> column =
        new Derivation.Column<>(
            Splitter.on(' ').splitToStream(sources).map(name -> new ColumnOf<>("t", name)).toList(),
            expression == null ? null : expression.replace('¶', '\n'));

    assertThat(Copying.isCopy(column)).isEqualTo(copy);
  }
}
