package dev.wakeline.collector.sensitive;

import static dev.wakeline.collector.DomainFixture.domain;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wakeline.collector.Notes;
import dev.wakeline.collector.Phones;
import dev.wakeline.collector.Sampling;
import dev.wakeline.collector.TestCollector;
import dev.wakeline.collector.http.Role;
import dev.wakeline.collector.store.Json;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SensitiveTest {
  private static final String TEL = "urn=hive://default/dw.contacts&column=tel";

  @AutoClose private final TestCollector collector = new TestCollector();
  private final Phones phones = new Phones(collector).spread().deliver();

  @Test
  void theListSaysWherePhoneNumbersHaveSpreadAndWhoSeesThroughMasks() {
    domain(collector, "crm").rules("dw.*");
    JsonNode list = collector.get("sensitive", "class", "phone", "unmasked", "true");

    assertThat(list.get("items").findValuesAsText("evidence"))
        .hasSize(5)
        .endsWith(
            "Copied from ods.members.mobile.",
            "Hashed from ods.members.mobile.",
            "Copied from ods.members.mobile.",
            "May hold the values of ods.members.mobile: only the lineage of tables is known.");
    assertThat(list.at("/items/0/onlyUsedBy/0/passage").asText()).isEqualTo("filtered");
    assertThat(list.at("/items/1/onlyUsedBy/0/passage").asText()).isEqualTo("counted");
    assertThat(list.at("/items/0/masking/state").asText()).isEqualTo("unknown");
    assertThat(list.get("bypassedBy").findValuesAsText("name")).containsExactly("crm_export");
    assertThat(phones.listed("beyondHive", "true"))
        .containsExactly(Phones.EXPORT + ".phone suspected copied");
    assertThat(phones.listed("domain", "crm")).hasSize(3);
    assertThat(phones.listed("grade", "high")).isEmpty();
    assertThat(get("/api/v1/sensitive?class=phones").statusCode()).isEqualTo(400);
    assertThat(get("/api/v1/sensitive?format=csv").body())
        .hasLineCount(6)
        .contains("\"ods.members.mobile > dw.contacts.tel\"", "job crm_export (spark)");
  }

  @Test
  void labelsShowWithTheSchemaAndLineageAndInAnExportThatStillImports() {
    assertThat(page("/dataset?" + TEL).select("#column-tel .tag.sensitive").text())
        .isEqualTo("phone?");
    assertThat(page("/dataset?" + TEL).select("#downstream .tag.sensitive").eachText())
        .containsExactlyInAnyOrder("phone? · hashed", "phone?");
    assertThat(page("/dataset?urn=hive://default/dw.legacy").select("#may-hold a").text())
        .isEqualTo("may hold phone");
    assertThat(get("/api/v1/lineage?format=csv&" + TEL).body())
        .contains("phone (suspected, hashed)");
    assertThat(get("/api/v1/lineage?format=csv&urn=hive://default/dw.contacts").body())
        .contains("\"phone (suspected)\",\"may hold phone\"");

    String dictionary = get("/api/v1/dictionary/export?database=dw").body();
    assertThat(dictionary).contains("\"phone (suspected)\"");
    assertThat(new Notes(collector).take(dictionary).toString()).doesNotContain("sensitive");
  }

  @Test
  void aDomainsAdminMayHideMoreAndOnlyAnAdminMayShowMore() {
    domain(collector, "crm").rules("dw.*").admins("crm-lead").developers("developer");
    new Sampling(phones.story).finds("dw.copy", "id", "phone");
    phones.deliver();
    String lead = collector.tokenOf("crm-lead", Role.VIEWER);
    String editor = collector.tokenOf("developer", Role.EDITOR);

    assertThat(post(editor, "confirm", "dw.contacts", "tel", "exempt", "-")).isEqualTo(403);
    assertThat(post(editor, "reject", "dw.copy", "id", "note", "Order ids.")).isEqualTo(403);
    assertThat(post(lead, "confirm", "ods.members", "mobile", "exempt", "-")).isEqualTo(403);
    assertThat(post(lead, "reject", "dw.contacts", "tel", "note", "Mine.")).isEqualTo(403);
    assertThat(post(lead, "reject", "dw.copy", "id")).isEqualTo(400);
    assertThat(post(lead, "reject", "dw.copy", "id", "note", "Order ids.")).isEqualTo(200);
    assertThat(post(lead, "confirm", "dw.contacts", "tel", "exempt", "etl", "path", "true"))
        .isEqualTo(200);
    assertThat(phones.listed("state", "confirmed"))
        .containsExactly("dw.contacts.tel confirmed copied");

    assertThat(post(lead, "withdraw", "dw.contacts", "tel")).isEqualTo(403);
    assertThat(post(lead, "confirm", "dw.contacts", "tel", "mask", "none")).isEqualTo(403);
    assertThat(post(lead, "confirm", "dw.contacts", "tel", "class", "email", "exempt", "crm-lead"))
        .isEqualTo(403);
    assertThat(post(TestCollector.ADMIN, "confirm", "dw.contacts", "tel", "exempt", "{USER}"))
        .isEqualTo(400);
    assertThat(collector.get("audit").toString())
        .contains("confirmed phone in tel, with the mask MASK_SHOW_LAST_4 for all but etl");
  }

  @Test
  void aRefusedReviewComesBackAsItWasTyped() {
    String address = "/sensitive/confirm?class=phone&" + TEL;
    String shown = page(address).select("[name=shown]").val();

    Document refused =
        submit(address, "mask=MASK_HASH&account=etl&others=%7Bx%7D&note=n&shown=" + shown);
    assertThat(refused.select("#refusal").text()).isEqualTo("exempt: '{x}' is no user name.");
    assertThat(
            refused.select("[selected], [checked], [name=others], [name=note]").eachAttr("value"))
        .containsExactly("MASK_HASH", "etl", "{x}", "n");
    assertThat(submit(address, "account=etl&shown=0").select("#refusal").text())
        .startsWith("The columns or their readers have changed.");
    assertThat(phones.listed("state", "confirmed")).isEmpty();
  }

  private int post(String token, String verb, String table, String column, String... more) {
    String body = Json.write(Phones.body(table, column, more));
    return collector
        .call(
            collector
                .request("/api/v1/sensitive/" + verb, token)
                .POST(HttpRequest.BodyPublishers.ofString(body)))
        .statusCode();
  }

  private Document submit(String address, String form) {
    return Jsoup.parse(
        collector
            .call(
                collector
                    .request(address, TestCollector.ADMIN)
                    .header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(form)))
            .body());
  }

  private Document page(String address) {
    return Jsoup.parse(get(address).body());
  }

  private HttpResponse<String> get(String address) {
    return collector.call(collector.request(address, TestCollector.ADMIN));
  }
}
