package dev.wakeline.collector.columns;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          COPIED      # u.`Phone`
          COPIED      # CAST(phone AS decimal(20,0))
          COPIED      # CAST(phone AS array<string>)
          COPIED      # coalesce(phone, '')
          COPIED      # CASE WHEN id > 0 AND phone IS NOT NULL THEN phone END
          COPIED      # if(id = 1, md5(phone), phone)
          COPIED      # md5(phone) UNION phone
          COPIED      # lag(phone, 1) OVER (PARTITION BY id ORDER BY id DESC)
          TRANSFORMED # concat('+86', phone)
          TRANSFORMED # phone || 'md5(' || id
          TRANSFORMED # phone.home
          TRANSFORMED # phone[0]
          TRANSFORMED # concat(count(phone), max(phone))
          HASHED      # sha2(concat('salt', phone), 256)
          HASHED      # upper(MD5(CAST(phone AS BINARY)))
          HASHED      # my_udf(md5(phone))
          COUNTED     # count(DISTINCT phone)
          COUNTED     # count(phone) / count(id)
          COUNTED     # length(my_udf(phone))
          TESTED      # sum(CASE WHEN phone <> '' THEN 1 ELSE 0 END)
          TESTED      # CASE phone WHEN '1' THEN id END
          TESTED      # if(phone LIKE '138%', 'a', 'b')
          TESTED      # phone IS NULL
          TESTED      # row_number() OVER (PARTITION BY phone ORDER BY id DESC)
          UNKNOWN     # my_udf(phone)
          UNKNOWN     # tools.md5(phone)
          UNKNOWN     # 'phone'
          UNKNOWN     # x.contact
          UNKNOWN     # concat(count(phone), x.contact)
          UNKNOWN     # (SELECT phone FROM t WHERE id = 1)
          UNKNOWN     # count(phone
          UNKNOWN     # transform(phone, x -> x)
          """)
  void anExpressionTellsWhatBecomesOfItsSource(Passage expected, String expression) {
    assertThat(passages(expression, "phone", "id")).containsEntry("phone", expected);
  }

  @Test
  void aTemporaryTablesColumnIsSeenThrough() {
    assertThat(passages("upper(p)\n-- p is md5(phone)", "phone"))
        .containsEntry("phone", Passage.HASHED);
    assertThat(passages("trim(phone)\n-- phone is md5(phone)", "phone"))
        .containsEntry("phone", Passage.HASHED);
    assertThat(passages("count(p)\n-- p is trim(q)\n-- q is phone", "phone"))
        .containsEntry("phone", Passage.COUNTED);
  }

  @Test
  void aMissingOrEndlesslyNestedExpressionIsUnknown() {
    assertThat(passages(null, "phone")).containsEntry("phone", Passage.UNKNOWN);
    assertThat(passages("count(".repeat(20_000) + "phone" + ")".repeat(20_000), "phone"))
        .containsEntry("phone", Passage.UNKNOWN);
  }

  private static Map<String, Passage> passages(String expression, String... sources) {
    return Passages.of(
        new Derivation.Column<>(
            Arrays.stream(sources).map(name -> new ColumnOf<>("t", name)).toList(), expression));
  }
}
