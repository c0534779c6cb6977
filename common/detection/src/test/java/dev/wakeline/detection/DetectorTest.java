package dev.wakeline.detection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DetectorTest {
  private static final Detector BUILT_IN = Detector.of(List.of());

  private static Detector with(String regex) {
    return Detector.of(List.of(new CustomPattern("own", regex)));
  }

  private static List<String> found(Detector detector, String text) {
    return detector.find(text).stream()
        .map(span -> span.dataClass() + " " + text.substring(span.start(), span.end()))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "13812345678",
        " 13812345678\r\n",
        "13812345678.0",
        "+8613812345678",
        "+86 138 1234 5678",
        "+86-138-1234-5678",
        "(+86)13812345678",
        "+(86) 138 1234 5678",
        "（86）13812345678",
        "0086 13812345678",
        "8613812345678",
        "86-13812345678",
        "１３８１２３４５６７８",
        "138–1234–5678",
        "\u202d138 1234 5678\u202c",
        "010-62751234",
        "(010) 6275 1234",
        "（0755）86013388",
        "02162751234",
        "0571-85022088-801",
        "0571-85022088转801",
        "+44 20 7946 0958",
        "+44 (0)20 7946 0958",
        "020 7946 0958",
        "(212) 736-5000",
        "1-212-736-5000 x12",
        "212.736.5000",
        "+1 (212) 736-5000",
        "03-3201-3331",
        "+852 2123 4567"
      })
  void aPhoneNumberIsKnownHoweverItIsStored(String value) {
    assertThat(BUILT_IN.classesOf(value)).containsExactly("phone");
  }

  @ParameterizedTest
  @CsvSource({
    "11010519491231002X, national-id",
    "11010519491231002x, national-id",
    "110105 19491231 002X, national-id",
    "110105491231002, national-id",
    "078-05-1120, national-id",
    "4111111111111111, bank-card",
    "4111-1111-1111-1111, bank-card",
    "3782 822463 10005, bank-card",
    "6200000000000005, bank-card",
    "6205 5000 0000 0000 004, bank-card",
    "first.last+shop@example.com.cn, email",
    "13812345678@qq.com, email",
    "pay＠example.com, email"
  })
  void theOtherClassesAreKnown(String value, String dataClass) {
    assertThat(BUILT_IN.classesOf(value)).containsExactly(dataClass);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "12012345678",
        "1381234567",
        "138123456789",
        "-13812345678",
        "13812345678.25",
        "0.13812345678",
        "1772323200",
        "1772323200000",
        "20260301120000",
        "2026-03-01 12:00:00",
        "138.123.45.156",
        "+39.9042112345",
        "138****5678",
        "a13812345678f",
        "490154203237519",
        "356938035643809",
        "110105194912310021",
        "990105194912310023",
        "110105194902300020",
        "4111111111111112",
        "1111111111111117",
        "666-05-1120",
        "icon@2x.png",
        "root@localhost",
        "z***g@qq.com",
        "xxxxx@xxxxxx.xxx",
        "hive/hs2@EXAMPLE.COM",
        "git@example.com:team/repo.git",
        "mysql://etl:secret@db.example.com/shop"
      })
  void aLookAlikeHoldsNothing(String value) {
    assertThat(BUILT_IN.find(value)).isEmpty();
  }

  @Test
  void valuesAreFoundAtTheirPlacesInText() {
    String text =
        "😀请联系１３８１２３４５６７８或 010-62751234 2026-03-01，{\"mail\":\"pay@example.com\",\"card\":4111111111111111} 13912345678 13712345678.";

    assertThat(found(BUILT_IN, text))
        .containsExactly(
            "phone １３８１２３４５６７８",
            "phone 010-62751234",
            "email pay@example.com",
            "bank-card 4111111111111111",
            "phone 13912345678",
            "phone 13712345678");
    assertThat(BUILT_IN.classesOf(text)).isEmpty();
  }

  @Test
  void aUsersPatternMatchesWholeValuesAndWholeWords() {
    Detector staff = with("E\\d{4}|E\\d{6}");

    assertThat(staff.classesOf(" E123456 ")).containsExactly("own");
    assertThat(found(staff, "工号Ｅ１２３４, not RE1234 or E12345")).containsExactly("own Ｅ１２３４");
    assertThat(found(staff, " ".repeat(998) + "E1234 E5678" + " ".repeat(2_000) + "E9999"))
        .containsExactly("own E1234", "own E5678", "own E9999");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(?<=a)b; RE2's syntax",
        "(a)\\1; RE2's syntax",
        "[a; RE2's syntax",
        "a*; empty text",
        "((a{1000}){1000}){1000}; repeats too much",
        "a{900}(?i){900}(?i){900}; repeats too much",
        "(a{900}b{900}){2}; repeats too much"
      })
  void aPatternThatCannotBeUsedIsRefusedWithTheReason(String regex, String reason) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> with(regex))
        .withMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "1", "1 ", "a@", "a.", "(", "a-"})
  void aLongTextThatWouldMakeARegexBacktrackIsSearchedToItsEnd(String unit) {
    assertThat(found(with("(a+)+b"), unit.repeat(30_000) + "，13812345678"))
        .containsExactly("phone 13812345678");
  }

  @Property(seed = "1", tries = 500)
  void anyTextGivesSpansThatLieWithinIt(@ForAll("scraps") String text) {
    assertThat(BUILT_IN.find(text))
        .allMatch(
            span -> 0 <= span.start() && span.start() < span.end() && span.end() <= text.length());
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of(
            "138", "1234", "5678", "0", "86", "+", "(", ")", " ", "-", ".", "X", "@qq.com", "😀",
            "１")
        .list()
        .ofMaxSize(15)
        .map(parts -> String.join("", parts));
  }
}
