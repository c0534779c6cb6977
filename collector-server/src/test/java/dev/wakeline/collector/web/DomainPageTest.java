package dev.wakeline.collector.web;

import static dev.wakeline.collector.DomainFixture.domain;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.ranger.LoopbackRanger;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DomainPageTest {
  @AutoClose private final LoopbackRanger ranger = new LoopbackRanger();
  @AutoClose private final TestCollector collector = new TestCollector(ranger.settings());

  @Test
  void itShowsItsOwnPoliciesAndWhichMembersCannotSignIn() {
    collector.tokenOf("pay-lead", Role.VIEWER);
    collector.tokenOf("leaver", Role.VIEWER);
    Client.admin(collector).api("POST", "user/disable?name=leaver");
    domain(collector, "pay").rules("dw.pay_*").admins("pay-lead").developers("leaver", "etl");
    domain(collector, "empty").rules("ods.*");
    collector.reconcile();

    Browser browser = new Browser(collector);
    Document pay = browser.open("/domain?name=PAY");

    assertThat(pay.select("#policies li").text()).contains("Applied", "dw.pay_*");
    assertThat(pay.select("#people li").eachText())
        .containsExactly("pay-lead", "leaver disabled, so no access", "etl no account");
    assertThat(browser.open("/domain?name=empty").select("#policies").text())
        .contains("once it has rules and members");
  }
}
