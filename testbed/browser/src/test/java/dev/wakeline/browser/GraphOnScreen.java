package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;

/** The lineage graph, as a visitor sees and uses it. Each action waits until it is done. */
record GraphOnScreen(Page page) {
  static GraphOnScreen open(Chromium chromium, String name, String more) {
    String urn = URLEncoder.encode(TestCollector.urn(name), UTF_8);
    return new GraphOnScreen(chromium.open("/lineage?urn=" + urn + more)).settled();
  }

  GraphOnScreen settled() {
    assertThat(page.locator("#graph:not([aria-busy]) .root")).isAttached();
    page.evaluate("Promise.allSettled(document.getAnimations().map(it => it.finished))");
    return this;
  }

  Locator card(String name) {
    return page.locator("[data-urn='" + TestCollector.urn(name) + "']");
  }

  Locator face(String name) {
    return card(name).locator(".graph-face");
  }

  Locator handle(String name, String way) {
    return card(name).locator(".graph-handle." + way);
  }

  Locator side() {
    return page.locator("#graph-side");
  }

  void click(Locator control) {
    control.click();
    settled();
  }

  /** By keyboard, which also reaches a card that is out of sight. */
  void toggle(String name, String way) {
    handle(name, way).press("Enter");
    settled();
  }

  /** Each card's place in the layout, whatever the panning and zoom. */
  @SuppressWarnings("unchecked")
  Map<String, String> positions() {
    return (Map<String, String>)
        page.evaluate(
            """
            Object.fromEntries([...document.querySelectorAll('.graph-card')].map(
              it => [it.dataset.urn ?? it.dataset.id, it.offsetLeft + ',' + it.offsetTop]))""");
  }

  String viewport() {
    return page.locator(".graph-world").getAttribute("style");
  }

  @SuppressWarnings("unchecked")
  List<String> arrows() {
    return (List<String>)
        page.locator(".graph-arrow")
            .evaluateAll("all => all.map(it => it.dataset.from + it.dataset.to)");
  }
}
