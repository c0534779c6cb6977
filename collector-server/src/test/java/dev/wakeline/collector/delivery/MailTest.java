package dev.wakeline.collector.delivery;

import static dev.wakeline.collector.delivery.PostOffice.job;
import static dev.wakeline.collector.delivery.PostOffice.notice;
import static dev.wakeline.collector.impact.Impact.Outcome.WILL_BREAK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.wakeline.collector.SelfSigned;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Risk;
import jakarta.mail.Header;
import jakarta.mail.internet.MimeMessage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MailTest {
  private static final String PASSWORD = "pass word 7 ";
  private static SSLContext usualTrust;
  private static SSLContext relayTrust;

  @AutoClose private final PostOffice office = new PostOffice();
  private GreenMail server;

  @BeforeAll
  static void makeACertificate(@TempDir Path folder) throws Exception {
    usualTrust = SSLContext.getDefault();
    relayTrust = SelfSigned.in(folder);
  }

  @BeforeEach
  void trustIt() {
    SSLContext.setDefault(relayTrust);
    startServer(0);
  }

  private void startServer(int port) {
    ServerSetup setup = new ServerSetup(port, "127.0.0.1", "smtp");
    setup.setServerStartupTimeout(20_000);
    server = new GreenMail(setup);
    server.start();
    server.setUser("wakeline@example.com", "robot", PASSWORD);
  }

  @AfterEach
  void stop() {
    SSLContext.setDefault(usualTrust);
    server.stop();
  }

  private void addChannel(String url, String password) {
    office.addChannel(
        "name",
        "mail",
        "kind",
        "mail",
        "url",
        url,
        "from",
        "wakeline@example.com",
        "user",
        password.isEmpty() ? "" : "robot",
        "secret",
        password);
    office.subscribe("mail", "every_owner", "", "{owner}@example.com");
  }

  private void addPlainChannel() {
    addChannel("smtp+plain://127.0.0.1:" + server.getSmtp().getPort(), "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"smtp", "smtps"})
  void mailGoesOverTlsAndARefusedAddressHoldsUpNoOther(String scheme) throws Exception {
    try (TlsFront front = new TlsFront(relayTrust, scheme, server.getSmtp().getPort())) {
      addChannel(scheme + "://127.0.0.1:" + front.port(), PASSWORD);
      office.post(
          notice(1, "dw.订单", job(WILL_BREAK, "ads.a", "nobody"), job(WILL_BREAK, "ads.z", "zoe")));
      office.deliver();

      assertThat(office.channel("mail").lastError()).isNull();
      assertThat(recipients()).containsExactlyInAnyOrder("dba@example.com", "zoe@example.com");
      MimeMessage mail = server.getReceivedMessagesForDomain("zoe@")[0];
      assertThat(mail.getSubject()).isEqualTo("Wakeline: breaking change to dw.订单");
      assertThat(mail.getContent().toString())
          .containsSubsequence("(yours): ads.z", "ads.a", "/alert?id=1");
      String reason = "The mail server refused the address: 550 No such user";
      assertThat(office.channel("mail").unreached())
          .containsExactly(
              new ChannelView.Unreached(
                  TlsFront.UNKNOWN_ADDRESS, 1, Delivery.State.PENDING, reason));

      office.deliverAfter(Duration.ofDays(4));
      assertThat(office.channel("mail").unreached())
          .containsExactly(
              new ChannelView.Unreached(
                  TlsFront.UNKNOWN_ADDRESS, 1, Delivery.State.FAILED, reason));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "smtp, localhost, true, certificate",
    "smtps, localhost, true, certificate",
    "smtp, 127.0.0.1, false, certificate",
    "smtps, 127.0.0.1, true, refused the user and password"
  })
  void aWrongHostCertificateOrPasswordIsTold(
      String scheme, String host, boolean trusted, String reason) throws Exception {
    SSLContext.setDefault(trusted ? relayTrust : usualTrust);
    try (TlsFront front = new TlsFront(relayTrust, scheme, server.getSmtp().getPort())) {
      addChannel(scheme + "://" + host + ":" + front.port(), "not-the-word");
      office.post(notice(1, "dw.a"));
      office.deliver();
    }
    assertThat(office.channel("mail").lastError())
        .contains(reason)
        .doesNotContain(host, "not-the-word");
    assertThat(office.channel("mail").waiting()).isEqualTo(1);
  }

  @Test
  void aRelaysOwnFaultLosesNothingAndAFilteredMailGoesShorter() throws Exception {
    try (TlsFront front = new TlsFront(relayTrust, "smtps", server.getSmtp().getPort())) {
      addChannel("smtps://127.0.0.1:" + front.port(), PASSWORD);
      office.post(notice(1, "dw.spam", job(WILL_BREAK, "ads.a", "far")));
      office.deliver();
      assertThat(office.channel("mail").lastError()).isNull();
      office.deliverAfter(Duration.ofDays(4));
    }
    assertThat(office.deliveries(1))
        .extracting(Delivery::recipient, Delivery::state)
        .containsExactly(
            tuple("dba@example.com", Delivery.State.SENT),
            tuple("far@example.com", Delivery.State.PENDING));
  }

  @Test
  void aServerWithoutStartTlsGetsNothing() throws Exception {
    addChannel("smtp://127.0.0.1:" + server.getSmtp().getPort(), PASSWORD);
    office.post(notice(1, "dw.a"));
    office.deliver();

    assertThat(office.channel("mail").lastError()).contains("STARTTLS");
    assertThat(recipients()).isEmpty();
  }

  @Test
  void aDroppedDatabaseGivesTwelveMailsThoughTheServerWasDownAndTheCollectorRestarted()
      throws Exception {
    addPlainChannel();
    office.subscribe("mail", "pattern", "dw.*", "DBA@example.com");
    int port = server.getSmtp().getPort();
    server.stop();
    office.post(
        IntStream.range(0, 500)
            .mapToObj(id -> notice(id, "dw.t" + id, job(WILL_BREAK, "ads.r", "o" + id % 11)))
            .toArray(Notice[]::new));
    office.deliver();
    assertThat(office.channel("mail").lastError()).startsWith("No connection could be made");

    office.restart();
    startServer(port);
    office.deliverAfter(Duration.ofSeconds(2));

    assertThat(recipients()).hasSize(12).doesNotHaveDuplicates();
    assertThat(server.getReceivedMessagesForDomain("dba@")[0].getSubject())
        .isEqualTo("Wakeline: 500 changes, 500 high");
    assertThat(office.channel("mail").waiting()).isZero();
  }

  @Test
  void aStreamDoesNotFloodAMailbox() throws Exception {
    addPlainChannel();
    for (int id = 0; id < 45; id++) {
      office.post(notice(id, "dw.t"));
      office.deliverAfter(Duration.ofSeconds(15));
    }
    assertThat(recipients()).hasSize(10);

    office.deliverAfter(Duration.ofMinutes(5));
    assertThat(recipients()).hasSize(11);
    assertThat(office.channel("mail").waiting()).isZero();
  }

  @Test
  void noNameAddsAHeaderOrARecipient() throws Exception {
    addPlainChannel();
    Impact.Job[] jobs =
        Stream.of("a@example.org", "a,b", "a\r\nBcc: b", "a%example.org", "\"a\" <b", "a b")
            .map(owner -> job(WILL_BREAK, "ads.r", owner))
            .toArray(Impact.Job[]::new);
    office.post(
        notice(
            1,
            "dw\r\nBcc: x@example.org =?utf-8?q?=40all?=",
            Risk.SAFE,
            false,
            List.of("comment: \r\n.\r\nRCPT TO:<y@example.org>"),
            jobs));
    office.deliver();

    assertThat(recipients()).containsExactly("dba@example.com");
    MimeMessage mail = server.getReceivedMessages()[0];
    assertThat(Collections.list(mail.getAllHeaders()))
        .extracting(Header::getName)
        .containsOnly(
            "Return-Path",
            "Received",
            "Date",
            "From",
            "To",
            "Message-ID",
            "Subject",
            "MIME-Version",
            "Content-Type",
            "Content-Transfer-Encoding",
            "Auto-Submitted");
    assertThat(mail.getSubject() + mail.getContent()).doesNotContain("@");
    assertThat(office.channel("mail").unreached())
        .hasSize(6)
        .allMatch(owner -> owner.error().contains("makes no mail address"));
  }

  private List<String> recipients() throws Exception {
    List<String> recipients = new ArrayList<>();
    for (MimeMessage mail : server.getReceivedMessages()) {
      Stream.of(mail.getAllRecipients()).map(Object::toString).forEach(recipients::add);
    }
    return recipients;
  }
}
