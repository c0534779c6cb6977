package dev.wakeline.collector.identity;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.wakeline.collector.ingest.LoggedEvent;
import dev.wakeline.collector.store.Keys;
import dev.wakeline.events.Ddl;
import dev.wakeline.events.Run;
import dev.wakeline.events.Source;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One source's word of one change.
 *
 * @param id sorts one source's reports in the order in which it made them
 * @param startedAt when the statement or the reading began; like {@code time}, on the source's
 *     clock
 * @param finding null unless it is of a reading
 */
public record Report(
    String id,
    Trust trust,
    String sourceId,
    String engine,
    String host,
    long startedAt,
    long time,
    long receivedAt,
    @Nullable String user,
    @Nullable String runId,
    @Nullable String clientAddress,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Finding finding) {
  /** How far outside a statement's time the metastore's part in it may seem to lie. */
  public static final Duration SLACK = Duration.ofSeconds(2);

  /** {@code index} counts the changes of the event. */
  public static Report of(LoggedEvent event, Ddl ddl, int index) {
    return of(
        event,
        Trust.of(event),
        index,
        ddl.getStartedAt(),
        ddl.getUser(),
        ddl.getRunId(),
        ddl.getClientAddress());
  }

  public static Report of(LoggedEvent event, Run run, int index) {
    return of(
        event,
        Trust.of(event),
        index,
        run.getStartedAt(),
        run.getUser(),
        Optional.of(run.getId()),
        run.getClientAddress());
  }

  static Report ofReading(LoggedEvent event, long startedAt, int index) {
    return of(
        event,
        Trust.INVENTORY,
        index,
        startedAt,
        Optional.empty(),
        Optional.empty(),
        Optional.empty());
  }

  private static Report of(
      LoggedEvent event,
      Trust trust,
      int index,
      long startedAt,
      Optional<String> user,
      Optional<String> runId,
      Optional<String> address) {
    Source source = event.source();

    return new Report(
        trust.name()
            + ":"
            + source.getId()
            + ":"
            + Keys.hex(event.sequence())
            + HexFormat.of().toHexDigits(index),
        trust,
        source.getId(),
        source.getEngine().orElse(source.getType()),
        source.getHost(),
        Math.min(startedAt, event.time()),
        event.time(),
        event.receivedAt(),
        user.orElse(null),
        runId.orElse(null),
        address.orElse(null),
        null);
  }

  Report with(Finding found) {
    return new Report(
        id,
        trust,
        sourceId,
        engine,
        host,
        startedAt,
        time,
        receivedAt,
        user,
        runId,
        clientAddress,
        found);
  }

  Report begunAt(long start) {
    return new Report(
        id,
        trust,
        sourceId,
        engine,
        host,
        Math.min(start, time),
        time,
        receivedAt,
        user,
        runId,
        clientAddress,
        finding);
  }

  /** A metastore may see only the service that acted, but a user's own job can claim any name. */
  static @Nullable String userOf(@Nullable Report report, @Nullable Report witness) {
    boolean believed =
        witness != null && witness.user != null && witness.trust != Trust.SELF_REPORTED;
    return (believed ? Stream.of(witness) : Stream.of(report, witness))
        .flatMap(any -> Stream.ofNullable(any == null ? null : any.user))
        .findFirst()
        .orElse(null);
  }
}
