package dev.wakeline.collector.auth;

import static dev.wakeline.collector.auth.Client.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.TestCollector;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonalTokensTest {
  @AutoClose private static final TestCollector COLLECTOR = new TestCollector();

  private static void pass(Duration time) {
    COLLECTOR.setTime(COLLECTOR.now().plus(time));
  }

  @Test
  void aTokenIsShownOnceAndWorksUntilItExpires() {
    Client browser = Client.newUser(COLLECTOR, "analyst", "editor");
    Document page =
        Jsoup.parse(
            browser
                .submit("/account/token", "name", "<i>etl</i>", "role", "viewer", "days", "2")
                .body());
    String secret = page.expectFirst(".secret").text();
    Client script = Client.withToken(COLLECTOR, secret);

    assertThat(page.expectFirst("#tokens tbody td").text()).isEqualTo("<i>etl</i>");
    assertThat(browser.get("/account").body() + browser.get("/api/v1/tokens").body())
        .doesNotContain(secret);
    assertThat(script.identity()).isEqualTo("analyst viewer");
    pass(Duration.ofDays(2));
    assertThat(script.get("/api/v1/runs").body()).contains("This token has expired");
  }

  @ParameterizedTest
  @CsvSource({
    "a, '', viewer, 1, 400",
    "b, etl, editor, 1, 403",
    "c, etl, viewer, 0, 400",
    "d, etl, viewer, 367, 400",
    "e, etl, viewer, 366, 200"
  })
  void aTokenNeedsANameAnEndAndNoMoreThanItsOwnersRole(
      String user, String name, String role, String days, int status) {
    Client browser = Client.newUser(COLLECTOR, "limits-" + user, "viewer");

    assertThat(
            browser.submit("/account/token", "name", name, "role", role, "days", days).statusCode())
        .isEqualTo(status);
  }

  @Test
  void itsUseIsNotedOnceAnHour() {
    Client browser = Client.newUser(COLLECTOR, "busy", "viewer");
    Client script = browser.script("busy", PASSWORD, "etl");
    List<String> noted = new ArrayList<>();
    for (int minutes : List.of(0, 30, 31)) {
      pass(Duration.ofMinutes(minutes));
      script.identity();
      noted.add(browser.api("GET", "tokens").at("/items/0/usedAt").asText());
    }

    assertThat(noted.get(1)).isEqualTo(noted.get(0)).isNotEqualTo("null");
    assertThat(noted.get(2)).isEqualTo(COLLECTOR.now().toString());
  }

  @Test
  void evenAnAdminsTokenMakesNoTokenAndSetsNoPassword() {
    Client script = Client.newUser(COLLECTOR, "chief", "admin").script("chief", PASSWORD, "etl");
    Client.newUser(COLLECTOR, "deputy", "admin");

    assertThat(
            List.of(
                script.submit("/account/token", "name", "more"),
                script.attempt("POST", "tokens", "user", "chief", "name", "more"),
                script.attempt(
                    "POST", "password", "user", "chief", "newPassword", "river 98 cobalt"),
                script.attempt(
                    "PUT", "user/password", "name", "deputy", "password", "river 98 cobalt"),
                script.attempt("POST", "users", "name", "spare", "password", "river 98 cobalt")))
        .extracting(HttpResponse::statusCode)
        .containsExactly(403, 401, 401, 403, 403);
  }

  @Test
  void onlyItsOwnerAndAdminsSeeAndRevokeIt() {
    Client owner = Client.newUser(COLLECTOR, "owner", "editor");
    Client neighbour = Client.newUser(COLLECTOR, "neighbour", "editor");
    Client first = owner.script("owner", PASSWORD, "first");
    Client second = owner.script("owner", PASSWORD, "second");
    Client weaker =
        Client.withToken(
            COLLECTOR,
            Jsoup.parse(owner.submit("/account/token", "name", "weaker", "role", "viewer").body())
                .expectFirst(".secret")
                .text());
    String firstId = first.api("GET", "me").at("/token/id").asText();
    String secondId = second.api("GET", "me").at("/token/id").asText();

    assertThat(neighbour.attempt("GET", "tokens?user=owner").statusCode()).isEqualTo(403);
    assertThat(List.of(neighbour, weaker))
        .allMatch(other -> other.attempt("DELETE", "token?id=" + firstId).statusCode() == 404);
    owner.submit("/account/revoke", "id", firstId);
    assertThat(second.identity()).isEqualTo("owner editor");
    Client.admin(COLLECTOR).submit("/user?name=owner", "action", "revoke", "id", secondId);
    assertThat(List.of(first, second)).extracting(Client::identity).containsOnly("refused 401");
  }
}
