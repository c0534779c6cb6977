package dev.wakeline.collector.runs;

import dev.wakeline.collector.identity.DatasetId;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Target;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.WriteMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A dataset that a run wrote or changed.
 *
 * @param whole whether the mode applies to all of the dataset, and not to a part
 * @param staticPartition the part of the partition's name that the statement fixed; else empty
 * @param sharedLocation whether the run named another table, which has the same files
 * @param emptiedBy for an append, the run with which its session had just emptied the table
 */
public record Write(
    Target target,
    Urn reportedAs,
    WriteMode mode,
    boolean whole,
    Partitions partitions,
    String staticPartition,
    @Nullable Long rows,
    List<String> columns,
    boolean sharedLocation,
    @Nullable String emptiedBy) {

  /** A write to a table that the run named. */
  static Write toTable(Target target, Output output, @Nullable String emptiedBy) {
    List<String> columns =
        output.getPlanned().or(output::getDefinition).stream()
            .flatMap(table -> Definition.of(table).columns().stream())
            .map(Definition.Field::name)
            .toList();
    return new Write(
        target,
        target.name(),
        output.getMode(),
        coversWholeTable(output),
        Partitions.of(output.getPartitions(), output.getPartitionCount()),
        output.getStaticPartition().orElse(""),
        output.getRows().orElse(null),
        columns,
        /* sharedLocation= */ false,
        emptiedBy);
  }

  static Write toPath(Target target, Urn path, Output output) {
    return new Write(
        target,
        path,
        output.getMode(),
        target.partition().isEmpty() && target.name().equals(path),
        Partitions.of(target),
        target.partition(),
        output.getRows().orElse(null),
        List.of(),
        /* sharedLocation= */ false,
        null);
  }

  /** This write of a LOAD, as the doing of the run that staged its files. */
  Write stagedAt(Urn path, Output staging) {
    Long staged = staging.getRows().orElse(null);
    return new Write(
        target, path, mode, whole, partitions, staticPartition, staged, List.of(), false, null);
  }

  Write sharedWith(DatasetId other) {
    Target sibling = new Target(other, target.name(), "");
    return new Write(
        sibling,
        reportedAs,
        mode,
        whole,
        partitions,
        staticPartition,
        rows,
        List.of(),
        true,
        emptiedBy);
  }

  static boolean coversWholeTable(Output output) {
    boolean partitioned =
        output.getDefinition().filter(table -> !table.getPartitionColumns().isEmpty()).isPresent();
    return !partitioned && output.getStaticPartition().isEmpty();
  }

  /** The location of the table that the output put rows in, if it is such an output. */
  static Optional<Urn> filledLocation(Output output) {
    return output
        .getDefinition()
        .filter(
            table -> fills(output.getMode()) && output.getObject().getType() == ObjectType.TABLE)
        .flatMap(TableDefinition::getLocation)
        .map(Urn::parse);
  }

  /** Whether the mode takes data from the run's inputs. */
  public static boolean fills(WriteMode mode) {
    return mode == WriteMode.APPEND || mode == WriteMode.OVERWRITE || mode == WriteMode.UPDATE;
  }
}
