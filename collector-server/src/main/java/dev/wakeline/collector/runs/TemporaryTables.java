package dev.wakeline.collector.runs;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Range;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Times;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import dev.wakeline.events.WriteMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Temporary tables are no datasets: whoever reads one reads what its session put in it. */
final class TemporaryTables {
  /** How many earlier statements one read is traced through. */
  private static final int MAX_STATEMENTS = 500;

  /** An input of {@code run}, which is the reader or a statement that fed it. */
  record Feed(ReportedRun run, Input input) {}

  /** The output at this position of the run, which put rows in a temporary table. */
  record Fill(ReportedRun run, int output) {}

  /**
   * What a temporary table held when a run read it.
   *
   * @param fills the newest first
   * @param folders the files that it was laid over
   * @param whole whether these go back to when the table was empty
   */
  record Contents(List<Fill> fills, List<Feed> folders, boolean whole) {}

  /** A run's reading of the temporary table with this name. */
  record Reading(RunKey reader, String table) {}

  /** All that a run read, and why that may not be all. */
  record Trace(List<Feed> feeds, Map<Reading, Contents> contents, Set<String> partialReasons) {
    Contents contentsOf(ReportedRun reader, Input table) {
      return requireNonNull(contents.get(new Reading(reader.key(), table.getObject().getName())));
    }
  }

  private final ReportedRuns runs;
  private final Mentions mentions;

  TemporaryTables(ReportedRuns runs, Mentions mentions) {
    this.runs = runs;
    this.mentions = mentions;
  }

  Trace trace(ReportedRun reader) {
    return new Tracer(reader).trace();
  }

  /** The runs that read, later, a temporary table that this run wrote. */
  List<RunKey> laterReaders(ReportedRun writer) {
    List<String> names =
        writer
            .outputs(ObjectType.TEMPORARY_TABLE)
            .map(output -> writer.mentionOf(output.getObject()))
            .toList();
    return mentions.of(
        names,
        List.of(Mentions.Role.READ, Mentions.Role.MOVE),
        Range.closed(writer.startedAt(), Times.FOREVER));
  }

  static String notAllKnown(Input table) {
    return "Not all that filled the temporary table %s is known."
        .formatted(table.getObject().getName());
  }

  /** The folder whose files a temporary external table was laid over. */
  static Optional<Urn> externalLocation(Output output) {
    return output
        .getPlanned()
        .filter(
            table ->
                output.getObject().getType() == ObjectType.TEMPORARY_TABLE
                    && output.getMode() == WriteMode.CREATE
                    && table.getType() == TableType.EXTERNAL)
        .flatMap(TableDefinition::getLocation)
        .map(Urn::parse);
  }

  private final class Tracer {
    private final Trace trace =
        new Trace(new ArrayList<>(), new HashMap<>(), new LinkedHashSet<>());
    private final Deque<ReportedRun> unread = new ArrayDeque<>();
    private final Set<RunKey> reached = new HashSet<>();
    private int budget = MAX_STATEMENTS;

    Tracer(ReportedRun reader) {
      reach(reader);
    }

    Trace trace() {
      while (!unread.isEmpty()) {
        ReportedRun run = unread.remove();
        trace.partialReasons().addAll(run.partialReasons());
        for (Input input : run.inputs()) {
          if (input.getObject().getType() == ObjectType.TEMPORARY_TABLE) {
            passThrough(run, input);
          } else {
            trace.feeds().add(new Feed(run, input));
          }
        }
      }
      return trace;
    }

    private void passThrough(ReportedRun reader, Input table) {
      Contents contents = contentsOf(reader, reader.mentionOf(table.getObject()));
      trace.contents().put(new Reading(reader.key(), table.getObject().getName()), contents);
      trace.feeds().addAll(contents.folders());
      contents.fills().forEach(fill -> reach(fill.run()));
      if (!contents.whole()) {
        trace.partialReasons().add(notAllKnown(table));
      }
    }

    private Contents contentsOf(ReportedRun reader, String name) {
      return mentions.newestFirst(
          name,
          Mentions.Role.WRITE,
          Range.closed(Times.BEGINNING, reader.startedAt()),
          writers ->
              backToEmpty(
                  writers
                      .takeWhile(writer -> budget-- > 0)
                      .map(runs::get)
                      .filter(writer -> isBefore(writer, reader))
                      .flatMap(writer -> writesTo(name, writer))
                      .iterator()));
    }

    private boolean isBefore(ReportedRun writer, ReportedRun reader) {
      return writer.succeeded()
          && writer.endedAt() <= reader.startedAt()
          && !writer.key().equals(reader.key());
    }

    private Stream<Fill> writesTo(String name, ReportedRun writer) {
      return writer
          .positionsOfOutputs(ObjectType.TEMPORARY_TABLE)
          .filter(position -> writer.mentionOf(writer.output(position).getObject()).equals(name))
          .mapToObj(position -> new Fill(writer, position));
    }

    private Contents backToEmpty(Iterator<Fill> writes) {
      List<Fill> fills = new ArrayList<>();
      List<Feed> folders = new ArrayList<>();
      boolean whole = false;
      while (!whole && writes.hasNext()) {
        Fill write = writes.next();
        Output output = write.run().output(write.output());
        if (Write.fills(output.getMode())) {
          fills.add(write);
        }
        externalLocation(output)
            .map(at -> new ObjectName(ObjectType.PATH, at.toString(), null))
            .ifPresent(
                folder ->
                    folders.add(
                        new Feed(write.run(), Input.newBuilder().setObject(folder).build())));
        whole = leavesNothingOlder(output);
      }
      return new Contents(fills, folders, whole);
    }

    private boolean leavesNothingOlder(Output output) {
      return switch (output.getMode()) {
        case CREATE -> true;
        case OVERWRITE, TRUNCATE -> Write.coversWholeTable(output);
        case APPEND, UPDATE, DEFINE_VIEW, METADATA -> false;
      };
    }

    private void reach(ReportedRun run) {
      if (reached.add(run.key())) {
        unread.add(run);
      }
    }
  }
}
