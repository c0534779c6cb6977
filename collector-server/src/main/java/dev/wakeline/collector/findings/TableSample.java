package dev.wakeline.collector.findings;

import dev.wakeline.collector.identity.Dataset;
import dev.wakeline.collector.identity.Definition;
import dev.wakeline.collector.identity.Definitions;
import dev.wakeline.collector.identity.Urn;
import dev.wakeline.collector.store.Sql;
import dev.wakeline.detection.ColumnCounts;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What sampling says of each of a table's columns.
 *
 * @param failure of the last try
 * @param sampledAt of the last sample that read anything, which the columns' counts are of
 */
public record TableSample(
    Urn urn,
    SamplingState state,
    @Nullable String failure,
    @Nullable Instant sampledAt,
    @Nullable String partition,
    List<Column> columns) {
  private static final Pattern NESTED_OR_BINARY =
      Pattern.compile("(?is)(?:array|map|struct|uniontype|(?:var)?binary|\\w*blob|bytea)\\b.*");

  /**
   * {@code verdict} is sensitive, clean, unclear or unread; {@code doubt} says why. The counts are
   * null if it is unread.
   */
  public record Column(
      String name,
      String verdict,
      @Nullable String doubt,
      @Nullable Integer sampled,
      @Nullable Integer filled,
      @Nullable Integer distinct,
      List<Evidence> findings) {}

  /** As in a {@link Finding}. */
  public record Evidence(
      String dataClass,
      long sampled,
      long matched,
      long embedded,
      Instant at,
      @Nullable Instant missedAt) {
    static Evidence of(Finding finding) {
      return new Evidence(
          finding.dataClass(),
          finding.sampled(),
          finding.matched(),
          finding.embedded(),
          finding.at(),
          finding.missedAt());
    }
  }

  public static TableSample of(Dataset table, Sql sql, Clock clock) {
    Screenings screenings = new Screenings(sql);
    Optional<Screenings.Entry> last = screenings.lastReadOf(table.id());
    Map<String, SampledColumn> read = last.map(screenings::columnsOf).orElse(Map.of());
    List<Finding> findings = new Findings(sql).of(table);
    Progress.Table standing = Progress.tableOf(table, new Schedule(sql, clock), sql);
    return new TableSample(
        table.urn(),
        standing.state(),
        standing.failure(),
        last.map(entry -> Instant.ofEpochMilli(entry.startedAt())).orElse(null),
        last.map(entry -> screenings.bodyOf(entry).getPartition())
            .filter(name -> !name.isEmpty())
            .orElse(null),
        new Definitions(sql)
            .of(table).orElse(Definition.UNKNOWN).columns().stream()
                .map(field -> column(field, read.get(field.name()), findings))
                .toList());
  }

  private static Column column(
      Definition.Field field, @Nullable SampledColumn read, List<Finding> findings) {
    String name = field.name();
    List<Evidence> evidence =
        findings.stream()
            .filter(finding -> finding.column().equals(name))
            .map(Evidence::of)
            .toList();
    Optional<ColumnCounts> counts = Optional.ofNullable(read).map(SampledColumn::counts);
    return new Column(
        name,
        evidence.isEmpty() ? verdictWithoutFindings(read) : "sensitive",
        evidence.isEmpty() ? doubtOf(field, read).orElse(null) : null,
        counts.map(ColumnCounts::sampled).orElse(null),
        counts.map(ColumnCounts::filled).orElse(null),
        counts.map(ColumnCounts::distinct).orElse(null),
        evidence);
  }

  private static Optional<String> doubtOf(Definition.Field field, @Nullable SampledColumn read) {
    if (read != null) {
      return read.doubt();
    }
    return NESTED_OR_BINARY.matcher(field.type()).matches()
        ? Optional.of("Nested and binary columns are not read, and may hold sensitive values.")
        : Optional.empty();
  }

  private static String verdictWithoutFindings(@Nullable SampledColumn read) {
    if (read == null) {
      return "unread";
    }
    return read.isClean() ? "clean" : "unclear";
  }
}
