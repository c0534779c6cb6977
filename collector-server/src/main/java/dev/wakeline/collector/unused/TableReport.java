package dev.wakeline.collector.unused;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.attribution.Billing;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.http.Paging;
import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Platform;
import dev.wakeline.collector.sizes.Sizes;
import dev.wakeline.collector.store.Sql;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one table's use.
 *
 * @param columns null unless asked for, like {@code partitions}, which is also null for a table
 *     that has none
 */
public record TableReport(
    Window window,
    @JsonUnwrapped Billing billing,
    @JsonUnwrapped TableUse table,
    @Nullable ReadCoverage coverage,
    @Nullable ColumnsUse columns,
    @Nullable PartitionsUse partitions) {
  /** What may be asked for besides the verdict. */
  public enum Part {
    COLUMNS,
    PARTITIONS
  }

  public static TableReport of(
      Dataset table, Window window, Set<Part> parts, Sql sql, Clock clock) {
    Survey survey = Survey.of(table.id(), sql, clock, window);
    Savings savings = new Savings(sql, window, survey.demand(), List.of(table.id()));
    Finding finding = Finding.of(table, Set.of(table.id()), survey, savings);
    Optional<Definition> definition = new Definitions(sql).of(table);
    List<Definition.Field> fields = definition.map(Definition::columns).orElse(List.of());
    TableReads reads = new TableReads(sql, window, survey, table);
    return new TableReport(
        window,
        savings.billing(),
        new Evidence(sql, window, List.of(finding)).of(finding, Set.of(table.id())),
        table.urn().platform() == Platform.WAREHOUSE
            ? survey.watch().of(table.urn().authority())
            : null,
        parts.contains(Part.COLUMNS) ? new ColumnCount(sql, window, table, fields).of(reads) : null,
        parts.contains(Part.PARTITIONS) && fields.stream().anyMatch(Definition.Field::partition)
            ? PartitionsUse.of(
                reads,
                new Sizes(sql).parts(table.id(), Paging.first(PartitionsUse.MAX_PARTS)).items())
            : null);
  }

  /** A row for each column. */
  Csv csv() {
    Csv csv = new Csv();
    csv.row("urn", "column", "type", "verdict", "reads", "last read");
    for (ColumnsUse.Column column : requireNonNull(columns).items()) {
      csv.row(
          table.urn(),
          column.name(),
          column.type(),
          column.verdict().inWords(),
          column.reads(),
          column.lastReadAt());
    }
    return csv;
  }
}
