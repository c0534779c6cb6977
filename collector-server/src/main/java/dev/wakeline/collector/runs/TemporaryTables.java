package dev.wakeline.collector.runs;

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
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Temporary tables are no datasets: whoever reads one reads what its session put in it. */
final class TemporaryTables {
  /** How many earlier statements one read is traced through. */
  private static final int MAX_STATEMENTS = 500;

  /** An input of {@code run}, which is the reader or a statement that fed it. */
  record Feed(ReportedRun run, Input input) {}

  /** All that a run read, and why that may not be all. */
  record Trace(List<Feed> feeds, Set<String> partialReasons) {}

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
    private final Trace trace = new Trace(new ArrayList<>(), new LinkedHashSet<>());
    private final Deque<ReportedRun> unread = new ArrayDeque<>();
    private final Set<RunKey> reached = new HashSet<>();
    private int budget = MAX_STATEMENTS;

    Tracer(ReportedRun reader) {
      reach(reader);
    }

    Trace trace() {
      while (!unread.isEmpty()) {
        ReportedRun run = unread.remove();
        trace.partialReasons().addAll(run.facts().getPartialReasons());
        for (Input input : run.facts().getInputs()) {
          if (input.getObject().getType() != ObjectType.TEMPORARY_TABLE) {
            trace.feeds().add(new Feed(run, input));
          } else if (!traceBackToEmpty(run, input.getObject())) {
            trace
                .partialReasons()
                .add(
                    "Not all that filled the temporary table %s is known."
                        .formatted(input.getObject().getName()));
          }
        }
      }
      return trace;
    }

    /** Returns whether the writers were followed back to one that started the table afresh. */
    private boolean traceBackToEmpty(ReportedRun reader, ObjectName table) {
      String name = reader.mentionOf(table);
      return mentions.newestFirst(
          name,
          Mentions.Role.WRITE,
          Range.closed(Times.BEGINNING, reader.startedAt()),
          writers ->
              writers
                  .takeWhile(writer -> budget-- > 0)
                  .map(runs::get)
                  .filter(writer -> isBefore(writer, reader))
                  .anyMatch(writer -> follow(writer, name)));
    }

    private boolean isBefore(ReportedRun writer, ReportedRun reader) {
      return writer.succeeded()
          && writer.endedAt() <= reader.startedAt()
          && !writer.key().equals(reader.key());
    }

    private boolean follow(ReportedRun writer, String name) {
      return writer
          .outputs(ObjectType.TEMPORARY_TABLE)
          .filter(output -> writer.mentionOf(output.getObject()).equals(name))
          .anyMatch(output -> follow(writer, output));
    }

    /** Returns whether nothing older than this write is left in the table. */
    private boolean follow(ReportedRun writer, Output output) {
      if (Write.fills(output.getMode())) {
        reach(writer);
      }
      externalLocation(output)
          .map(
              at ->
                  Input.newBuilder()
                      .setObject(new ObjectName(ObjectType.PATH, at.toString(), null))
                      .build())
          .ifPresent(folder -> trace.feeds().add(new Feed(writer, folder)));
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
