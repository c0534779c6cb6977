package dev.wakeline.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The one Chromium of this JVM: the program that CHROMIUM names, or else one on the PATH. */
final class ChromiumProcess {
  static final int PATIENCE_MILLIS = 30_000;

  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome");

  private static Browser browser;

  private ChromiumProcess() {}

  static synchronized Browser get() {
    if (browser == null) {
      Path program = programOrSkip();
      // The driver ends its browser, and itself, when this JVM closes its pipe.
      Playwright driver =
          Playwright.create(
              new Playwright.CreateOptions()
                  .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
      browser =
          driver
              .chromium()
              .launch(
                  new BrowserType.LaunchOptions()
                      .setExecutablePath(program)
                      .setArgs(List.of("--disable-gpu", "--disable-quic")));
    }
    return browser;
  }

  private static Path programOrSkip() {
    Optional<Path> program =
        Optional.ofNullable(System.getenv("CHROMIUM")).map(Path::of).or(ChromiumProcess::onPath);
    String advice = "Install Chromium, or set CHROMIUM to it, to test the pages in a browser.";
    if (System.getenv("CI") != null) {
      assertThat(program).as(advice).isPresent();
    }
    assumeTrue(program.isPresent(), advice);
    return program.get();
  }

  private static Optional<Path> onPath() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> NAMES.stream().map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
