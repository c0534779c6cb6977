package dev.wakeline.collector.readers;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.collector.disclosure.Viewing;
import dev.wakeline.collector.http.Csv;
import dev.wakeline.collector.unused.CaptureGap;
import java.util.Arrays;
import java.util.List;

/** A history for a spreadsheet. Its gaps are lines too, so that the file alone tells the truth. */
final class HistoryCsv {
  private static final String UNKNOWN = "unknown";

  private static final List<String> HEADINGS =
      List.of(
          "time",
          "action",
          "detail",
          "outcome",
          "user",
          "service_user",
          "engine",
          "client_address",
          "job",
          "table",
          "incarnation",
          "route",
          "via",
          "columns",
          "self_reported",
          "run");

  private final Csv csv = new Csv();

  HistoryCsv() {
    csv.row(HEADINGS.toArray());
  }

  void add(CaptureGap gap) {
    csv.row(Arrays.copyOf(new Object[] {gap.from(), "gap", gap.inWords()}, HEADINGS.size()));
  }

  void add(Entry entry) {
    List<String> columns = entry.columns();
    csv.row(
        entry.time(),
        entry.action().lowerCase(),
        entry.detail(),
        entry.outcome().lowerCase(),
        requireNonNullElse(entry.user(), UNKNOWN),
        requireNonNullElse(entry.serviceUser(), UNKNOWN),
        requireNonNullElse(entry.engine(), UNKNOWN),
        entry.clientAddress(),
        entry.job(),
        entry.urn(),
        entry.incarnation(),
        entry.route().lowerCase(),
        Viewing.current().orElseThrow().withoutPartitionValues(String.join(", ", entry.via())),
        columns == null ? UNKNOWN : String.join(", ", columns),
        entry.selfReported(),
        entry.runId());
  }

  Csv csv() {
    return csv;
  }
}
