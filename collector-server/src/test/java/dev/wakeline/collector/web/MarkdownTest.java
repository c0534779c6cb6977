package dev.wakeline.collector.web;

import static org.assertj.core.api.Assertions.assertThat;

import gg.jte.output.StringOutput;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
  private static Element render(String markdown) {
    StringOutput html = new StringOutput();
    Markdown.html(markdown).writeTo(html);
    return Jsoup.parse(html.toString()).expectFirst(".markdown");
  }

  @Test
  void htmlStaysTextAndNothingLoadsOrSetsAStyle() {
    Element page =
        render(
            "# Head\n<script>a</script>\n\n![chart](https://wiki.example/c.png)\n\n| a |\n|--:|\n| 1 |\n\n```bad\nx\n```");

    assertThat(page.select("script, img, h1, h2, [align], [style], code[class]")).isEmpty();
    assertThat(page.text()).contains("<script>a</script>");
    assertThat(page.select("strong, td").eachText()).containsExactly("Head", "1");
    assertThat(page.select("a[rel~=noreferrer]").eachAttr("href"))
        .containsExactly("https://wiki.example/c.png");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "javascript:x",
        "JAVA&#115;CRIPT:x",
        "data:text/html,x",
        "//other.example",
        "/\\other.example",
        "/&#9;/other.example",
        "file:///x",
        "near"
      })
  void anUnsafeLinkIsOnlyItsText(String address) {
    assertThat(render("[words](" + address + ")").html()).isEqualTo("<p>words</p>");
  }

  @Test
  void linksToPagesAndMailWork() {
    assertThat(render("[a](/dataset?urn=x) <pay-team@shop.example>").select("a").eachAttr("href"))
        .containsExactly("/dataset?urn=x", "mailto:pay-team@shop.example");
  }

  @Test
  void whatIsNestedTooDeepOrIsTooLargeStaysText() {
    String wideTable = "|a".repeat(1000) + "\n" + "|-".repeat(1000) + "\n|end".repeat(1000);

    assertThat(render(">".repeat(9_000) + "end").select("blockquote")).hasSizeLessThan(20);
    assertThat(render("*a ".repeat(5_000) + "b*".repeat(5_000)).select("em em"))
        .hasSizeLessThan(40);
    assertThat(render("![".repeat(3_000) + "end" + "](/a)".repeat(3_000)).text()).contains("end");
    assertThat(render(wideTable).select("pre").text()).endsWith("end");
    assertThat(render("**a** ".repeat(10_000)).select("strong")).isEmpty();
    assertThat(render("[a]: /x\n\n" + "[a] ".repeat(1_000)).select("a")).hasSize(200);
  }

  @Test
  void anExcerptHasOnlyTheWords() {
    assertThat(Markdown.excerpt("# 退款\n- **net** of [fees](https://x.example)\n- `a<b`", 100))
        .isEqualTo("退款 net of fees a<b");
  }
}
