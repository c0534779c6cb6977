package dev.wakeline.collector.reruns;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.work.Lines;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.Work;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The run "bad" writes the bad version. A step is shown as id, ? if only possible, what it follows
 * and its cautions.
 */
class PlanTest {
  static Stream<Arguments> cases() {
    return Stream.of(
        arguments(
            "only readers of that partition, and their descendants",
            "bad: o[dt=8] =; a1: d[dt=8] = o[dt=8]; a2: d[dt=9] = o[dt=9]; b1: g[dt=8] = d[dt=8]; b2: g[dt=9] = d[dt=9]; c: w[dt=9] = d[dt=8,dt=9]",
            "a1, b1<a1, c<a1"),
        arguments(
            "not those that read the version before",
            "good: o[dt=8] =; a: d[dt=8] = o[dt=8]; bad: o[dt=8] =; b: e[dt=8] = o[dt=8]; c: g[dt=8] = d[dt=8]",
            "b"),
        arguments(
            "not those that read the repair",
            "bad: o[dt=8] =; a: d[dt=8] = o[dt=8]; fix: o[dt=8] =; b: e[dt=8] = o[dt=8]",
            "a"),
        arguments(
            "what was remade is left out, and its stale readers stay",
            "bad: o[dt=8] =; a1: d[dt=8] = o[dt=8]; b: g[dt=8] = d[dt=8]; fix: o[dt=8] =; a2: d[dt=8] = o[dt=8]",
            "b"),
        arguments(
            "a rerun before the repair takes the first run's place",
            "bad: o[dt=8] =; a1: d[dt=8] = o[dt=8]; b: g[dt=8] = d[dt=8]; a2: d[dt=8] = o[dt=8]",
            "a2, b<a2"),
        arguments(
            "a rerun from an input that is still stale mends nothing",
            "bad: o[dt=8] =; a: d[dt=8] = o[dt=8]; b1: g[dt=8] = d[dt=8]; fix: o[dt=8] =; b2: g[dt=8] = d[dt=8]",
            "a, b2<a"),
        arguments(
            "a failed statement wrote nothing, and a failed export may have",
            "bad: o[dt=8] =; a!: d[dt=8] = o[dt=8]; b!: mysql ~ o[dt=8]",
            "b UPDATES FAILED"),
        arguments(
            "a rerun waits for an input that went bad after its first run",
            "bad: o[dt=8] =; a: g[dt=8] = o[dt=8] dim; b: dim = o[dt=8]",
            "b, a<b"),
        arguments(
            "but not for one that is made from its own output",
            "bad: o[dt=8] =; a: g[dt=8] = o[dt=8] dim; b: e = g[dt=8]; c: dim = e",
            "a, b<a, c<b"),
        arguments(
            "it waits for the partition that it reads, whichever was remade last",
            "bad: o[dt=8] =; a: d[dt=8,dt=9] = o[dt=8]; b: g = d[dt=8]; c: d[dt=8] = o[dt=8]; e: d[dt=9] = o[dt=9]",
            "c, b<c"),
        arguments(
            "a run that sent no end may have written",
            "bad: o[dt=8] =; a?: d[dt=8] = o[dt=8]; b: g[dt=8] = d[dt=8]",
            "a NO_END, b?<a"),
        arguments(
            "a failed repair replaces nothing",
            "bad: o[dt=8] =; fix!: o[dt=8] =; a: d[dt=8] = o[dt=8]",
            "a"),
        arguments(
            "a table that reads its day before carries it on",
            "bad: o[dt=8] =; a1: t[dt=8] = o[dt=8] t[dt=7]; a2: t[dt=9] = o[dt=9] t[dt=8]; a3: t[dt=10] = o[dt=10] t[dt=9]",
            "a1, a2<a1, a3<a2"),
        arguments(
            "a table that reads all of itself must be restored",
            "bad: o[dt=8] =; a1: t = o[dt=8] t; a2: t = o[dt=9] t",
            "a1 READS_ITSELF, a2<a1 READS_ITSELF"),
        arguments(
            "a staging table that holds a later day is made again",
            "bad: o[dt=8] =; s1: s = o[dt=8]; a1: d[dt=8] = s; s2: s = o[dt=9]; a2: d[dt=9] = s",
            "s1 REPLACES_NEWER, a1<s1"),
        arguments(
            "so are two of them in a row",
            "bad: o[dt=8] =; s1: s = o[dt=8]; t1: t = s; a1: d[dt=8] = t; s2: s = o[dt=9]; t2: t = s",
            "s1 REPLACES_NEWER, t1<s1 REPLACES_NEWER, a1<t1"),
        arguments(
            "but not one that holds the repaired day",
            "bad: o[dt=8] =; s1: s = o[dt=8]; a: d[dt=8] = s; fix: o[dt=8] =; s2: s = o[dt=8]",
            "a"),
        arguments(
            "two days take turns in one staging table",
            "bad: o[dt=8] =; s1: s = o[dt=7,dt=8]; a1: d[dt=8] = s; s2: s = o[dt=8,dt=9]; a2: d[dt=9] = s",
            "s1, a1<s1, s2<s1<a1, a2<s2"),
        arguments(
            "of a table that is rebuilt each night, only the last run",
            "bad: o[dt=8] =; a1: t = o[dt=8]; a2: t = o[dt=8,dt=9]; a3: t = o[dt=8,dt=9,dt=10]",
            "a3"),
        arguments(
            "an append would double",
            "bad: o[dt=8] =; a1: t + o[dt=8]; a2: t + o[dt=9]; b: g = t",
            "a1 APPENDS, b<a1"),
        arguments(
            "an append that was repeated has doubled",
            "bad: o[dt=8] =; a1: t + o[dt=8]; fix: o[dt=8] =; a2: t + o[dt=8]",
            "a1 APPENDED_AGAIN"),
        arguments(
            "an export by key is mended by the same day, and not by the next",
            "bad: o[dt=8] =; a1: mysqla ~ o[dt=8]; b1: mysqlb ~ o[dt=8]; fix: o[dt=8] =; a2: mysqla ~ o[dt=8]; b2: mysqlb ~ o[dt=9]",
            "b1 UPDATES"),
        arguments(
            "a read with unnamed partitions is only possible, and so are its descendants",
            "bad: o[dt=8] =; a: d[dt=8] = o[?]; b: g[dt=8] = d[dt=8]; c: h[dt=8] = d[dt=8] o[dt=8]",
            "a?, b?<a, c<a"),
        arguments(
            "a write with unnamed partitions clears nothing",
            "bad: o[dt=8] =; a: d[dt=8] = o[dt=8]; b: d[?] = x; c: e[?] = o[dt=8]",
            "a, c UNNAMED_OUTPUT"),
        arguments(
            "one hour's repair leaves the others bad",
            "bad: o[dt=8/hr=1,dt=8/hr=2] =; fix: o[dt=8/hr=1] =; a: d = o[dt=8/hr=1]; b: e = o[dt=8/hr=2]",
            "b"),
        arguments(
            "a loop back into the partition ends",
            "bad: o[dt=8] =; a: mysql = o[dt=8]; b: o[dt=8] = mysql; c: d[dt=8] = o[dt=8]",
            "a, b<a IN_LOOP, c<b"),
        arguments(
            "a loop that has gone round twice is broken, and says so",
            "bad: o[dt=8] =; a1: t[dt=8] = o[dt=8] u[dt=8]; b: u[dt=8] = t[dt=8]; a2: t[dt=8] = o[dt=8] u[dt=8]",
            "b IN_LOOP, a2<b"),
        arguments(
            "a job that only reads is repeated once",
            "bad: o[dt=8] =; mail1: = o[dt=8]; mail2: = o[dt=8]; check1: = o[dt=8]; fix: o[dt=8] =; check2: = o[dt=8]",
            "mail2"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void itPlans(String rule, String lines, String expected) {
    assertThat(planOf(Lines.works(lines))).as(rule).isEqualTo(expected);
  }

  @Test
  void aRunThatOverlappedTheBadWriteMayHaveReadIt() {
    assertThat(
            planOf(
                List.of(
                    Lines.work("bad: o[dt=8] =", 100, 100),
                    Lines.work("before: d = o[dt=8]", 50, 100),
                    Lines.work("across: e = o[dt=8]", 150, 100))))
        .isEqualTo("across?");
  }

  @Test
  void stepsThatDoNotWaitForEachOtherRunSideBySide() {
    List<Work> works = Lines.works("bad: o[dt=8] =; a: d = o[dt=8]; b: e = o[dt=8]; c: g = d e");
    Past past = pastOf(works);

    assertThat(new Plan(new Spread(badIn(works), past), past).longestChainMillis())
        .isEqualTo(120_000);
  }

  @Test
  void anObservedStepIsNotSaidToHaveReadWhatItOnlyMayHave() {
    List<Work> works = Lines.works("bad: o[dt=8] =; a: d = o[dt=8]; b: e = d o[?]");

    assertThat(new Spread(badIn(works), pastOf(works)).hits().get(1).evidence())
        .extracting(Stain::dataset)
        .containsExactly(Lines.dataset("d"));
  }

  @Test
  void theSpreadStopsAtItsLimit() {
    List<Work> works =
        Lines.works(
            "bad: o[dt=8] ="
                + IntStream.rangeClosed(0, Spread.MAX_HITS)
                    .mapToObj("; a%s: t + o[dt=8]"::formatted)
                    .collect(joining()));

    Spread spread = new Spread(badIn(works), pastOf(works));

    assertThat(spread.hits()).hasSize(Spread.MAX_HITS);
    assertThat(spread.isCut()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: o[dt=8] =; b: o[dt=9] =                                                  | dt=8 | a
          a: o[dt=8] =; b!: o[dt=8] =; c: o[dt=7,dt=8] =                              | dt=8 | c / a
          a: o[dt=8] =; b: o[dt=8] +; c: o[dt=8] =                                    | dt=8 | c / a b
          a: o[dt=8/hr=1] =; b: o[dt=8/hr=2] =; c: o[dt=8/hr=1] =; d: o[dt=8/hr=2] =  | dt=8 | c d / a b
          a: o +; b: o +                                                              | ''   | b / a
          """)
  void aVersionEndsWhenSomeOfItIsReplaced(String lines, String partition, String versions) {
    assertThat(
            Versions.of(Lines.dataset("o"), PartitionName.of(partition), Lines.works(lines))
                .stream()
                .map(version -> version.stream().map(Work::id).collect(joining(" ")))
                .collect(joining(" / ")))
        .isEqualTo(versions);
  }

  private static String planOf(List<Work> works) {
    Past past = pastOf(works);
    List<Stain> bad = badIn(works);
    Plan plan = new Plan(new Spread(bad, past), past);
    return plan.steps().stream()
        .map(
            step ->
                step.work.id()
                    + (step.basis == Basis.POSSIBLE ? "?" : "")
                    + plan.steps().stream()
                        .filter(plan.before(step)::contains)
                        .map(other -> "<" + other.work.id())
                        .collect(joining())
                    + Caution.of(step, plan, bad).stream()
                        .map(caution -> " " + caution)
                        .collect(joining()))
        .collect(joining(", "));
  }

  private static List<Stain> badIn(List<Work> works) {
    return Versions.stainsOf(
        works.stream().filter(work -> work.id().equals("bad")).toList(),
        Lines.dataset("o"),
        PartitionName.of("dt=8"));
  }

  private static Past pastOf(List<Work> works) {
    return new Past() {
      @Override
      public List<Work> runsSince(DatasetId dataset, long time) {
        return works.stream()
            .filter(
                work ->
                    work.readOf(dataset).isPresent()
                        || work.writesTo(dataset).findAny().isPresent())
            .toList();
      }

      @Override
      public List<Past.Declared> declaredReaders(DatasetId dataset) {
        return List.of();
      }

      @Override
      public boolean isDropped(DatasetId dataset) {
        return false;
      }
    };
  }
}
