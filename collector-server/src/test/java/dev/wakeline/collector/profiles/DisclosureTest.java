package dev.wakeline.collector.profiles;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Probing;
import dev.wakeline.collector.Story;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.auth.Client;
import dev.wakeline.collector.http.Role;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisclosureTest {
  @ParameterizedTest
  @CsvSource({
    "13800138000, ###########",
    "2026-03-01 10:00, ####-##-## ##:##",
    "Pay@example.com, Xxx@xxxxxxx.xxx",
    "退款 12.50, ** ##.##",
    "<b>😀, *x**",
    "true, xxxx",
    "false, xxxx"
  })
  void aMaskKeepsOnlyTheShape(String value, String masked) {
    assertThat(Disclosure.MASKED.show(value)).isEqualTo(masked);
  }

  @Test
  void noPageOrAnswerGivesAnEditorARealValue() throws IOException {
    try (TestCollector collector = new TestCollector()) {
      Story story = new Story();
      Probing source = new Probing(collector, story);
      story.create("dw.t");
      source.deliver();
      source.turnOn("samples", "dw.*");
      source.turnOn("profiles", "dw.*");
      source.profile("dw.t", "dt=1", 0, "Secret-77");
      source.sample("dw.t", "dt=1", "Secret-77");
      source.deliver();
      Client editor = Client.withToken(collector, collector.tokenOf("steward", Role.EDITOR));
      String table = "urn=" + TestCollector.urn("dw.t");

      assertThat(
              List.of(
                  "/dataset?",
                  "/profile?",
                  "/profile?column=status&",
                  "/api/v1/dataset/sample?",
                  "/api/v1/dataset/profiles?"))
          .allSatisfy(
              path -> {
                assertThat(Client.admin(collector).get(path + table).body()).contains("Secret-77");
                assertThat(editor.get(path + table).body())
                    .contains("Xxxxxx-##")
                    .doesNotContain("Secret");
              });
      JsonNode id = editor.api("GET", "dataset/profiles?" + table).at("/items/0/columns/0");
      assertThat(List.of(id.get("min"), id.get("max"))).allMatch(JsonNode::isNull);
      assertThat(id.get("quantiles")).isEmpty();
      assertThat(id.get("distinct").asInt()).isEqualTo(100);
      assertThat(editor.get("/profiles").body())
          .contains("dw.*")
          .doesNotContain("Turn off", "Turn on");
    }
  }
}
