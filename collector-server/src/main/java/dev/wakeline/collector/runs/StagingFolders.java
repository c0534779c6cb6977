package dev.wakeline.collector.runs;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.Bindings;
import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.events.ObjectType;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A folder that one run writes and a LOAD then moves into a table is no dataset: the run wrote the
 * table.
 */
final class StagingFolders {
  private static final long MAX_WAIT_MILLIS = Duration.ofHours(24).toMillis();

  private final ReportedRuns runs;
  private final Mentions mentions;
  private final Bindings bindings;

  StagingFolders(ReportedRuns runs, Mentions mentions, Bindings bindings) {
    this.runs = runs;
    this.mentions = mentions;
    this.bindings = bindings;
  }

  /**
   * The write of the first LOAD that took files from the folder after this run began, unless
   * another run had replaced them by then.
   */
  Optional<Write> loadFrom(Urn folder, ReportedRun writer) {
    return loadsAfter(folder, writer).stream()
        .map(runs::get)
        .filter(load -> load.succeeded() && after(writer).contains(load.startedAt()))
        .filter(load -> load.movedPaths().anyMatch(path -> isAtOrUnder(path, folder)))
        .sorted(
            Comparator.comparingLong(ReportedRun::startedAt)
                .thenComparing(load -> load.facts().getId()))
        .filter(load -> tableWrite(load).isPresent())
        .findFirst()
        .filter(load -> !writer.succeeded() || !wasOverwritten(folder, writer, load))
        .flatMap(this::tableWrite);
  }

  private boolean wasOverwritten(Urn folder, ReportedRun writer, ReportedRun load) {
    return mentions
        .of(
            spellings(Stream.of(folder)),
            List.of(Mentions.Role.WRITE),
            Range.closed(writer.startedAt(), load.startedAt()))
        .stream()
        .map(runs::get)
        .filter(
            later ->
                later.startedAt() > writer.startedAt() && later.startedAt() <= load.startedAt())
        .anyMatch(
            later ->
                later.succeeded()
                    && foldersOf(later).map(this::spelling).anyMatch(spelling(folder)::equals));
  }

  /** The table that the path was staged for, if this LOAD puts it there. */
  Optional<Target> stagedFor(Urn path, ReportedRun load) {
    return tableWrite(load)
        .map(Write::target)
        .filter(
            table ->
                writersBefore(path, load).stream()
                    .map(runs::get)
                    .filter(
                        writer -> writer.succeeded() && after(writer).contains(load.startedAt()))
                    .anyMatch(writer -> stagedBy(writer, path).anyMatch(table.dataset()::equals)));
  }

  private Stream<DatasetId> stagedBy(ReportedRun writer, Urn path) {
    return foldersOf(writer)
        .filter(folder -> isAtOrUnder(path, folder))
        .filter(folder -> bindings.tablesHolding(folder, writer.startedAt()).isEmpty())
        .flatMap(folder -> loadFrom(folder, writer).stream())
        .map(write -> write.target().dataset());
  }

  /** The runs whose outputs this one may claim, if it is a LOAD. */
  List<RunKey> writersFor(ReportedRun load) {
    return load.movedPaths().flatMap(path -> writersBefore(path, load).stream()).toList();
  }

  /** The LOADs whose inputs this run may explain. */
  List<RunKey> loadsOf(ReportedRun writer) {
    return foldersOf(writer).flatMap(folder -> loadsAfter(folder, writer).stream()).toList();
  }

  private Optional<Write> tableWrite(ReportedRun load) {
    return load.positionsOfOutputs(ObjectType.TABLE)
        .boxed()
        .findFirst()
        .map(
            position ->
                Write.toTable(
                    bindings.table(load.urnOf(load.output(position).getObject()), load.startedAt()),
                    load,
                    position,
                    null));
  }

  private List<RunKey> loadsAfter(Urn folder, ReportedRun writer) {
    return bindings.rules().spellingsInside(folder).stream()
        .flatMap(
            place -> mentions.atOrUnder(place, List.of(Mentions.Role.MOVE), after(writer)).stream())
        .toList();
  }

  private List<RunKey> writersBefore(Urn path, ReportedRun load) {
    return mentions.of(
        spellings(spelling(path).selfAndAncestors().stream()),
        List.of(Mentions.Role.WRITE),
        Range.closed(load.startedAt() - MAX_WAIT_MILLIS, load.startedAt()));
  }

  private boolean isAtOrUnder(Urn path, Urn folder) {
    return spelling(path).selfAndAncestors().contains(spelling(folder));
  }

  private Urn spelling(Urn path) {
    return bindings.rules().spelling(path);
  }

  private List<String> spellings(Stream<Urn> paths) {
    return paths
        .flatMap(path -> bindings.rules().spellings(path).stream())
        .map(Urn::toString)
        .toList();
  }

  private static Range<Long> after(ReportedRun writer) {
    return Range.closed(writer.startedAt(), writer.startedAt() + MAX_WAIT_MILLIS);
  }

  private static Stream<Urn> foldersOf(ReportedRun writer) {
    return writer.outputs(ObjectType.PATH).map(output -> writer.urnOf(output.getObject()));
  }
}
