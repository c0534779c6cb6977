package dev.wakeline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.microsoft.playwright.Page;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.web.Tour;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Opens a page of each kind, for axe to look at. */
class EveryPageIT {
  /** Files, parts of pages, and the form that AccountsIT opens. */
  private static final Set<String> NO_PAGES =
      Set.of(
          "/dictionary/export",
          "/dictionary/import/report",
          "/healthz",
          "/lineage/details",
          "/lineage/drawing",
          "/lineage/export",
          "/lineage/hop",
          "/lineage/neighbours",
          "/lineage/trace",
          "/search/suggestions",
          "/sign-in");

  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();
  private static final Map<String, String> ADDRESSES = new TreeMap<>();

  @BeforeAll
  static void findAnAddressOfEachPage() {
    Tour.of(COLLECTOR)
        .walk(path -> COLLECTOR.request(path, TestCollector.ADMIN))
        .keySet()
        .forEach(address -> ADDRESSES.putIfAbsent(URI.create(address).getPath(), address));
  }

  @Test
  void noPageIsLeftOut() throws IOException {
    assertThat(Resources.readLines(Resources.getResource("who-may.txt"), UTF_8))
        .filteredOn(line -> line.matches("\\w+ +GET +/(?!api/|assets/).*"))
        .map(line -> line.substring(line.indexOf('/')))
        .filteredOn(path -> !ADDRESSES.containsKey(path))
        .containsExactlyInAnyOrderElementsOf(NO_PAGES);
  }

  @Test
  void eachIsSoundAndFitsALaptop() {
    openAll(Chromium.ofAdmin(COLLECTOR));
  }

  @Test
  @Tag("full")
  void soIsEachInChineseAndInTheDark() {
    openAll(Chromium.ofAdmin(COLLECTOR, "zh-CN").inTheDark());
  }

  private static void openAll(Chromium chromium) {
    List<String> tooWide = new ArrayList<>();
    try (chromium) {
      for (String address : ADDRESSES.values()) {
        Page page = chromium.open(address);
        chromium.audit();
        if ((boolean) page.evaluate("document.documentElement.scrollWidth > innerWidth")) {
          tooWide.add(address);
        }
      }
    }
    assertThat(tooWide).isEmpty();
  }
}
