package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.wakeline.collector.Hubs;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LineageGraphIT {
  private static final String MARKUP = "y.<i>&amp;";

  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  @AutoClose private final Chromium chromium = Chromium.ofAdmin(COLLECTOR);
  private final Page page = chromium.page();

  @BeforeAll
  static void fillTheCatalog() {
    Story story = new Story();
    Hubs.readers(story, 2000);
    Hubs.upstreams(story, 5000);
    Hubs.wide(story, 800);
    Hubs.diamondInACycle(story);
    story.inJob("<b>nightly").overwrite("y.t").from(MARKUP).succeeds();
    Hubs.sendAndAwait(story, COLLECTOR);
  }

  @Test
  void twoThousandReadersAreOneCappedHopAndACountFromWhichAnyCanBePicked() {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "dim.date", "");
    Locator count = page.locator(".graph-card.more button");
    assertThat(count).hasText("1,988 moreList all 2,000 downstream");
    assertThat(graph.positions()).hasSize(14);
    assertThat(chromium.requestsTo("/lineage")).hasSize(1);
    Map<String, String> before = graph.positions();

    graph.click(count);
    page.keyboard().insertText("R1999");
    assertThat(graph.side()).containsText("1 matching, of 2,000 datasets");
    graph.click(graph.side().getByText("rpt.r1999"));

    assertThat(graph.card("rpt.r1999")).isInViewport();
    assertThat(count).containsText("1,987 more");
    assertThat(graph.positions()).containsAllEntriesOf(before).hasSize(15);
  }

  @Test
  void fiveThousandUpstreamsArePagedWithTheirTrueTotal() {
    GraphOnScreen.open(chromium, "dw.hub", "");
    assertThat(page.locator(".graph-card.more")).containsText("4,988 more");

    chromium.follow("List");
    page.locator("#upstream [rel=next]").click();
    assertThat(page.locator("#upstream tbody tr").first()).containsText("ods.t0050");
    assertThat(page.locator("#upstream h2")).hasText("Upstream 5,000 datasets");
    page.getByLabel("Filter by name").fill("t499");
    chromium.press("Show");

    assertThat(page.locator("#upstream h2")).hasText("Upstream 10 matching, of 5,000 datasets");
    assertThat(page.locator("#upstream tbody tr")).hasCount(10);
  }

  @Test
  void changingTheDepthFiveTimesMakesFiveRequestsAndDoublesNothing() {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "x.bottom", "");
    Map<String, String> before = graph.positions();

    for (String depth : List.of("2", "5", "1", "3", "10")) {
      page.getByLabel("Depth").selectOption(depth);
    }
    page.waitForURL(url -> url.endsWith("depth=10"));

    assertThat(chromium.requestsTo("/lineage/")).hasSize(5);
    assertThat(graph.arrows()).hasSize(7).doesNotHaveDuplicates();
    assertThat(graph.positions()).hasSize(6).containsAllEntriesOf(before);
    assertThat(graph.positions().values()).doesNotHaveDuplicates();
  }

  @Test
  void oneOfEightHundredColumnsIsTracedAtATimeAndStoppingKeepsViewportAndFocus() {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "ads.wide", "");
    graph.click(page.getByText("Trace a column"));
    assertThat(graph.side()).containsText("800 columns");
    page.keyboard().insertText("c079");
    Locator column = graph.side().locator("[data-column=c0799]");

    graph.click(graph.side().locator("[data-column=c0790]"));
    graph.click(column);
    assertThat(page.locator(".graph-card.traced .graph-about"))
        .hasText(new String[] {"c0799", "c0799", "c0799"});
    assertThat(page.locator("#upstream tbody tr")).hasCount(2);
    graph.click(page.getByLabel("Zoom in"));
    String viewport = graph.viewport();
    Map<String, String> traced = graph.positions();
    graph.click(page.getByLabel("Stop tracing"));

    assertThat(page.locator("#trace, .traced")).hasCount(0);
    assertThat(column).isFocused();
    assertThat(graph.viewport()).isEqualTo(viewport);
    assertThat(traced).hasSize(3).containsAllEntriesOf(graph.positions());
    assertThat(chromium.requestsTo("/lineage/")).hasSize(3);
    // Axe would take seconds over so many buttons.
    page.keyboard().press("Escape");
    assertThat(graph.face("ads.wide")).isFocused();
  }

  @Test
  void clickingThreeNodesChangesTheSidePanelAndNotTheLayout() {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "x.bottom", "");
    Map<String, String> before = graph.positions();
    String viewport = graph.viewport();

    for (String name : List.of("x.left", "x.report", "x.right")) {
      graph.click(graph.face(name));
      assertThat(graph.side().locator("h3")).hasText(name);
    }

    assertThat(graph.positions()).isEqualTo(before);
    assertThat(graph.viewport()).isEqualTo(viewport);
    assertThat(chromium.requestsTo("/lineage/"))
        .hasSize(3)
        .allMatch(path -> path.startsWith("/lineage/details"));
  }

  @Test
  void anExpansionFetchesOneHopMovesNothingAndIsInTheAddress() {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "x.bottom", "");
    Map<String, String> first = graph.positions();
    String viewport = graph.viewport();
    assertThat(graph.handle("x.left", "up")).hasText("+1");

    graph.toggle("x.left", "up");
    assertThat(graph.viewport()).isEqualTo(viewport);
    graph.toggle("x.right", "up");
    graph.toggle("x.top", "up");
    Map<String, String> all = graph.positions();
    assertThat(all).hasSize(6).containsAllEntriesOf(first);
    assertThat(graph.arrows()).hasSize(7).doesNotHaveDuplicates();
    assertThat(chromium.requestsTo("/lineage/")).hasSize(3);

    page.reload();
    assertThat(graph.settled().positions()).isEqualTo(all);
    graph.toggle("x.left", "up");
    assertThat(graph.positions()).isEqualTo(all);
    graph.toggle("x.right", "up");
    assertThat(graph.positions()).isEqualTo(first);
    assertThat(graph.handle("x.right", "up")).isFocused();
    page.goBack();
    assertThat(graph.card("x.origin")).isAttached();
  }

  @Test
  void theKeyboardGoesFromCardToCardAndPansAndZooms() {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "x.bottom", "");
    String fitted = graph.viewport();

    graph.face("x.bottom").press("ArrowLeft");
    page.keyboard().press("ArrowDown");
    assertThat(graph.face("x.right")).isFocused();
    page.locator("#graph").press("ArrowLeft");
    assertThat(graph.viewport()).isNotEqualTo(fitted).contains("scale(1)");
    page.keyboard().press("+");
    assertThat(graph.viewport()).contains("scale(1.25)");
    page.keyboard().press("0");
    assertThat(graph.viewport()).isEqualTo(fitted);
  }

  @Test
  void namesStayTextOnTheScreenAndInThePictures() throws IOException {
    GraphOnScreen graph = GraphOnScreen.open(chromium, "y.t", "");
    graph.click(page.getByLabel("Jobs"));

    assertThat(graph.face(MARKUP)).containsText(MARKUP);
    assertThat(page.locator(".graph-job:visible")).hasText("<b>nightly");
    assertThat(save("Picture as SVG").path())
        .content()
        .contains(">y.&lt;i&gt;&amp;amp;</text>", ">&lt;b&gt;nightly</text>");
    assertThat(ImageIO.read(save("Picture as PNG").path().toFile()).getWidth()).isGreaterThan(900);
    assertThat(chromium.requestsTo("/lineage/")).isEmpty();
  }

  private Download save(String choice) {
    page.locator(".lineage-export summary").click();
    return page.waitForDownload(() -> page.getByText(choice).click());
  }
}
