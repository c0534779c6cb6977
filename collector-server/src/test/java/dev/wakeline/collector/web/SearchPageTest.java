package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.net.URLEncoder;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SearchPageTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  private final Story story = new Story();

  private static List<String> names(Document page) {
    return page.select("#tables td a").eachText();
  }

  @Test
  void anEmptyCatalogSaysHowToFillIt() {
    for (String path : List.of("/", "/runs", "/sources")) {
      assertThat(browser.open(path).select("main code").eachText())
          .containsExactly("bin/wakeline doctor", "bin/wakeline demo");
    }
  }

  @Test
  void withNoWordsItListsTablesAndRecentRunsAndDroppedTablesOnRequest() {
    story.create("dw.kept");
    story.create("dw.gone");
    story.drop("dw.gone");
    collector.send(story);

    Document page = browser.open("/");

    assertThat(names(page)).containsExactly("dw.kept");
    assertThat(page.select("#recent .excerpt").eachText())
        .startsWith("DROP TABLE dw.gone")
        .hasSize(3);
    assertThat(names(browser.follow(page, "a:contains(Include dropped)")))
        .containsExactly("dw.kept", "dw.gone");
  }

  @Test
  void theNextPageKeepsTheWords() {
    story.create("dw.a", "id int 订单号");
    story.create("dw.b", "id int 订单号");
    story.create("dw.c");
    collector.send(story);

    Document first = browser.open("/?limit=1&q=" + URLEncoder.encode("订单", UTF_8));
    Document second = browser.follow(first, "a[rel=next]");

    assertThat(first.select("#tables td").first().text()).isEqualTo("dw.a column id 订单号");
    assertThat(names(second)).containsExactly("dw.b");
    assertThat(second.select("a[rel=next]")).isEmpty();
    assertThat(browser.open("/?q=absent").select(".empty").text()).startsWith("Nothing matches");
  }
}
