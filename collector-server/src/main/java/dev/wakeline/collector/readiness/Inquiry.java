package dev.wakeline.collector.readiness;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Database;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.timeline.BlindSpot;
import dev.wakeline.collector.work.Directory;
import dev.wakeline.collector.work.PartitionName;
import dev.wakeline.collector.work.PartitionQuery;
import dev.wakeline.collector.work.Stamp;
import dev.wakeline.collector.work.Works;
import io.javalin.config.RoutesConfig;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts one answer to "why is it late?" together. */
public final class Inquiry {
  private static final int OTHERS_LISTED = 10;

  /** A partition is usually written by then. */
  private static final long SETTLED_AFTER = Duration.ofDays(3).toMillis();

  private final long now;
  private final Works works;
  private final Datasets datasets;
  private final Records records;
  private final Stages stages;

  private Inquiry(PartitionName partition, Sql sql, Clock clock) {
    this.now = clock.millis();
    this.works = new Works(sql, Clock.fixed(Instant.ofEpochMilli(now), ZoneOffset.UTC));
    this.datasets = new Datasets(sql);
    this.records =
        new Records(
            sql,
            works,
            Stamp.of(partition)
                .map(stamp -> stamp.endMillis() + SETTLED_AFTER)
                .orElse(Times.FOREVER));
    this.stages = new Stages(records, datasets, new Directory(sql, clock), now);
  }

  public static void register(RoutesConfig routes, Database database, Clock clock) {
    routes.get(
        "/api/v1/why-late",
        context -> context.json(database.read(sql -> read(new Parameters(context), sql, clock))));
  }

  public static Readiness read(Parameters parameters, Sql sql, Clock clock) {
    PartitionQuery query = PartitionQuery.from(parameters, sql);
    return new Inquiry(query.partition(), sql, clock).answer(query);
  }

  private Readiness answer(PartitionQuery query) {
    Round target = targetOf(query);
    Search search = new Search(target, records, datasets, now);
    List<Search.Stop> blockers = search.blockers();
    List<Search.Stop> others = blockers.stream().skip(1).toList();
    Search.Stop first = blockers.isEmpty() ? search.root() : blockers.get(0);
    List<Readiness.Leg> path = pathTo(first, search);
    noteLimits(search, first.round());
    long since =
        Stream.concat(
                path.stream()
                    .flatMap(leg -> leg.stretches().stream())
                    .map(part -> part.from().toEpochMilli()),
                Stream.of(
                    target.ready()
                        ? target.readyAt()
                        : now - Math.min(target.period(), Round.DAY) / 2))
            .min(Long::compare)
            .orElseThrow();
    List<BlindSpot> spots =
        works.blindSpotsSince(since).stream().filter(spot -> isInTime(spot, target)).toList();
    return new Readiness(
        Instant.ofEpochMilli(now),
        stages.of(search.root()),
        blockers.isEmpty() ? null : stages.of(first),
        others.stream().limit(OTHERS_LISTED).map(stages::of).toList(),
        others.size(),
        path,
        TimeSpent.sum(path.stream().flatMap(leg -> Stream.ofNullable(leg.spent())).toList())
            .orElse(null),
        spots.stream().anyMatch(spot -> spot.kind() == BlindSpot.Kind.CUT),
        spots.stream().limit(BlindSpot.MAX_LISTED).toList(),
        spots.size());
  }

  private Round targetOf(PartitionQuery query) {
    Calendar calendar = records.calendarOf(query.dataset().id());
    Round round = calendar.find(query.partition(), now);
    if (calendar.isDated()
        || calendar.isMarker(query.partition())
        || round.kind() == Round.Kind.UNSEEN
        || Stamp.of(query.partition()).isEmpty()) {
      return round;
    }
    works.note(
        BlindSpot.of(
            BlindSpot.Kind.UNSEEN_WRITER,
            "Its runs do not name the partitions that they write, so this is about its latest turn, and not about %s."
                .formatted(query.partition())));
    return calendar.find(PartitionName.ALL, now);
  }

  /** A gap that began after it was ready hides nothing of how it got so. */
  private static boolean isInTime(BlindSpot spot, Round target) {
    Instant from = spot.from();
    return !target.ready() || from == null || from.toEpochMilli() < target.readyAt();
  }

  /** What has happened up to the stop, and then the rounds that wait for it. */
  private List<Readiness.Leg> pathTo(Search.Stop first, Search search) {
    Optional<Round> input = search.lastReadyFor(first.round());
    boolean unseen = first.round().kind() == Round.Kind.UNSEEN;
    List<CriticalPath.Leg> walked =
        (unseen ? input : Optional.of(first.round()))
            .map(last -> new CriticalPath(records, now).to(last, input))
            .orElse(List.of());
    if (walked.size() > CriticalPath.MAX_LEGS) {
      works.cut(
          "Only the last %s steps of the critical path were followed.".formatted(walked.size()));
    }
    List<Readiness.Leg> legs = new ArrayList<>();
    for (CriticalPath.Leg leg : walked) {
      Round round = leg.round();
      Readiness.Stage stage = null;
      if (round != null) {
        round.works().forEach(works::noteIfPartial);
        stage =
            stages.of(
                round.equals(first.round())
                    ? first
                    : new Search.Stop(round, records.standingOf(round), false, null));
      }
      legs.add(
          new Readiness.Leg(
              stage,
              stage == null ? stages.viewOf(requireNonNull(leg.booking())) : stage.schedulerJob(),
              leg.stretches(),
              leg.stretches().isEmpty() && (round == null || !round.ready()) ? null : leg.spent(),
              leg.usual()));
    }
    Lists.reverse(first.chain()).stream()
        .skip(1)
        .map(stages::of)
        .forEach(
            stage ->
                legs.add(new Readiness.Leg(stage, stage.schedulerJob(), List.of(), null, null)));
    return legs;
  }

  private void noteLimits(Search search, Round first) {
    if (search.isCut()) {
      works.cut(
          "Only the nearest %s that are not ready were looked at.".formatted(Search.MAX_ROUNDS));
    }
    if (!first.ready() && records.lacksLaterWritesOf(first.dataset())) {
      works.cut(
          "Not all later writes of %s were searched, and one may have made up for it."
              .formatted(datasets.get(first.dataset()).urn().label()));
    }
    for (Round round : search.unseen()) {
      Urn urn = datasets.get(round.dataset()).urn();
      // An outside system is written by its own programs, and is always there to read.
      if (urn.isTable() || urn.isPath()) {
        works.note(
            BlindSpot.of(
                BlindSpot.Kind.UNSEEN_WRITER,
                "No run that writes %s is captured, so it is not known whether that is ready."
                    .formatted((urn.label() + " " + round.partition()).strip())));
      }
    }
  }
}
