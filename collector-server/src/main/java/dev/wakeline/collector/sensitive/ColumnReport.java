package dev.wakeline.collector.sensitive;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wakeline.collector.findings.Findings;
import dev.wakeline.collector.findings.SampledColumn;
import dev.wakeline.collector.labels.Decision;
import dev.wakeline.collector.labels.Outflows;
import dev.wakeline.collector.labels.Rulings;
import dev.wakeline.collector.lineage.ColumnFlow;
import dev.wakeline.collector.store.Sql;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one column's sensitivity.
 *
 * @param type empty if it is not known
 * @param sampledAt null if the table's last sample did not read the column
 * @param uses what jobs do with it, the latest first
 * @param decisions the newest first
 */
public record ColumnReport(
    Place place,
    String type,
    @Nullable Instant sampledAt,
    List<LabelView> labels,
    List<JobUse> uses,
    int totalUses,
    List<Entry> decisions) {
  private static final int MAX_ROWS = 100;

  /** A decision on one class. */
  public record Entry(@JsonProperty("class") String dataClass, Decision decision) {}

  /** With what Ranger says of the column, which is asked outside any transaction. */
  public record Masked(@JsonUnwrapped ColumnReport report, Masking masking) {}

  public static ColumnReport of(ColumnQuery asked, Sql sql) {
    Subject subject = Subject.of(asked, sql);
    Places places = new Places(sql);
    Place place = places.of(subject.dataset().id(), subject.column());
    Outflows outflows = new Outflows(sql);
    LabelViews views = new LabelViews(sql, outflows);
    Uses uses = new Uses(sql, outflows, places);
    List<ColumnFlow> flows = uses.of(subject.keyOf(""));
    List<JobUse> shown = uses.shown(flows, MAX_ROWS);
    SampledColumn sampled = new Findings(sql).lastSampleOf(subject.dataset()).get(subject.column());
    return new ColumnReport(
        place,
        subject.type(),
        sampled == null ? null : sampled.at(),
        subject.labels().stream().map(views::of).toList(),
        shown,
        shown.size() < MAX_ROWS ? shown.size() : flows.size(),
        decisionsOn(subject, sql));
  }

  private static List<Entry> decisionsOn(Subject subject, Sql sql) {
    Rulings rulings = Rulings.around(Set.of(subject.dataset().id()), sql);
    return subject.classes(sql).stream()
        .flatMap(
            name -> rulings.historyOf(subject.keyOf(name)).stream().map(it -> new Entry(name, it)))
        .sorted(Comparator.comparing((Entry entry) -> entry.decision().at()).reversed())
        .limit(MAX_ROWS)
        .toList();
  }
}
