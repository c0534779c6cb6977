package dev.wakeline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.RequestOptions;
import dev.wakeline.collector.TestCollector;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One person's window, as wide as a laptop's. Closing it fails the test if a page has logged an
 * error, opened a dialog or asked another host, or if axe has a serious finding on the last page.
 */
final class Chromium implements AutoCloseable {
  private static final Set<String> SERIOUS = Set.of("serious", "critical");

  private final URI collector;
  private final BrowserContext context;
  private final Page page;
  private final List<String> faults = new ArrayList<>();
  private final List<String> requests = new ArrayList<>();
  private final Set<Integer> expectedRefusals = new HashSet<>();

  /** Not signed in. The locale is the browser's, such as en-US or zh-CN. */
  Chromium(URI collector, String locale) {
    this.collector = collector;
    context =
        ChromiumProcess.get()
            .newContext(
                new Browser.NewContextOptions()
                    .setBaseURL(collector.toString())
                    .setLocale(locale)
                    .setViewportSize(1366, 768));
    context.setDefaultTimeout(ChromiumProcess.PATIENCE_MILLIS);
    context.onRequest(this::note);
    context.onConsoleMessage(this::note);
    context.onWebError(error -> faults.add(error.error()));
    context.onDialog(
        dialog -> {
          faults.add("A dialog said: " + dialog.message());
          dialog.dismiss();
        });
    page = context.newPage();
  }

  static Chromium ofStranger(TestCollector collector) {
    return new Chromium(collector.collector().url(), "en-US");
  }

  static Chromium ofAdmin(TestCollector collector) {
    return ofAdmin(collector, "en-US");
  }

  static Chromium ofAdmin(TestCollector collector, String locale) {
    return new Chromium(collector.collector().url(), locale)
        .signIn(collector.collector().signInLink());
  }

  /** Takes the session's cookie, and shows no page. */
  Chromium signIn(URI link) {
    context.request().get(link.toString(), RequestOptions.create().setMaxRedirects(0));
    return this;
  }

  Chromium inTheDark() {
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    return this;
  }

  Page page() {
    return page;
  }

  Page open(String path) {
    page.navigate(path);
    return page;
  }

  /** Clicks the first link with this text, and waits for its page. */
  Page follow(String link) {
    return submit(page.getByRole(AriaRole.LINK, named(link)).first());
  }

  /** Clicks the first button with this text, and waits for the page that answers. */
  Page press(String button) {
    return submit(page.getByRole(AriaRole.BUTTON, named(button)).first());
  }

  private Page submit(Locator control) {
    control.click();
    page.waitForLoadState();
    return page;
  }

  private static Page.GetByRoleOptions named(String name) {
    return new Page.GetByRoleOptions().setName(name).setExact(true);
  }

  /** Chromium logs each answer from 400 up as an error, even a form's own refusal. */
  void expectRefusal(int status) {
    expectedRefusals.add(status);
  }

  /** The paths and queries asked for so far that begin so. */
  List<String> requestsTo(String prefix) {
    return requests.stream().filter(path -> path.startsWith(prefix)).toList();
  }

  /** Has axe look at the page as it is now. */
  void audit() {
    new AxeBuilder(page)
        .setLegacyMode(true).analyze().getViolations().stream()
            .filter(rule -> SERIOUS.contains(rule.getImpact()))
            .forEach(
                rule ->
                    faults.add(
                        "%s: %s, as in %s"
                            .formatted(
                                page.url(), rule.getHelp(), rule.getNodes().get(0).getHtml())));
  }

  /** What has gone wrong so far, which closing then no longer reports. */
  List<String> takeFaults() {
    List<String> taken = List.copyOf(faults);
    faults.clear();
    return taken;
  }

  private void note(Request request) {
    String url = request.url();
    if (url.startsWith(collector + "/")) {
      requests.add(url.substring(collector.toString().length()));
    } else if (!url.startsWith("data:") && !url.startsWith("blob:")) {
      faults.add(page.url() + " asked another host: " + url);
    }
  }

  private void note(ConsoleMessage message) {
    if (message.type().equals("error")
        && expectedRefusals.stream()
            .noneMatch(status -> message.text().contains("responded with a status of " + status))) {
      faults.add(message.location() + ": " + message.text());
    }
  }

  @Override
  public void close() {
    try (context) {
      if (page.url().startsWith(collector.toString())) {
        audit();
      }
    }
    assertThat(faults).as("What went wrong in Chromium").isEmpty();
  }
}
