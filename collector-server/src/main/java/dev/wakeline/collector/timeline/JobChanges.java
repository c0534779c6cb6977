package dev.wakeline.collector.timeline;

import dev.wakeline.collector.disclosure.StoredText;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Datasets;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.lineage.Writing;
import dev.wakeline.collector.runs.Fates;
import dev.wakeline.collector.runs.ResolvedRun;
import dev.wakeline.collector.runs.ResolvedRuns;
import dev.wakeline.events.Run;
import dev.wakeline.events.RunStatus;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds where the statements that write a dataset differ from those before them. */
final class JobChanges {
  /** Of the precedents that differ from a statement, this many are tried for the likest. */
  private static final int MAX_RIVALS = 10;

  /** An entry whose diff is worked out only if it is listed. */
  record Found(Instant time, Supplier<Entry> entry) {}

  private final ResolvedRuns runs;
  private final Datasets datasets;
  private final Consumer<BlindSpot> blindSpots;
  private final Map<List<Object>, Logic> logics = new HashMap<>();

  JobChanges(ResolvedRuns runs, Datasets datasets, Consumer<BlindSpot> blindSpots) {
    this.runs = runs;
    this.datasets = datasets;
    this.blindSpots = blindSpots;
  }

  Optional<Found> in(Writing writing) {
    Logic now = logicOf(writing);
    noteWhatIsUnknown(writing);
    Instant time = Instant.ofEpochMilli(now.run.reported().startedAt());
    Optional<Writing> same =
        writing.precedents().stream()
            .filter(earlier -> now.differenceFrom(logicOf(earlier)).isEmpty())
            .findFirst();
    same.ifPresent(this::noteWhatIsUnknown);
    return same.isPresent()
        ? Optional.empty()
        : Optional.of(new Found(time, () -> entry(writing, time)));
  }

  private Entry entry(Writing writing, Instant time) {
    Logic now = logicOf(writing);
    Writing previous = likest(writing);
    Logic before = previous == null ? now : logicOf(previous);
    Entry.Kind kind = now.differenceFrom(before).orElse(Entry.Kind.FIRST_WRITE);
    Dataset target = datasets.get(writing.target());
    Run facts = now.run.reported().facts();
    return new Entry(
        kind,
        time,
        target.urn(),
        target.incarnation(),
        summary(kind, previous != null && !previous.job().name().equals(writing.job().name())),
        facts.getUser().orElse(null),
        StoredText.title(now.run.reported().through()).shown(),
        writing.runId(),
        !now.run.reported().succeeded(),
        previous == null ? null : previous.runId(),
        null,
        null,
        now.inputsThatAreNotIn(before),
        before.inputsThatAreNotIn(now),
        switch (kind) {
          case SQL -> WordDiff.between(before.sql(), now.sql());
          case EXPRESSIONS -> WordDiff.between(before.expressions(), now.expressions());
          default -> List.of();
        });
  }

  private @Nullable Writing likest(Writing writing) {
    Logic now = logicOf(writing);
    return writing.precedents().stream()
        .limit(MAX_RIVALS)
        .map(earlier -> Map.entry(earlier, now.likenessTo(logicOf(earlier))))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(null);
  }

  private static String summary(Entry.Kind kind, boolean ofAnother) {
    String what =
        switch (kind) {
          case SQL -> "the SQL";
          case EXPRESSIONS -> "the column expressions";
          default -> "the inputs";
        };
    if (kind == Entry.Kind.FIRST_WRITE) {
      return "the first write that was captured";
    }
    return ofAnother ? "another job or user wrote it, and " + what + " changed" : what + " changed";
  }

  private void noteWhatIsUnknown(Writing writing) {
    Logic logic = logicOf(writing);
    Urn target = datasets.get(writing.target()).urn();
    noteIfPartial(logic.run, target);
    if (logic.run.partialReasons().isEmpty()) {
      logic
          .unknownBecause()
          .map(why -> "How a run made %s is not all known: %s".formatted(target.label(), why))
          .ifPresent(
              text -> blindSpots.accept(BlindSpot.in(logic.run, BlindSpot.Kind.UNREAD_RUN, text)));
    }
  }

  /** For any run that has the dataset as an output, which may be none that filled it. */
  void noteIfNotWhole(ResolvedRun run, Urn target, Fates fates) {
    if (run.reported().facts().getStatus() == RunStatus.RUNNING) {
      blindSpots.accept(
          BlindSpot.in(
              run,
              BlindSpot.Kind.UNFINISHED_RUN,
              "A run that writes %s %s, and is not compared."
                  .formatted(
                      target.label(),
                      fates.of(run.reported()).isOpen() ? "has not ended" : "sent no end")));
    } else {
      noteIfPartial(run, target);
    }
  }

  private void noteIfPartial(ResolvedRun run, Urn target) {
    if (!run.partialReasons().isEmpty()) {
      String text =
          "A run that writes %s was partly captured: %s"
              .formatted(target.label(), String.join("; ", run.partialReasons()));
      blindSpots.accept(BlindSpot.in(run, BlindSpot.Kind.PARTIAL_RUN, text));
    }
  }

  private Logic logicOf(Writing writing) {
    return logics.computeIfAbsent(
        List.of(writing.runId(), writing.target()),
        none -> new Logic(runs.get(writing.runId()), writing, datasets));
  }
}
