package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.Probing;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AccountsIT {
  private static final String TABLE = "?urn=" + TestCollector.urn("dw.t");

  @AutoClose private final TestCollector collector = new TestCollector();

  private static void signIn(Page page, String name, String password) {
    page.fill("#by-password [name=name]", name);
    page.fill("#by-password [name=password]", password);
    page.keyboard().press("Enter");
  }

  @Test
  void theFirstAdminSignsInWithTheTokenAddsAUserAndFindsThatInTheAuditLog() {
    try (Chromium chromium = Chromium.ofStranger(collector)) {
      chromium.expectRefusal(401);
      chromium.expectRefusal(400);
      Page page = chromium.open("/users");
      page.fill("#token", TestCollector.ADMIN);
      chromium.press("Sign in as admin");

      page.fill("#add-user [name=name]", "分析师");
      page.fill("#add-user [name=password]", "1234567890");
      chromium.press("Add the user");
      assertThat(page.locator("#refusal")).containsText("easy to guess");
      page.fill("#add-user [name=password]", Client.PASSWORD);
      chromium.press("Add the user");
      assertThat(page.locator("#users tbody")).containsText("分析师");
      chromium.audit();
      chromium.follow("分析师");
      chromium.follow("History of the account");

      assertThat(page.locator("#audit tbody tr")).containsText("added the user as viewer");
    }
  }

  @Test
  void aViewerSignsInSeesAMaskedSampleAndNoFormsMakesATokenAndSignsOut() {
    Probing source = new Probing(collector, new Story());
    source.story().create("dw.t");
    source.deliver();
    source.turnOn("samples", "dw.*");
    source.sample("dw.t", "dt=1", "20260309001");
    source.deliver();
    Client.newUser(collector, "analyst", "viewer");
    try (Chromium chromium = Chromium.ofStranger(collector)) {
      chromium.expectRefusal(401);
      chromium.expectRefusal(403);
      Page page = chromium.open("/dataset" + TABLE);
      signIn(page, "analyst", "mistyped");
      assertThat(page.locator("[role=alert]")).hasText("The name or the password is wrong.");
      chromium.audit();
      signIn(page, "analyst", Client.PASSWORD);

      assertThat(page.locator("#sample tbody")).containsText("###########");
      assertThat(page.locator("main form[method=post]")).hasCount(0);
      chromium.open("/audit");
      assertThat(page.locator("main")).containsText("Only admins may do this.");

      chromium.open("/account");
      page.fill("#make-token [name=name]", "notebook");
      chromium.press("Make a token");
      assertThat(page.locator(".secret")).hasText(Pattern.compile("wkl_\\w{64}"));
      chromium.audit();

      chromium.press("analyst");
      chromium.press("Sign out");
      assertThat(page.locator("#by-password")).isVisible();
      chromium.open("/account");
      assertThat(page.locator("#by-password")).isVisible();
    }
  }
}
