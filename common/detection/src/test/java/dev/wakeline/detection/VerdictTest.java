package dev.wakeline.detection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.detection.ColumnCounts.Matches;
import dev.wakeline.detection.Verdict.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static final Detector DETECTOR = Detector.of(List.of());

  private static String phone(int row) {
    return List.of("138", "159", "186").get(row % 3) + (12_345_678 + 7_919 * row);
  }

  private static List<String> rows(int count, IntFunction<String> value) {
    return IntStream.range(0, count).mapToObj(value).toList();
  }

  private static Outcome outcome(String name, List<String> values) {
    return Verdict.of(name, DETECTOR.count(values)).outcome();
  }

  @Test
  void countsLeaveOutPlaceholdersAndTellWholeValuesFromEmbeddedOnes() {
    List<String> values = new ArrayList<>(rows(10, VerdictTest::phone));
    values.addAll(Arrays.asList(null, " ", "N/A", "无", "00000000000", "138****5678"));
    values.addAll(List.of(phone(0), "请拨 " + phone(10), "ask at the desk"));

    assertThat(DETECTOR.count(values))
        .isEqualTo(new ColumnCounts(19, 13, 12, List.of(new Matches("phone", 12, 1, 11, 0))));
  }

  @Test
  void tooFewValuesOrMatchesAreNotEnoughToTell() {
    assertThat(outcome("c", rows(4, VerdictTest::phone))).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("c", rows(5, VerdictTest::phone))).isEqualTo(Outcome.SENSITIVE);
    assertThat(outcome("c", rows(19, row -> "paid"))).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("c", rows(20, row -> "paid"))).isEqualTo(Outcome.CLEAN);
    assertThat(outcome("c", rows(500, row -> phone(0)))).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("c", rows(500, row -> null))).isEqualTo(Outcome.UNCLEAR);
  }

  @Test
  void aMaskedColumnIsNotCalledClean() {
    assertThat(outcome("c", rows(100, row -> "xxxxxxx" + (1000 + row)))).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("c", rows(100, row -> "138****" + (1000 + row)))).isEqualTo(Outcome.UNCLEAR);
  }

  @Test
  void onlyItsNameTellsSortedPhoneNumbersFromSerialNumbers() {
    List<String> sorted = rows(100, row -> Long.toString(13_000_000_000L + 4_321L * row));

    assertThat(outcome("order_no", sorted)).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("phone_model_id", sorted)).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("user_mobile", sorted)).isEqualTo(Outcome.SENSITIVE);
    assertThat(outcome("user_mobile", rows(100, row -> "ios"))).isEqualTo(Outcome.CLEAN);
  }

  @Test
  void aNameSettlesOnlyTheDoubtOfItsOwnClass() {
    List<String> principals = rows(30, row -> "user" + row + "@EXAMPLE.COM");

    assertThat(outcome("mobile_user", principals)).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("email", principals)).isEqualTo(Outcome.SENSITIVE);
  }

  @Test
  void phoneNumbersAmongManyMistypedOnesAreNotCalledClean() {
    List<String> typed = rows(100, row -> row % 4 == 0 ? "" + (12_000_000_000L + row) : phone(row));

    assertThat(outcome("c", typed)).isEqualTo(Outcome.UNCLEAR);
    assertThat(outcome("mobile", typed)).isEqualTo(Outcome.SENSITIVE);
  }

  @Test
  void oldIdNumbersThatPassAsCardsByChanceAreNoCards() {
    List<String> shandong = rows(500, row -> "370202650412" + (100 + row));

    assertThat(DETECTOR.count(shandong).matches())
        .extracting(Matches::dataClass)
        .containsExactly("national-id");
  }

  @Test
  void aFieldOfJsonIsNotHiddenByTheLookAlikesBesideIt() {
    List<String> orders =
        rows(
            100,
            row -> "{\"no\":\"" + (22_000_000_000L + row) + "\",\"to\":\"" + phone(row) + "\"}");

    assertThat(Verdict.of("c", DETECTOR.count(orders)).found())
        .containsExactly(new Matches("phone", 100, 100, 100, 0));
  }
}
