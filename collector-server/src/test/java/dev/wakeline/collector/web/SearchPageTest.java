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
    return page.select("#tables a.found").eachText();
  }

  @Test
  void anEmptyCatalogSaysHowToFillIt() {
    for (String path : List.of("/", "/?q=", "/browse", "/runs", "/sources")) {
      assertThat(browser.open(path).select("main code").eachText())
          .containsExactly("bin/wakeline doctor", "bin/wakeline demo");
    }
  }

  @Test
  void withNoWordsItListsTablesAndDroppedOnesOnRequest() {
    story.create("dw.kept");
    story.create("dw.gone");
    story.drop("dw.gone");
    collector.send(story);

    assertThat(names(browser.open("/?q="))).containsExactly("dw.kept");
    assertThat(names(browser.open("/?dropped=true"))).containsExactly("dw.kept", "dw.gone");
  }

  @Test
  void aSystemWithNoDatabasesListsItsDatasetsAndAnEmptyNameHasAnAddress() {
    story.overwrite("file:///orders").from("file:///data/orders", "hdfs://ns1/top").succeeds();
    collector.send(story);

    Document local = browser.follow(browser.open("/browse?platform=file"), "#listing td a");
    Document topLevel = browser.follow(local, "#listing td a");

    assertThat(local.select("#listing td a").eachText()).containsExactly("(top level)", "/data");
    assertThat(topLevel.select("a.found").eachText()).containsExactly("/orders");
    assertThat(browser.open("/browse?platform=hdfs&system=ns1").select("a.found").eachText())
        .containsExactly("/top");
  }

  @Test
  void whereMoreJobsMatchThanAreListedALinkLeadsToAll() {
    for (String job : List.of("load_a", "load_b", "load_c", "sync_load")) {
      story.inJob(job).select().from("ods.a").succeeds();
    }
    collector.send(story);

    Document few = browser.open("/?q=load");

    assertThat(names(few)).hasSize(3);
    assertThat(names(browser.follow(few, ".more-kinds a"))).hasSize(4);
    assertThat(collector.get("search", "q", "load").get("moreOf")).hasToString("[\"job\"]");
    assertThat(collector.get("search", "q", "load_").get("moreOf")).isEmpty();
  }

  @Test
  void theNextPageKeepsTheWords() {
    story.create("dw.a", "id int 订单号");
    story.create("dw.b", "id int 订单号");
    story.create("dw.c");
    collector.send(story);

    Document first = browser.open("/?limit=1&q=" + URLEncoder.encode("订单", UTF_8));
    Document second = browser.follow(first, "a[rel=next]");

    assertThat(first.select("#tables .why").text()).isEqualTo("Column id 订单号");
    assertThat(first.select("#tables mark").text()).isEqualTo("订单");
    assertThat(names(second)).containsExactly("dw.b");
    assertThat(second.select("a[rel=next]")).isEmpty();
    assertThat(browser.open("/?q=absent").select(".empty").text()).startsWith("Nothing matches");
  }
}
