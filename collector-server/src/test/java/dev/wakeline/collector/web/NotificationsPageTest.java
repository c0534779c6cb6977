package dev.wakeline.collector.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.delivery.ChannelKind;
import dev.wakeline.collector.delivery.StandIn;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NotificationsPageTest {
  @AutoClose private final TestCollector collector = new TestCollector();
  private final Browser browser = new Browser(collector);
  @AutoClose private StandIn group;

  @BeforeEach
  void addAChannel() throws IOException {
    group = new StandIn(ChannelKind.DINGTALK, collector::now);
    Document form = browser.follow(browser.open("/notifications"), "a:contains(DingTalk)");
    submit(
        303,
        form,
        ".channel-fields",
        "name",
        "数据 team",
        "url",
        group.url(),
        "secret",
        "wrong-secret");
  }

  @Test
  void aFailedTestShowsItsReasonUntilTheSettingsAreMended() {
    Document failed = submit(200, browser.open("/notifications"), "#channels form");
    assertThat(failed.select("[role=alert]").text())
        .isEqualTo(
            "The test of 数据 team failed. DingTalk answered with error 310000: sign not match");
    assertThat(Browser.rows(failed, "#channels").toString()).contains("failing", "sign not match");

    Document form = browser.follow(failed, "a:contains(Replace)");
    assertThat(failed.html() + form.html() + collector.get("channels"))
        .doesNotContain(StandIn.TOKEN, "wrong-secret");
    submit(303, form, ".channel-fields", "url", group.url(), "secret", group.secret());
    Document passed = submit(200, browser.open("/notifications"), "#channels form");

    assertThat(passed.select("#channels .state").text()).isEqualTo("working");
    assertThat(group.taken)
        .singleElement()
        .asString()
        .endsWith(collector.collector().url() + "/alerts");
  }

  @Test
  void testsKeepToTheServicesRate() {
    Document page = browser.open("/notifications");
    for (int click = 0; click < 21; click++) {
      page = submit(200, page, "#channels form");
    }
    assertThat(group.requests()).isEqualTo(19);
    assertThat(page.select("[role=alert]").text()).contains("Try again in 61 s.");
  }

  @Test
  void aRefusedFormComesBackWithAllButItsSecrets() {
    Document refused =
        submit(
            409,
            browser.open("/notifications?add=feishu"),
            ".channel-fields",
            "name",
            "数据 team",
            "url",
            group.url(),
            "secret",
            "wrong-secret");

    assertThat(refused.select("[role=alert]").text())
        .startsWith("There is a channel called 数据 team.");
    assertThat(refused.select(".channel-fields [name=name]").val()).isEqualTo("数据 team");
    assertThat(refused.html()).doesNotContain(StandIn.TOKEN, "wrong-secret");
  }

  @Test
  void subscriptionsComeAndGoAndEndWithTheirChannel() {
    Document page = browser.open("/notifications");
    assertThat(submit(404, page, ".subscribe", "target", "dw.none").select("[role=alert]").text())
        .contains("has no hive://default/dw.none");
    submit(303, page, ".subscribe", "kind", "pattern", "target", "<i>*", "highOnly", "true");
    submit(303, page, ".subscribe", "kind", "owner", "target", "alice");
    submit(303, browser.open("/notifications"), "#subscriptions td form");

    page = browser.open("/notifications");
    assertThat(Browser.rows(page, "#subscriptions"))
        .containsExactly("pattern | <i>* | high only | 数据 team | – | Unsubscribe");
    assertThat(page.select("i, [style], main script")).isEmpty();

    submit(303, browser.follow(page, "a:contains(Remove)"), ".confirm");
    assertThat(collector.get("channels").get("items")).isEmpty();
    assertThat(collector.get("subscriptions").get("items")).isEmpty();
  }

  /** Sends the form as the page has it, with some values typed in. */
  private Document submit(int status, Document page, String selector, String... typed) {
    Element form = page.expectFirst(selector);
    Map<String, String> values = new HashMap<>();
    form.select("input:not([type=checkbox]), button[name]")
        .forEach(field -> values.put(field.attr("name"), field.val()));
    form.select("select").forEach(field -> values.put(field.attr("name"), field.child(0).val()));
    for (List<String> pair : Lists.partition(List.of(typed), 2)) {
      assertThat(form.getElementsByAttributeValue("name", pair.get(0))).isNotEmpty();
      values.put(pair.get(0), pair.get(1));
    }
    String body =
        Joiner.on('&')
            .withKeyValueSeparator('=')
            .join(Maps.transformValues(values, value -> URLEncoder.encode(value, UTF_8)));
    HttpResponse<String> response =
        collector.call(
            collector
                .request(form.attr("action"), TestCollector.ADMIN)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
    return Jsoup.parse(response.body());
  }
}
