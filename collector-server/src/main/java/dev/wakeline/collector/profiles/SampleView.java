package dev.wakeline.collector.profiles;

import com.google.common.base.Strings;
import dev.wakeline.events.inventory.Sample;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table's sample rows, as the API and its page show them.
 *
 * @param on whether a pattern covers the table
 * @param takenAt null if there is no sample
 */
public record SampleView(
    boolean on,
    @Nullable Instant takenAt,
    @Nullable String partition,
    List<String> columns,
    List<List<@Nullable String>> rows,
    @Nullable String failure) {

  static SampleView of(Sample sample) {
    return new SampleView(
        true,
        Instant.ofEpochMilli(sample.getStartedAt()),
        Strings.emptyToNull(sample.getPartition()),
        sample.getColumns(),
        sample.getRows(),
        sample.getFailure().orElse(null));
  }

  static SampleView none(boolean on) {
    return new SampleView(on, null, null, List.of(), List.of(), null);
  }
}
