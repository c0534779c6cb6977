package dev.wakeline.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wakeline.collector.DomainFixture.domain;

import com.microsoft.playwright.Page;
import dev.wakeline.collector.LabelFixture;
import dev.wakeline.collector.Salaries;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import dev.wakeline.collector.ranger.LoopbackRanger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AccessIT {
  @AutoClose private final LoopbackRanger ranger = new LoopbackRanger();
  @AutoClose private final TestCollector collector = new TestCollector(ranger.settings());

  @BeforeEach
  void tellOfTheTable() {
    new Salaries().withItsHistory().sendTo(collector);
  }

  private static void signIn(Chromium chromium, String name, String path) {
    chromium.page().context().clearCookies();
    chromium.expectRefusal(401);
    chromium.open(path).fill("#by-password [name=name]", name);
    chromium.page().fill("#by-password [name=password]", Client.PASSWORD);
    chromium.press("Sign in");
  }

  @Test
  void anAnalystAsksAndTheDomainsAdminApprovesWhileRangerIsDown() {
    domain(collector, "hr").rules("hr.*").admins("hr-lead");
    LabelFixture.label(collector, Salaries.TABLE, "name", "phone");
    Client.newUser(collector, "analyst", "viewer");
    Client.newUser(collector, "hr-lead", "viewer");
    try (Chromium chromium = Chromium.ofStranger(collector)) {
      signIn(chromium, "analyst", Screen.pageOf(Salaries.TABLE));
      Page page = chromium.follow("Request access");
      assertThat(page.locator("#approvers")).containsText("hr-lead");
      page.fill("[name=reason]", "The pay review");
      page.fill("[name=until]", "2026-03-31");
      chromium.press("Send the request");
      assertThat(page.locator("#moves button")).hasText("Withdraw the request");

      ranger.stop();
      signIn(chromium, "hr-lead", "/");
      page.locator("#attention .concerns a").first().click();
      assertThat(page.locator("#sensitive")).containsText("phone");
      chromium.audit();
      chromium.press("Approve");
      assertThat(page.locator("#state")).hasText("approved, not applied");

      ranger.start();
      collector.reconcile();
      chromium.follow("Check again");
      assertThat(page.locator("#policy")).containsText(Pattern.compile("Policy \\d+, read back"));
      chromium.follow("Who has access");
      Screen.shows(
          page.locator("#holders tr:has-text('analyst')"), "allowed", "select", "2026-04-01");
      chromium.audit();
    }
  }

  @Test
  void anAuditorFindsWhoReadTheSalariesAndWhoWasDenied() {
    try (Chromium chromium = Chromium.ofAdmin(collector)) {
      Page page = chromium.open(Screen.pageOf(Salaries.TABLE));
      Screen.openTab(page, "Access");
      chromium.follow("Who read or changed it");
      assertThat(page.locator("#gaps")).containsText("Accesses may be missing");
      Screen.shows(
          page.locator("#accesses tr:has-text('through the view hr.pay')"), "analyst", "id, pay");
      Screen.shows(
          page.locator("#accesses tr:has-text('by the path')"), "spark", "columns unknown");
      chromium.audit();

      page.fill("[name=from]", "2026-03-02");
      page.selectOption("[name=only]", "denials");
      chromium.press("Show");
      assertThat(page.locator("#accesses tbody tr"))
          .containsText(Pattern.compile("intern[\\s\\S]*denied"));
    }
  }
}
