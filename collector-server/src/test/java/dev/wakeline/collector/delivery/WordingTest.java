package dev.wakeline.collector.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.store.Json;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
  private static final List<String> PIECES =
      List.of(
          "@all",
          "@13800001111",
          "<@U1>",
          "<!channel>",
          "<at user_id=\"all\">",
          "[x](",
          ")",
          "https://",
          "http:",
          "/",
          "evil",
          ".com",
          ".",
          "co",
          "m",
          "\n",
          "\r",
          "\u2028",
          "\u0085",
          "\u200b",
          "\u202e",
          "\ud83d",
          "😀",
          "表",
          " ",
          "www",
          "&lt;",
          "]",
          "(",
          "x".repeat(130),
          "数".repeat(300));

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "amount decimal(18,2) -> string ~ amount decimal(18,2) -> string",
        "dw.pay_orders, ods.订单, 1.5 ~ dw.pay_orders, ods.订单, 1.5",
        "hdfs://ns1/warehouse/dw.db/t -> s3a://b/dt=2026-03-01 ~ hdfs://ns1/warehouse/dw.db/t -> s3a://b/dt=2026-03-01",
        "hdfs://nn.example.com:8020/t ~ hdfs://nn.example[.]com:8020/t",
        "array<int> ~ array‹int›",
        "@all <@id> <!here> ~ ＠all ‹＠id› ‹!here›",
        "&lt;at&gt; &#64; R&D ~ ＆lt;at＆gt; ＆#64; R&D",
        "[a](HTTP://intranet) ~ [a] (HTTP[:]//intranet)",
        "xhdfs://a dingtalk://b mailto:c tel:1 ~ xhdfs[:]//a dingtalk[:]//b mailto[:]c tel[:]1",
        "see EVIL.COM/x or 例子。中国 ~ see EVIL[.]COM/x or 例子[.]中国",
        "www.intranet a.xn--p1ai 192.0.2.1/x ~ www[.]intranet a[.]xn--p1ai 192.0.2[.]1/x",
        "evil.c\u200bom \\\\host\\share ~ evil[.]com \\ \\host\\share"
      })
  void onlyWhatAClientWouldActOnIsChanged(String text, String inert) {
    assertThat(InertText.of(text, 500)).isEqualTo(inert);
  }

  @Test
  void aNoticeThatWasStoredWithNoTopicIsOfAChange() {
    String stored =
        """
        {"alertId":1,"dataset":"0000000000000001","urn":"hive://default/dw.t","owner":null,"risk":"breaking","high":true,
         "changes":["dropped"],"changedAt":"2026-03-01T00:00:00Z","late":false,"user":"bob","through":"Hive",
         "affected":[],"affectedCount":0,"path":"/alert?id=1"}""";

    assertThat(Json.read(stored, Notice.class).topic()).isEqualTo(Topic.CHANGE);
  }

  @Test
  void aCutLeavesWholeCharactersAndNoHostName() {
    assertThat(InertText.of("😀😀😀", 10)).isEqualTo("😀…");
    assertThat(InertText.of("evil.comments", 11)).doesNotContain(".co");
  }

  @Test
  void whateverUsersWriteAMessageFitsKeepsItsLinkAndHoldsNothingLive() {
    Random random = new Random(4);
    for (int round = 0; round < 150; round++) {
      Notice notice = hostile(random);
      int alerts = round % 3 == 0 ? 30 : 1;
      Digest digest =
          new Digest(
              List.of(""),
              Set.of(text(random)),
              Collections.nCopies(alerts, new Digest.Item(1, true, true, notice.changedAt())),
              item -> notice);

      String body = Wording.of(digest, PostOffice.SITE, 2048).body();

      assertThat(body.getBytes(UTF_8)).hasSizeLessThanOrEqualTo(2048);
      assertThat(new String(body.getBytes(UTF_8), UTF_8)).isEqualTo(body);
      assertThat(body)
          .endsWith(
              alerts == 1
                  ? "\nhttps://wakeline.test/alert?id=1"
                  : "\nhttps://wakeline.test/alerts");
      assertThat(body.split("\\R"))
          .filteredOn(line -> !line.matches("https://wakeline.test/alert(s|\\?id=1)|"))
          .allSatisfy(
              line ->
                  assertThat(line)
                      .matches(
                          "(Wakeline:|For|-|At|Domain|Its server|\\d+\\)|\\d+ jobs? affected:|\\d+ more|All|The late).*")
                      .doesNotContainPattern(
                          "[@<\\p{Cf}\\p{Cc}]|://|]\\(|http:\\S|\\.com?(?!\\w)|www\\."));
    }
  }

  private static Notice hostile(Random random) {
    Urn urn = Urn.stored("hive://default/" + text(random));
    List<Impact.Job> jobs =
        Stream.generate(
                () ->
                    new Impact.Job(
                        Impact.Outcome.WILL_BREAK,
                        urn,
                        text(random),
                        text(random),
                        text(random),
                        true,
                        text(random),
                        List.of(),
                        1,
                        "r",
                        Instant.EPOCH,
                        null,
                        null,
                        false,
                        List.of()))
            .limit(random.nextInt(8))
            .toList();
    List<String> changes =
        Stream.generate(() -> text(random)).limit(1 + random.nextInt(20)).toList();
    return new Notice(
        1,
        Topic.CHANGE,
        new DatasetId(1),
        urn,
        text(random),
        text(random),
        List.of(text(random)),
        List.of(text(random)),
        Risk.BREAKING,
        true,
        changes,
        Instant.EPOCH,
        true,
        text(random),
        text(random),
        jobs,
        jobs.size(),
        List.of(),
        "/alert?id=1");
  }

  private static String text(Random random) {
    return random
        .ints(1 + random.nextInt(12), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(joining());
  }
}
