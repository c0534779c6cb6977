package dev.wakeline.collector.home;

import com.google.common.collect.Streams;
import dev.wakeline.collector.delivery.Channels;
import dev.wakeline.collector.home.Concern.Kind;
import dev.wakeline.collector.ingest.DeadLetters;
import dev.wakeline.collector.ranger.Link;
import dev.wakeline.collector.ranger.Links;
import dev.wakeline.collector.ranger.Policies;
import dev.wakeline.collector.sources.PollerView;
import dev.wakeline.collector.sources.Pollers;
import dev.wakeline.collector.sources.Sources;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What keeps Wakeline itself from hearing or telling. Only an admin can mend it. */
final class SetupConcerns {
  /** A source that has been silent for longer is taken to be retired. */
  private static final Duration SILENCE_LOOKED_BACK = Duration.ofDays(7);

  private final Sql sql;
  private final Clock clock;

  SetupConcerns(Sql sql, Clock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** At most this many of each kind. */
  List<Concern> find(int limit) {
    return Streams.concat(
            deadLetters(),
            silentSources(limit),
            failingSources().limit(limit),
            failingRanger(),
            failingChannels().limit(limit))
        .toList();
  }

  private Stream<Concern> deadLetters() {
    long count = new DeadLetters(sql).count();
    String summary =
        String.format(
            Locale.ROOT,
            "%,d %s could not be applied, so the catalog may lack something.",
            count,
            count == 1 ? "event" : "events");
    return count == 0
        ? Stream.empty()
        : Stream.of(concern(Kind.DEAD_LETTERS, "event log", null, summary, null));
  }

  private Stream<Concern> silentSources(int limit) {
    return new Sources(sql, clock)
        .silentSince(clock.instant().minus(SILENCE_LOOKED_BACK), limit).stream()
            .map(
                source ->
                    concern(
                        Kind.SILENT_SOURCE,
                        source.type() + "@" + source.host(),
                        source.id(),
                        "It has missed three heartbeats, and said no goodbye.",
                        source.lastEventAt()));
  }

  private Stream<Concern> failingSources() {
    return new Pollers(sql, clock)
        .list().stream()
            .filter(poller -> poller.state() == PollerView.State.FAILING)
            .map(
                poller ->
                    concern(
                        Kind.FAILING_SOURCE,
                        poller.name(),
                        poller.source(),
                        "Its last poll failed.",
                        poller.polls().get(0).startedAt()));
  }

  private Stream<Concern> failingRanger() {
    Optional<Link> failing =
        new Links(sql).all().stream().filter(link -> link.trouble() != null).findFirst();
    if (failing.isPresent()) {
      String summary = "Changes of access and masking are not getting through.";
      return Stream.of(
          concern(Kind.FAILING_RANGER, "Ranger", null, summary, failing.get().troubleSince()));
    }
    return new Policies(sql).anyNeedsAnAdmin()
        ? Stream.of(
            concern(
                Kind.FAILING_RANGER,
                "Ranger",
                null,
                "Some policies were refused or overruled there.",
                null))
        : Stream.empty();
  }

  private Stream<Concern> failingChannels() {
    return new Channels(sql)
        .list(clock.instant()).stream()
            .filter(channel -> channel.failingSince() != null)
            .map(
                channel ->
                    concern(
                        Kind.FAILING_CHANNEL,
                        channel.name(),
                        null,
                        "Alerts are not getting through.",
                        channel.failingSince()));
  }

  private static Concern concern(
      Kind kind, String subject, @Nullable String id, String summary, @Nullable Instant since) {
    return new Concern(
        kind, Concern.Why.ADMINISTERS, /* high= */ true, subject, null, id, summary, since);
  }
}
