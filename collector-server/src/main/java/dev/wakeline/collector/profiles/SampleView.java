package dev.wakeline.collector.profiles;

import com.google.common.base.Strings;
import dev.wakeline.events.Withholding;
import dev.wakeline.events.inventory.Sample;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's sample rows, as the API and its page show them.
 *
 * @param on whether a pattern covers the table
 * @param masked whether the rows show only the shape of each value
 * @param takenAt null if there is no sample
 */
public record SampleView(
    boolean on,
    boolean masked,
    @Nullable Instant takenAt,
    @Nullable String partition,
    List<String> columns,
    List<List<@Nullable String>> rows,
    @Nullable String failure) {

  static SampleView of(Sample sample, Disclosure disclosure) {
    return new SampleView(
        true,
        disclosure == Disclosure.MASKED,
        Instant.ofEpochMilli(sample.getStartedAt()),
        Strings.emptyToNull(sample.getPartition()),
        sample.getColumns(),
        sample.getRows().stream().map(row -> shown(row, disclosure)).toList(),
        sample.getFailure().orElse(null));
  }

  private static List<@Nullable String> shown(List<@Nullable String> row, Disclosure disclosure) {
    return row.stream().map(value -> value == null ? null : disclosure.show(value)).toList();
  }

  public boolean withholdsAny() {
    return rows.stream().flatMap(List::stream).anyMatch(Withholding.MARK::equals);
  }

  static SampleView none(boolean on) {
    return new SampleView(on, false, null, null, List.of(), List.of(), null);
  }
}
