package dev.wakeline.collector.readiness;

import com.google.common.base.Ascii;
import dev.wakeline.collector.applications.YarnApplication;
import dev.wakeline.collector.disclosure.Origin;
import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.store.Times;
import dev.wakeline.collector.work.Directory;
import dev.wakeline.collector.work.JobInExecution;
import dev.wakeline.collector.work.Overlap;
import dev.wakeline.collector.work.Slice;
import dev.wakeline.collector.work.Work;
import dev.wakeline.collector.workflow.Attempt;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Words a round, with its job and the people who answer for it. */
final class Stages {
  private static final int MAX_FAILURE_LENGTH = 500;

  private final Records records;
  private final Datasets datasets;
  private final Directory directory;
  private final long now;

  Stages(Records records, Datasets datasets, Directory directory, long now) {
    this.records = records;
    this.datasets = datasets;
    this.directory = directory;
    this.now = now;
  }

  Readiness.Stage of(Search.Stop stop) {
    Round round = stop.round();
    Standing standing = stop.standing();
    Dataset dataset = datasets.get(round.dataset());
    Calendar calendar = records.calendarOf(dataset.id());
    Optional<Usual> usual = calendar.usualOf(round);
    Optional<Booking> booking = records.bookingOf(round);
    Optional<Booking> holder = Optional.ofNullable(standing.holder());
    Optional<YarnApplication> waiting = Optional.ofNullable(standing.waiting());
    Optional<Work> work = round.lastWork();
    Optional<Work.Origin> origin =
        work.or(() -> calendar.modelOf(round).flatMap(Round::lastWork)).map(Work::origin);
    String job = origin.map(Work.Origin::job).orElse(null);
    return new Readiness.Stage(
        dataset.urn(),
        dataset.incarnation(),
        dataset.dropped(),
        round.partition().orNull(),
        standing.state(),
        standing.detail() + (dataset.dropped() ? " The table has been dropped." : ""),
        stop.inferred() || work.filter(last -> isVague(last, round)).isPresent(),
        Times.instantOrNull(standing.since()),
        Times.instantOrNull(usual.map(Usual::readyAt).orElse(null)),
        usual.map(Usual::rounds).orElse(0),
        usual
            .filter(known -> standing.state() != State.UNKNOWN)
            .map(
                known ->
                    (round.ready() ? round.readyAt() : now) > known.readyAt() + known.tolerance())
            .orElse(null),
        work.map(Work::id).orElse(null),
        work.map(last -> last.fate().failure())
            .or(() -> holder.or(() -> booking).flatMap(Booking::last).map(Attempt::failure))
            .filter(failure -> !round.ready())
            .map(failure -> StoredText.failure(failure, Origin.UNKNOWN).shown())
            .map(failure -> Ascii.truncate(failure, MAX_FAILURE_LENGTH, "…"))
            .orElse(null),
        waiting.map(YarnApplication::id).orElse(null),
        job,
        booking
            .filter(found -> !round.ready())
            .map(this::viewOf)
            .or(() -> work.flatMap(directory::viewOf))
            .or(() -> origin.flatMap(directory::yetToRun))
            .orElse(null),
        holder.map(this::viewOf).orElse(null),
        waiting
            .map(application -> Instant.ofEpochMilli(application.readAt()))
            .or(() -> booking.filter(found -> work.isEmpty()).map(records::knownUntil))
            .orElse(null),
        directory.contactsOf(List.of(dataset), origin));
  }

  private static boolean isVague(Work work, Round round) {
    return work.writesTo(round.dataset())
        .noneMatch(put -> put.slice().meets(Slice.of(round.partition())) == Overlap.YES);
  }

  JobInExecution viewOf(Booking booking) {
    return directory.viewOf(booking.asJob(), booking.execution().cluster());
  }
}
