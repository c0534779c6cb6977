package dev.wakeline.detection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.detection.ColumnCounts.Matches;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Precision and recall by column. "Not enough to tell" counts as not found. */
class AccuracyTest {
  private static final double BAR = 0.98;
  private static final List<String> DIRT =
      Arrays.asList(null, null, null, "", "N/A", "无", "0", "test", "123456", "11111111111", "见备注");

  private static final class Score {
    private int right;
    private int wrong;
    private int missed;

    double precision() {
      return right / (double) (right + wrong);
    }

    double recall() {
      return right / (double) (right + missed);
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%d right, %d wrong, %d missed: precision %.4f, recall %.4f",
          right,
          wrong,
          missed,
          precision(),
          recall());
    }
  }

  private final Detector detector = Detector.of(List.of());
  private final Map<String, Score> scores = new TreeMap<>();
  private final Map<String, Integer> mistakes = new TreeMap<>();
  private int columns;

  @Test
  void eachClassIsAboveTheBarOnTheColumnsThatItWasDevelopedWith() {
    measure(
        LongStream.of(1),
        List.of(60, 200),
        random -> Stream.concat(known(random).stream(), atHome(random).stream()).toList());
  }

  @Test
  @Tag("full")
  void eachClassIsAboveTheBarOnOtherSeedsLocalesAndLookAlikes() {
    measure(
        LongStream.rangeClosed(101, 110),
        List.of(60, 200, 1_000),
        random -> {
          List<Specimen> all = known(random);
          Stream.of("de-DE", "fr-FR", "ja-JP", "zh-TW")
              .forEach(tag -> all.addAll(FakedColumns.of(Locale.forLanguageTag(tag), random)));
          all.addAll(new LookAlikes(random).unseen());
          return all;
        });
  }

  @Test
  @Tag("full")
  void eachClassIsAboveTheBarOnOtherSeedsOfPlainProvidersAndWarehouseColumns() {
    measure(LongStream.rangeClosed(201, 205), List.of(60, 200, 1_000), AccuracyTest::atHome);
  }

  /** Most countries' ID numbers are not known, so recall has no bar here. */
  @Test
  @Tag("full")
  void nothingIsFoundWronglyInTwentyOtherLocales() {
    score(
        LongStream.of(201),
        List.of(60, 200),
        random -> EveryProvider.in(EveryProvider.ABROAD, random));

    assertThat(scores.values()).allMatch(score -> score.precision() > BAR);
  }

  private static List<Specimen> atHome(Random random) {
    List<Specimen> all = new ArrayList<>(EveryProvider.in(EveryProvider.HOME, random));
    all.addAll(EveryProvider.anywhere(random));
    all.addAll(new WarehouseColumns(random).sensitive());
    all.addAll(new WarehouseColumns(random).lookAlikes());
    return all;
  }

  private static List<Specimen> known(Random random) {
    List<Specimen> all = new ArrayList<>(FakedColumns.chinese(random));
    all.addAll(FakedColumns.of(Locale.US, random));
    all.addAll(FakedColumns.of(Locale.UK, random));
    all.addAll(new LookAlikes(random).known());
    return all;
  }

  private void measure(
      LongStream seeds, List<Integer> sizes, Function<Random, List<Specimen>> kinds) {
    score(seeds, sizes, kinds);
    assertThat(scores)
        .hasSameSizeAs(DataClass.BUILT_IN)
        .allSatisfy(
            (dataClass, score) ->
                assertThat(List.of(score.precision(), score.recall()))
                    .as(dataClass)
                    .allMatch(figure -> figure > BAR));
  }

  private void score(
      LongStream seeds, List<Integer> sizes, Function<Random, List<Specimen>> kinds) {
    seeds
        .mapToObj(Random::new)
        .forEach(
            random ->
                kinds
                    .apply(random)
                    .forEach(
                        kind -> sizes.forEach(rows -> judge(kind, column(kind, rows, random)))));

    System.out.println(columns + " columns");
    scores.forEach((dataClass, score) -> System.out.println(dataClass + ": " + score));
    mistakes.forEach((mistake, count) -> System.out.println(count + " × " + mistake));
  }

  /** Up to three rows in ten are dirt, and one in fifty has lost its end. */
  private static List<String> column(Specimen kind, int rows, Random random) {
    double dirty = 0.3 * random.nextDouble();
    return Stream.generate(kind.values())
        .limit(rows)
        .map(
            value ->
                random.nextInt(50) == 0
                    ? value.substring(0, random.nextInt(value.length()))
                    : value)
        .map(value -> random.nextDouble() < dirty ? DIRT.get(random.nextInt(DIRT.size())) : value)
        .toList();
  }

  private void judge(Specimen kind, List<String> values) {
    columns++;
    List<String> found =
        Verdict.of("c1", detector.count(values)).found().stream().map(Matches::dataClass).toList();
    for (DataClass dataClass : DataClass.BUILT_IN) {
      String name = dataClass.name();
      Score score = scores.computeIfAbsent(name, any -> new Score());
      if (found.contains(name) && kind.classes().contains(name)) {
        score.right++;
      } else if (found.contains(name)) {
        score.wrong++;
        mistakes.merge(name + " wrongly in " + kind.name(), 1, Integer::sum);
      } else if (kind.classes().contains(name)) {
        score.missed++;
        mistakes.merge(
            name + " missed in " + kind.name() + " of " + values.size(), 1, Integer::sum);
      }
    }
  }
}
