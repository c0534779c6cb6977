package dev.wakeline.collector.literals;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.html.HtmlEscapers;
import dev.wakeline.collector.store.Json;
import dev.wakeline.detection.Detector;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In each case, exactly what stands between « and » is to be hidden. */
class PartitionValuesTest {
  private static final UnaryOperator<String> HIDE = values(true)::hiddenIn;

  private static PartitionValues values(boolean complete) {
    Detector detector = Detector.of(List.of());
    return new PartitionValues(
        "name"::equals,
        Set.of("name", "tel", "dt", "hr")::contains,
        () -> complete,
        () -> detector);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dt=2026-03-09/name=«Ann Lee, Jr.»/hr=10",
        "{\"summary\":\"dropped: 2 (name=«Ann», name=«Bo»)\",\"n\":2}",
        "{\"partition\":\"name=«Ann <Lee>»\"}",
        "tel=«13912345678» has 0 rows",
        "tel=«+1 212 555 0100» has 0 rows",
        "hdfs://nn/in/mail=«ann@example.com»/part-0",
        "owner=ann@example.com, totalSize=13912345678",
        "<a href=\"/metric?name=GMV&amp;name=x\"><input name=\"q\">",
        "/sign-in?next=%2Fperson%3Fname%3Dann%40example.com",
        "ON a.name=b.name AND path = '/in/name=${who}'"
      })
  void aPartitionLosesASensitiveValue(String marked) {
    check(marked, HIDE);
  }

  @Test
  void aLinkLosesItToo() {
    assertThat(HIDE.apply("?partition=tel%3D%2B1+212+555+0100&a=1"))
        .isEqualTo("?partition=tel%3D%5Bhidden%5D&a=1");
  }

  @Test
  void whileLabelsAreIncompleteOnlyDatesAndHoursStay() {
    check("retries=many in dt=2026-03-09/tel=«Ann»/hr=10", values(false)::hiddenIn);
  }

  @Test
  void whatPeopleTypedStaysInItsField() {
    String fields = "<p>name=«Ann»</p><textarea rows=\"2\">name=Ann</textarea><input value=";

    check(fields + "\"name=«Ann»\">", page -> PageText.changed(page, false, HIDE));
    check(fields + "\"name=Ann\">", page -> PageText.changed(page, true, HIDE));
  }

  @Test
  void noTextBreaksTheJsonOrThePageThatHoldsIt() {
    List<String> bits =
        List.of("name=", "name%3D", "tel=13912345678", "\"", "'", "\\", "\n", "<", ">", "&", " ");
    Random random = new Random(1);
    for (int round = 0; round < 1_000; round++) {
      String text = random.ints(6, 0, bits.size()).mapToObj(bits::get).collect(joining());
      String escaped = HtmlEscapers.htmlEscaper().escape(text);
      String page = "<p title=\"%s\" id=\"a\">%s</p><p>next</p>".formatted(escaped, escaped);

      assertThat(Json.read(HIDE.apply(Json.write(List.of(text, "next"))), JsonNode.class))
          .hasSize(2);
      assertThat(Jsoup.parse(PageText.changed(page, false, HIDE)).select("#a + p").text())
          .isEqualTo("next");
    }
  }

  private static void check(String marked, UnaryOperator<String> hide) {
    assertThat(hide.apply(marked.replaceAll("[«»]", "")))
        .isEqualTo(marked.replaceAll("«.*?»", "[hidden]"));
  }
}
