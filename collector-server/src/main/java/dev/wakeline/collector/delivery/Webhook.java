package dev.wakeline.collector.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.collect.Iterables;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.impact.Impact;
import dev.wakeline.collector.schema.Risk;
import dev.wakeline.collector.store.Json;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Signed JSON for a program. It holds every alert, so what does not fit goes in the next. */
final class Webhook {
  private static final int MOST_JOBS = 100;

  private record Body(String type, Set<String> owners, List<RawValue> alerts) {}

  private record Alert(
      long id,
      Topic topic,
      String url,
      Urn urn,
      @Nullable String owner,
      @Nullable String domain,
      List<String> domainContacts,
      List<String> contacts,
      Risk risk,
      boolean high,
      boolean late,
      List<String> changes,
      int changeCount,
      Instant changedAt,
      @Nullable String user,
      String through,
      List<Impact.Job> affected,
      int affectedCount,
      List<Downstream> downstream,
      int downstreamCount) {}

  private Webhook() {}

  static Message of(Digest digest, URI site, int mostAlerts, int maxBytes) {
    List<RawValue> alerts = new ArrayList<>();
    int room = maxBytes - InertText.bytes(Json.write(new Body("alerts", digest.owners(), alerts)));
    for (Digest.Item item : Iterables.limit(digest.items(), mostAlerts)) {
      String alert = json(digest, item, site, MOST_JOBS, Integer.MAX_VALUE);
      room -= InertText.bytes(alert) + 1;
      if (room < 0) {
        if (alerts.isEmpty()) {
          alerts.add(new RawValue(json(digest, item, site, 0, 1)));
        }
        break;
      }
      alerts.add(new RawValue(alert));
    }
    return new Message(
        digest.recipients(),
        "",
        Json.write(new Body("alerts", digest.owners(), alerts)),
        digest.alerts().subList(0, alerts.size()));
  }

  static Message test() {
    return new Message(
        List.of(Audience.WHOLE_CHANNEL),
        "",
        Json.write(new Body("test", Set.of(), List.of())),
        List.of());
  }

  private static String json(
      Digest digest, Digest.Item item, URI site, int mostJobs, int mostChanges) {
    Notice notice = digest.notices().apply(item);
    return Json.write(
        new Alert(
            notice.alertId(),
            notice.topic(),
            site + notice.path(),
            notice.urn(),
            notice.owner(),
            notice.domain(),
            notice.domainContacts().stream().limit(mostJobs).toList(),
            notice.contacts().stream().limit(mostJobs).toList(),
            notice.risk(),
            notice.high(),
            item.late(),
            notice.changes().stream().limit(mostChanges).toList(),
            notice.changes().size(),
            notice.changedAt(),
            notice.user(),
            notice.through(),
            digest.ownJobsFirst(notice).stream().limit(mostJobs).toList(),
            notice.affectedCount(),
            notice.downstream().stream().limit(mostJobs).toList(),
            notice.downstream().size()));
  }

  /** The answer's body is not quoted, since an error page may repeat the URL in any encoding. */
  static void send(Poster poster, Channel channel, Message message, Instant now)
      throws Refusal, InterruptedException {
    String timestamp = Long.toString(now.getEpochSecond());
    HashCode signature =
        Hashing.hmacSha256(channel.secret().getBytes(UTF_8))
            .hashBytes((timestamp + "." + message.body()).getBytes(UTF_8));
    Poster.Answer answer =
        poster.post(
            channel.url(),
            message.body(),
            Map.of("Wakeline-Timestamp", timestamp, "Wakeline-Signature", "sha256=" + signature));
    answer.checkStatus(now, ".");
    JsonNode body = answer.json();
    // As many receivers answer 200 in "code" as 0.
    long code = body.path("code").asLong();
    if (body.path("errcode").asLong() != 0
        || !body.path("ok").asBoolean(true)
        || !body.path("success").asBoolean(true)
        || (code != 0 && code / 100 != 2)) {
      throw new Refusal(
          "The receiver answered HTTP " + answer.status() + " with an error in the body.");
    }
  }
}
