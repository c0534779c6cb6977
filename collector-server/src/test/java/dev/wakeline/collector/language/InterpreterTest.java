package dev.wakeline.collector.language;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterpreterTest {
  private static final Phrasebook BOOK =
      new Phrasebook(
          Map.of("Name", "名称", "table", "表", "view", "视图", "{0} rows", "{0} 行"),
          Map.ofEntries(
              entry("Try again.", "请重试。"),
              entry("No run has the id {0}.", "没有 ID 为 {0} 的运行。"),
              entry("It is late. Wait for {0}.", "已延迟，请等待 {0}。"),
              entry("{0} was renamed to {1}.", "{1} 原名 {0}。"),
              entry("It failed: {0}", "失败：{0}"),
              entry("Skipped, because {0}.", "已跳过，因为{0:told}。"),
              entry("Read {0} in {1}.", "读取了 {0}，共 {1:told}。"),
              entry("not {0}", "并非{0:told}"),
              entry("{0} in {1}", "{1} 中的 {0}"),
              entry("added {0}", "新增 {0}"),
              entry("dropped {0}", "删除 {0}")));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Try again.                              | 请重试。
          a.b was renamed to a.c.                 | a.c 原名 a.b。
          No run has the id x. Try again.         | 没有 ID 为 x 的运行。请重试。
          Try again. It is late. Wait for etl.    | 请重试。已延迟，请等待 etl。
          Try again. a was renamed to b.          | 请重试。b 原名 a。
          added a, dropped b and added c; added d | 新增 a，删除 b，新增 c；新增 d
          Name: 2.                                | 名称：2。
          Added a.                                | 新增 a。
          table or view                           | 表或视图
          1,200 rows, 1 row                       | 1,200 行，1 行
          Skipped, because added a; dropped b.    | 已跳过，因为新增 a；删除 b。
          It failed: No space. Left on device     | 失败：No space. Left on device
          It failed: Boom. Bang. Try again.       | 失败：Boom. Bang。请重试。
          Read sign in log in 3 rows.             | 读取了 sign in log，共 3 行。
          3 小时                                  | 3 小时
          """)
  void sentencesAndListsAreReadPartByPart(String english, String chinese) {
    assertThat(shown(english)).isEqualTo(chinese);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          added id, name, table             | 新增 id, name, table
          added id and view, dropped table  | 新增 id and view，删除 table
          Name was renamed to table.        | table 原名 Name。
          No run has the id {1} $0.         | 没有 ID 为 {1} $0 的运行。
          """)
  void aUsersNameStaysAsItIs(String english, String chinese) {
    assertThat(shown(english)).isEqualTo(chinese);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "No run has the id x. Ask somebody else.",
        "Something broke. a was renamed to b.",
        "added a; something else happened",
        "Could not find the file in HDFS",
        "The engine could not read rows"
      })
  void aSlotTakesInNoSentenceBesideIt(String english) {
    assertThat(shown(english)).isEqualTo("<" + english + ">");
  }

  @Test
  void anUnknownValueOfAToldSlotIsMarkedAlone() {
    assertThat(shown("Skipped, because it rained.")).isEqualTo("已跳过，因为<it rained>。");
  }

  @Test
  void aLongListIsReadAndAnEndlessOneIsLeft() {
    assertThat(shown("added a, ".repeat(100) + "added b")).isEqualTo("新增 a，".repeat(100) + "新增 b");
    for (String text : List.of("added a, ".repeat(800) + "x", "added a. ".repeat(100_000))) {
      assertThat(shown(text)).isEqualTo("<" + text + ">");
    }
  }

  @Test
  void nestingIsFollowedOnlySoFar() {
    assertThat(shown("not ".repeat(1_000) + "table"))
        .isEqualTo("并非".repeat(5) + "<" + "not ".repeat(995) + "table>");
  }

  @Test
  void noNameIsLostFromAnyJumbleOfKnownWords() {
    List<String> bits =
        List.of(
            "added ", "not ", " in ", ", ", ". ", "; ", " and ", ".", "It failed: ", "Zq", "\n");
    Random random = new Random(8);
    for (int round = 0; round < 500; round++) {
      String text =
          random.ints(random.nextInt(14), 0, bits.size()).mapToObj(bits::get).collect(joining());

      assertThat(BOOK.translate(text).text().split("Zq", -1))
          .as(text)
          .hasSameSizeAs(text.split("Zq", -1));
    }
  }

  /** What stays English is in angle brackets. */
  private static String shown(String english) {
    return BOOK.translate(english).pieces().stream()
        .map(piece -> piece.english() ? "<" + piece.text() + ">" : piece.text())
        .collect(joining());
  }
}
